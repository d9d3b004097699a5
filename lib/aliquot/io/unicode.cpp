#include "aliquot/io/unicode.hpp"

#include <utf8proc.h>

#include <cstdlib>
#include <iterator>
#include <memory>
#include <new>

#include <boost/locale/utf.hpp>

namespace aliquot {
namespace {

using Utf8 = boost::locale::utf::utf_traits<char>;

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

std::string normalised(std::string_view bytes, int options) {
  const std::string text = to_utf8(bytes);
  utf8proc_uint8_t* result = nullptr;
  const auto size =
      ::utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text),
                     &result, static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | options));
  const std::unique_ptr<void, void (*)(void*)> owner(result, std::free);
  if (size < 0) {
    throw std::bad_alloc();
  }
  return {result, result + size};
}

}  // namespace

std::optional<char32_t> take_character(std::string_view& text) {
  const char* end = text.data();
  const char32_t character = Utf8::decode(end, text.data() + text.size());
  if (!boost::locale::utf::is_valid_codepoint(character)) {
    text.remove_prefix(1);
    return std::nullopt;
  }
  text = {end, text.data() + text.size()};
  return character;
}

void append_utf8(std::string& text, char32_t character) {
  Utf8::encode(character, std::back_inserter(text));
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

std::string composed(std::string_view text) {
  return is_ascii(text) ? std::string(text) : normalised(text, UTF8PROC_STABLE);
}

std::string folded(std::string_view text) {
  return normalised(text, UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK);
}

bool is_control(char32_t character) {
  return character < 0x20 || (character >= 0x7F && character < 0xA0) ||
         (character >= 0x2028 && character <= 0x202E) ||
         (character >= 0x2066 && character <= 0x2069);
}

}  // namespace aliquot
