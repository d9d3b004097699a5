#include "aliquot/io/unicode.hpp"

#include <array>
#include <bit>
#include <cstddef>

namespace aliquot {
namespace {

/// The first character that needs one, two, three and four bytes.
constexpr std::array<char32_t, 4> first_of_length{0, 0x80, 0x800, 0x10000};

/// Bytes 0x80 to 0x9F, where Windows-1252 differs from the first 256 characters of Unicode.
constexpr std::u16string_view windows_1252 =
    u"\u20AC\u0081\u201A\u0192\u201E\u2026\u2020\u2021\u02C6\u2030\u0160\u2039\u0152\u008D\u017D"
    u"\u008F\u0090\u2018\u2019\u201C\u201D\u2022\u2013\u2014\u02DC\u2122\u0161\u203A\u0153\u009D"
    u"\u017E\u0178";

bool is_utf8(std::string_view bytes) {
  while (!bytes.empty()) {
    if (!take_character(bytes)) {
      return false;
    }
  }
  return true;
}

}  // namespace

std::optional<char32_t> take_character(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  if (lead < 0x80) {
    return lead;
  }
  const auto following = static_cast<std::size_t>(std::countl_one(lead) - 1);
  if (following == 0 || following > 3 || following > text.size()) {
    return std::nullopt;
  }
  char32_t character = lead & (0x3FU >> following);
  for (const char c : text.substr(0, following)) {
    const auto byte = static_cast<unsigned char>(c);
    if ((byte & 0xC0U) != 0x80) {
      return std::nullopt;
    }
    character = (character << 6U) | (byte & 0x3FU);
  }
  const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
  if (character < first_of_length[following] || character > 0x10FFFF || surrogate) {
    return std::nullopt;
  }
  text.remove_prefix(following);
  return character;
}

void append_utf8(std::string& text, char32_t character) {
  constexpr std::array<char32_t, 4> lead{0, 0xC0, 0xE0, 0xF0};
  std::size_t following = 0;
  while (following < 3 && character >= first_of_length[following + 1]) {
    ++following;
  }
  text += static_cast<char>(lead[following] | (character >> (6 * following)));
  while (following-- > 0) {
    text += static_cast<char>(0x80U | ((character >> (6 * following)) & 0x3FU));
  }
}

bool is_ascii(std::string_view bytes) {
  // No early exit, so that the compiler can test many bytes at a time.
  unsigned char all = 0;
  for (const char byte : bytes) {
    all |= static_cast<unsigned char>(byte);
  }
  return all < 0x80;
}

std::string to_utf8(std::string_view bytes) {
  if (is_utf8(bytes)) {
    return std::string(bytes);
  }
  std::string text;
  for (const char c : bytes) {
    const char32_t byte = static_cast<unsigned char>(c);
    append_utf8(text, byte >= 0x80 && byte < 0xA0 ? windows_1252[byte - 0x80] : byte);
  }
  return text;
}

bool is_control(char32_t character) {
  return character < 0x20 || (character >= 0x7F && character < 0xA0) ||
         (character >= 0x2028 && character <= 0x202E) ||
         (character >= 0x2066 && character <= 0x2069);
}

}  // namespace aliquot
