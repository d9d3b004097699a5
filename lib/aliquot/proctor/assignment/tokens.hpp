#pragma once

#include <cstddef>
#include <initializer_list>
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
    drawing,  ///< a whole line of signs, such as a row of stars
  };

  Kind kind = Kind::sign;
  std::string text;       ///< in lower case; "isn't" is the two words "is" and "not"
  std::size_t begin = 0;  ///< where it stands in the text
  std::size_t end = 0;
  double value = 0;
  double last_place = 1;  ///< of a number: 0.01 for 3.14
  bool is_capital = false;

  [[nodiscard]] bool is_word() const { return kind == Kind::word; }
  [[nodiscard]] bool is_number() const { return kind == Kind::number; }

  /// Whether it ends a clause, as a comma or an "and" does.
  [[nodiscard]] bool parts_clauses() const;
};

using Line = std::vector<Token>;
using Lines = std::vector<Line>;
using Words = std::vector<std::string>;

/// The lines that are not blank.
Lines tokenise(std::string_view text);

/// A line as it stands in the text that it was read from.
std::string text_of(const Line& line, std::string_view text);

Words words_of(std::span<const Token> line);
Words words_of(const Lines& lines);
std::vector<double> numbers_of(std::span<const Token> line);

bool has(const Words& words, std::string_view word);

/// Whether a word, such as "the", is too common to tell anything.
bool is_small_word(const std::string& word);

/// Whether the words hold one of the phrases, each of which is words with single blanks between.
bool has_any(const Words& words, std::initializer_list<std::string_view> phrases);

/// Whether `text` has a word of complaint, such as "invalid", that is not in the usual prompt.
bool complains(const Words& text, const Words& usual_prompt);

/// The last line that has a word, which is where a prompt asks its question; or an empty one.
Line prompt_line(const Lines& lines);

}  // namespace aliquot::proctor
