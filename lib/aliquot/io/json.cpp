#include "aliquot/io/json.hpp"

#include <algorithm>

#include "aliquot/io/unicode.hpp"

namespace aliquot {
namespace {

constexpr auto is_plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };

void write_escape(Writer& out, char32_t character) {
  constexpr std::string_view hex = "0123456789abcdef";
  out << "\\u";
  for (const unsigned shift : {12U, 8U, 4U, 0U}) {
    out << hex[(character >> shift) & 0xFU];
  }
}

}  // namespace

void write_json_string(Writer& out, std::string_view text) {
  out << '"';
  while (true) {
    const std::string_view plain(text.begin(), std::ranges::find_if_not(text, is_plain));
    out << plain;
    text.remove_prefix(plain.size());
    if (text.empty()) {
      break;
    }
    const std::string_view before = text;
    const char32_t character = take_character(text).value_or(replacement_character);
    if (character == '"' || character == '\\') {
      out << '\\' << before.front();
    } else if (character == '\n') {
      out << "\\n";
    } else if (is_control(character) || character == replacement_character) {
      write_escape(out, character);
    } else {
      out << before.substr(0, before.size() - text.size());
    }
  }
  out << '"';
}

}  // namespace aliquot
