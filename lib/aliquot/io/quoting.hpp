#pragma once

#include <span>
#include <string>
#include <string_view>

// Ways to repeat a user's text so that it stays text.
namespace aliquot {

/// `text` with control characters, tabs included, and stray bytes spelled out, as in `\x1b`.
std::string printable(std::string_view text);

/// The same, but tabs stay as they are.
std::string printable_keeping_tabs(std::string_view text);

/// For a message: printable, in double quotes, and cut short if it is long.
std::string quote(std::string_view text);

/// One cell of CSV: printable, after an apostrophe if a spreadsheet would take it for a formula,
/// and in double quotes if it must be.
std::string spreadsheet_cell(std::string_view text);

/// One word for a shell, quoted only if it must be. Where the text is not printable it takes the
/// `$'...'` form, which bash, zsh, ksh and POSIX.1-2024 read.
std::string shell_word(std::string_view text);
std::string shell_words(std::span<const std::string> words);

}  // namespace aliquot
