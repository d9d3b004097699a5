#include "aliquot/io/text.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>

#include "aliquot/io/unicode.hpp"

namespace aliquot {
namespace {

constexpr std::array<std::string_view, 6> blanks{" ", "\t", "\u00A0", "\u2007", "\u202F", "\uFEFF"};

char lower_letter(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

std::size_t trailing_blank(std::string_view text) {
  if (text.empty() || is_graphic_ascii(text.back())) {
    return 0;
  }
  const auto* blank = std::ranges::find_if(blanks, [&](auto b) { return text.ends_with(b); });
  return blank == blanks.end() ? 0 : blank->size();
}

}  // namespace

std::size_t leading_blank(std::string_view text) {
  if (text.empty() || is_graphic_ascii(text.front())) {
    return 0;
  }
  const auto* blank = std::ranges::find_if(blanks, [&](auto b) { return text.starts_with(b); });
  return blank == blanks.end() ? 0 : blank->size();
}

std::string_view trim_front(std::string_view text) {
  while (const std::size_t length = leading_blank(text)) {
    text.remove_prefix(length);
  }
  return text;
}

std::string_view trim_back(std::string_view text) {
  while (const std::size_t length = trailing_blank(text)) {
    text.remove_suffix(length);
  }
  return text;
}

std::string_view unwrap(std::string_view text) {
  text = trim(text);
  if (text.size() >= 2 && text.front() == '"' && text.back() == '"') {
    return trim(text.substr(1, text.size() - 2));
  }
  return text;
}

bool is_empty_or_comment(std::string_view line) {
  if (!line.empty() && line.front() > '#' && line.front() <= '~') {
    return false;
  }
  line = trim(line);
  return unwrap(line).empty() || line == "#" ||
         (line.starts_with('#') && leading_blank(line.substr(1)) > 0);
}

std::string to_lower(std::string_view text) {
  std::string lower(text);
  std::ranges::transform(lower, lower.begin(), lower_letter);
  return lower;
}

bool is_word(std::string_view text, std::string_view word) {
  return std::ranges::equal(text, word, {}, lower_letter);
}

bool starts_with_letter(std::string_view text) {
  if (!text.empty() && is_graphic_ascii(text.front())) {
    return lower_letter(text.front()) >= 'a' && lower_letter(text.front()) <= 'z';
  }
  const char32_t first = text.empty() ? 0 : take_character(text).value_or(0);
  // The categories of letters are those that start with L.
  return *::utf8proc_category_string(static_cast<utf8proc_int32_t>(first)) == 'L';
}

}  // namespace aliquot
