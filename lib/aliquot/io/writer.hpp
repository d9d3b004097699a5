#pragma once

#include <array>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string_view>
#include <utility>

#include "aliquot/io/bytes.hpp"

namespace aliquot {

/// Buffered output. The owner calls flush() at the end, since a destructor could not report a
/// failure.
class Writer {
 public:
  explicit Writer(Sink sink) : sink_(std::move(sink)) {}

  Writer& operator<<(std::string_view text) {
    if (text.size() >= long_text || text.size() > capacity - size_) {
      flush_and_write(text);
    } else {
      size_ += text.copy(buffer_->data() + size_, text.size());
    }
    return *this;
  }

  Writer& operator<<(char c) { return *this << std::string_view(&c, 1); }

  Writer& operator<<(std::int64_t number) {
    if (capacity - size_ < longest_number) {
      flush();
    }
    char* const start = buffer_->data() + size_;
    size_ +=
        static_cast<std::size_t>(std::to_chars(start, start + longest_number, number).ptr - start);
    return *this;
  }

  void flush();

 private:
  static constexpr std::size_t capacity = std::size_t{64} * 1024;
  static constexpr std::size_t long_text = capacity / 2;  ///< goes to the sink without a copy
  static constexpr std::size_t longest_number = 20;
  using Buffer = std::array<char, capacity>;

  void flush_and_write(std::string_view text);

  Sink sink_;
  // Left uninitialised, so that a short run touches only the page that it uses.
  std::unique_ptr<Buffer> buffer_ = std::make_unique_for_overwrite<Buffer>();
  std::size_t size_ = 0;
};

}  // namespace aliquot
