#pragma once

#include <stdexcept>
#include <string>
#include <utility>

namespace aliquot {

/// Something that ends the program with status 2. what() is the cause.
class Trouble : public std::runtime_error {
 public:
  explicit Trouble(const std::string& cause, std::string place = {})
      : std::runtime_error(cause), place_(std::move(place)) {}

  /// `FILE`, `FILE:LINE`, or empty.
  [[nodiscard]] const std::string& place() const { return place_; }

 private:
  std::string place_;
};

/// Trouble that concerns one input file alone, so a caller with more files may go on to them.
class FileTrouble : public Trouble {
 public:
  using Trouble::Trouble;
};

}  // namespace aliquot
