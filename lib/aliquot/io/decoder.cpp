#include "aliquot/io/decoder.hpp"

#include <array>
#include <cstddef>
#include <utility>

#include <boost/endian/conversion.hpp>
#include <boost/locale/utf.hpp>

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

// The encoding stays undecided only while the bytes could still become a byte-order mark, so a
// first answer of one character is never kept waiting.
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
  namespace utf = boost::locale::utf;
  const auto load = encoding_ == Encoding::utf16_little ? boost::endian::load_little_u16
                                                        : boost::endian::load_big_u16;
  std::u16string units;
  for (std::size_t at = 0; at + 2 <= held_.size(); at += 2) {
    units += static_cast<char16_t>(load(reinterpret_cast<const unsigned char*>(&held_[at])));
  }
  auto next = units.begin();
  while (next != units.end()) {
    auto end = next;
    const char32_t character = utf::utf_traits<char16_t>::decode(end, units.end());
    if (character == utf::incomplete) {
      break;
    }
    append_utf8(text, character == utf::illegal ? replacement_character : character);
    next = character == utf::illegal ? next + 1 : end;
  }
  held_.erase(0, 2 * static_cast<std::size_t>(next - units.begin()));
}

}  // namespace aliquot
