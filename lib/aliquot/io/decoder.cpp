#include "aliquot/io/decoder.hpp"

#include <array>
#include <cstddef>
#include <utility>

#include "aliquot/io/unicode.hpp"

namespace aliquot {

void Decoder::decode(std::string_view bytes, std::string& text) {
  if (encoding_ == Encoding::bytes) {
    text += bytes;
    return;
  }
  held_ += bytes;
  if (encoding_ == Encoding::undecided) {
    read_mark();
  }
  if (encoding_ == Encoding::bytes) {
    text += std::exchange(held_, {});
  } else if (encoding_ != Encoding::undecided) {
    decode_utf16(text);
  }
}

void Decoder::finish(std::string& text) {
  if (encoding_ == Encoding::undecided) {
    text += held_;
  } else if (!held_.empty()) {
    append_utf8(text, replacement_character);
  }
  held_.clear();
}

// It stays undecided only while the bytes could still become a mark, so a first answer of one
// character is never kept waiting.
void Decoder::read_mark() {
  constexpr std::array<std::pair<std::string_view, Encoding>, 3> marks{{
      {"\xEF\xBB\xBF", Encoding::bytes},
      {"\xFF\xFE", Encoding::utf16_little},
      {"\xFE\xFF", Encoding::utf16_big},
  }};
  for (const auto& [mark, encoding] : marks) {
    if (held_.starts_with(mark)) {
      held_.erase(0, mark.size());
      encoding_ = encoding;
      return;
    }
    if (mark.starts_with(held_)) {
      return;
    }
  }
  encoding_ = Encoding::bytes;
}

void Decoder::decode_utf16(std::string& text) {
  const std::size_t high = encoding_ == Encoding::utf16_little ? 1 : 0;
  const auto unit_at = [&](std::size_t at) {
    return static_cast<char32_t>(static_cast<unsigned char>(held_[at + high]) * 256U +
                                 static_cast<unsigned char>(held_[at + 1 - high]));
  };
  const auto opens_pair = [](char32_t unit) { return unit >= 0xD800 && unit < 0xDC00; };
  const auto closes_pair = [](char32_t unit) { return unit >= 0xDC00 && unit < 0xE000; };

  std::size_t at = 0;
  for (; at + 2 <= held_.size(); at += 2) {
    const char32_t unit = unit_at(at);
    if (!opens_pair(unit)) {
      append_utf8(text, closes_pair(unit) ? replacement_character : unit);
    } else if (at + 4 > held_.size()) {
      break;
    } else if (closes_pair(unit_at(at + 2))) {
      at += 2;
      append_utf8(text, 0x10000 + ((unit - 0xD800) << 10U) + (unit_at(at) - 0xDC00));
    } else {
      append_utf8(text, replacement_character);
    }
  }
  held_.erase(0, at);
}

}  // namespace aliquot
