#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace aliquot {

inline constexpr char32_t replacement_character = 0xFFFD;

/// Removes one character from the front of `text`, which must not be empty. Where the bytes are
/// not UTF-8, it removes one byte and returns nothing.
std::optional<char32_t> take_character(std::string_view& text);

void append_utf8(std::string& text, char32_t character);

bool is_ascii(std::string_view bytes);

/// The bytes themselves if they are UTF-8, or else their reading as Windows-1252.
std::string to_utf8(std::string_view bytes);

/// The text in Unicode's form NFC, where e and U+0301 are é. Bytes are read as by to_utf8().
std::string composed(std::string_view text);

/// The text without letter case or accents, for comparing: "Zoë" gives "zoe".
std::string folded(std::string_view text);

/// Whether a terminal would act on the character, or reorder or break a line at it.
bool is_control(char32_t character);

}  // namespace aliquot
