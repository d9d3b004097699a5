#include "aliquot/io/json.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "aliquot/io/unicode.hpp"

namespace aliquot {
namespace {

constexpr auto is_plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };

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
      out << fmt::format("\\u{:04x}", static_cast<std::uint32_t>(character));
    } else {
      out << before.substr(0, before.size() - text.size());
    }
  }
  out << '"';
}

}  // namespace aliquot
