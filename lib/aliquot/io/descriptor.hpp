#pragma once

#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

namespace aliquot {

/// Owns a file descriptor.
class Descriptor {
 public:
  Descriptor() = default;

  /// Takes the result of a system call, and throws std::system_error if that failed.
  Descriptor(int result, const char* purpose) : number_(result) {
    if (result < 0) {
      throw std::system_error(errno, std::generic_category(), purpose);
    }
  }
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor() { close(); }

  /// -1 once it is closed, which poll(2) skips.
  [[nodiscard]] int number() const { return number_; }
  [[nodiscard]] bool is_open() const { return number_ >= 0; }

  void close() {
    if (is_open()) {
      ::close(std::exchange(number_, -1));
    }
  }

 private:
  int number_ = -1;
};

}  // namespace aliquot
