#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Printed text as words and numbers, so that spacing, letter case and format do not matter.
namespace aliquot::proctor {

struct Token {
  enum class Kind {
    word,
    number,
    sign,     ///< one mark of punctuation
    drawing,  ///< a whole line of signs, with its indentation, such as a row of stars
  };

  Kind kind = Kind::sign;
  std::string raw;   ///< as it was printed
  std::string text;  ///< without letter case, accents, leading zeros or grouping commas
  std::size_t begin = 0;
  std::size_t line = 0;
  double value = 0;
  double last_place = 1;  ///< of a number: 0.01 for 3.14

  [[nodiscard]] std::size_t end() const { return begin + raw.size(); }
  [[nodiscard]] bool is_word() const { return kind == Kind::word; }
  [[nodiscard]] bool is_number() const { return kind == Kind::number; }
  [[nodiscard]] bool is_sign() const { return kind == Kind::sign; }

  /// Whether it is one of these ASCII signs.
  [[nodiscard]] bool is_one_of(std::string_view signs) const {
    return is_sign() && signs.find(raw.front()) != std::string_view::npos;
  }
};

using Tokens = std::vector<Token>;
using Line = std::span<const Token>;
using Words = std::vector<std::string>;

/// The text must be UTF-8.
Tokens tokenise(std::string_view text, char decimal_mark = '.');

/// The lines that are not blank.
std::vector<Line> lines_of(const Tokens& tokens);

/// Tokens as they stand in the text that they were read from.
std::string text_of(Line line, std::string_view text);

Words words_of(Line line);
std::vector<double> numbers_of(Line line);

/// The last line that has a word, which is where a prompt asks its question; or an empty one.
Line prompt_line(const Tokens& tokens);

/// What follows the last of these signs that stands before a word: "Again?" in "Right! Again?".
Line last_clause(Line line, std::string_view signs = ".!?");

bool has_text(Line tokens, Line wanted);

/// Whether two words are the same, or one is short for the other, as "min" is for "minimum".
bool is_same_word(std::string_view one, std::string_view other);

/// Whether two values are the same. Numbers must agree to the places of the shorter, but a whole
/// number does not stand for a fraction. Anything else must be spelled alike.
bool is_same_value(const Token& one, const Token& other);

}  // namespace aliquot::proctor
