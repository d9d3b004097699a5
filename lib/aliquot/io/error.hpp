#pragma once

#include <stdexcept>
#include <string>
#include <utility>

namespace aliquot {

/// Something that ends the program with status 2. what() is the cause.
class Error : public std::runtime_error {
 public:
  explicit Error(const std::string& cause, std::string place = {})
      : std::runtime_error(cause), place_(std::move(place)) {}

  /// `FILE`, `FILE:LINE`, or empty.
  [[nodiscard]] const std::string& place() const { return place_; }

 private:
  std::string place_;
};

/// An error that concerns one input file alone, so a caller with more files may go on to them.
class FileError : public Error {
 public:
  using Error::Error;
};

}  // namespace aliquot
