#include "aliquot/io/quoting.hpp"

#include <algorithm>
#include <cstddef>
#include <limits>

#include <fmt/format.h>
#include <boost/algorithm/string/replace.hpp>

#include "aliquot/io/text.hpp"
#include "aliquot/io/unicode.hpp"

namespace aliquot {
namespace {

constexpr std::size_t quoted_characters = 40;

struct Escaping {
  std::string_view kept{};     ///< control characters to leave alone
  std::string_view spelled{};  ///< ordinary characters to spell out all the same
  std::size_t limit = std::numeric_limits<std::size_t>::max();  ///< in characters
};

std::string escape(std::string_view text, const Escaping& how) {
  std::string out;
  for (std::size_t count = 0; !text.empty(); ++count) {
    if (count == how.limit) {
      return out + "...";
    }
    const std::string_view before = text;
    const auto character = take_character(text);
    const std::string_view bytes = before.substr(0, before.size() - text.size());
    if (character && (!is_control(*character) || bytes == how.kept) &&
        how.spelled.find(bytes) == std::string_view::npos) {
      out += bytes;
    } else if (bytes == "\t") {
      out += "\\t";
    } else {
      for (const char byte : bytes) {
        out += fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
      }
    }
  }
  return out;
}

bool starts_formula(std::string_view text) {
  // Spreadsheets for East Asian languages take the full-width and small forms as the plain ones.
  constexpr std::u32string_view signs = U"=+-@＝＋－＠﹦﹢﹣﹫−";
  constexpr char32_t wide_space = U'\u3000';
  while (!(text = trim_front(text)).empty()) {
    if (const char32_t first = take_character(text).value_or(0); first != wide_space) {
      return signs.find(first) != std::u32string_view::npos;
    }
  }
  return false;
}

}  // namespace

std::string printable(std::string_view text) {
  const bool plain = std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; });
  return plain ? std::string(text) : escape(text, {});
}

std::string printable_keeping_tabs(std::string_view text) { return escape(text, {.kept = "\t"}); }

std::string quote(std::string_view text) {
  return '"' + escape(text, {.limit = quoted_characters}) + '"';
}

std::string spreadsheet_cell(std::string_view text) {
  std::string cell = printable(text);
  if (starts_formula(cell)) {
    cell.insert(0, 1, '\'');
  }
  // Where a spreadsheet splits at semicolons, the text after one would start a cell.
  if (cell.find_first_of(",;\"") == std::string::npos) {
    return cell;
  }
  return '"' + boost::replace_all_copy(cell, "\"", "\"\"") + '"';
}

std::string shell_word(std::string_view text) {
  constexpr std::string_view safe =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+.,/:@%";
  if (!text.empty() && text.find_first_not_of(safe) == std::string_view::npos) {
    return std::string(text);
  }
  if (printable(text) != text) {
    // Quotes are spelled out too, so that a shell without $'...' still sees one harmless word.
    return "$'" + escape(text, {.spelled = "\\'"}) + '\'';
  }
  return '\'' + boost::replace_all_copy(std::string(text), "'", "'\\''") + '\'';
}

std::string shell_words(std::span<const std::string> words) {
  std::string text;
  for (const std::string& word : words) {
    text += (text.empty() ? "" : " ") + shell_word(word);
  }
  return text;
}

}  // namespace aliquot
