#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace aliquot {

/// A visible ASCII character, which can be no part of a blank.
constexpr bool is_graphic_ascii(char c) { return c > ' ' && c <= '~'; }

/// The length in bytes of the blank that starts `text`, or 0. A blank is a space, a tab, a
/// no-break space, or a byte-order mark left inside a stream by joining two files.
std::size_t leading_blank(std::string_view text);

std::string_view trim_front(std::string_view text);
std::string_view trim_back(std::string_view text);

inline std::string_view trim(std::string_view text) {
  const bool is_trim =
      !text.empty() && is_graphic_ascii(text.front()) && is_graphic_ascii(text.back());
  return is_trim ? text : trim_front(trim_back(text));
}

/// `text` without the blanks, and one pair of double quotes, around it.
std::string_view unwrap(std::string_view text);

/// A comment needs a blank after its `#`, so that a spreadsheet's `#N/A` is not lost as one.
bool is_empty_or_comment(std::string_view line);

/// Changes ASCII letters only.
std::string to_lower(std::string_view text);

/// Whether `text` is `word`, which is in lower-case ASCII, in any letter case.
bool is_word(std::string_view text, std::string_view word);

/// Whether `text` starts with a letter of any script.
bool starts_with_letter(std::string_view text);

}  // namespace aliquot
