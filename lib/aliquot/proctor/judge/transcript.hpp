#pragma once

#include <cstddef>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// What a program printed, reduced to what its logic decides. Spacing, letter case and colour
// codes are gone, so no rule that reads tokens can depend on them.
namespace aliquot::proctor {

struct Token {
  enum class Kind { word, number, symbol };

  Kind kind = Kind::symbol;
  std::string text;  ///< a word is in lower case, without apostrophes; every number is "#"
  double value = 0;  ///< of a number; only small whole ones are ever compared
  int line = 0;

  [[nodiscard]] bool is_word() const { return kind == Kind::word; }
  [[nodiscard]] bool is_number() const { return kind == Kind::number; }
};

using Transcript = std::vector<Token>;
using Tokens = std::span<const Token>;

/// Each phrase is words in lower case, with single blanks between them.
using Phrases = std::initializer_list<std::string_view>;

Transcript tokenise(std::string_view output);

std::vector<double> numbers_in(Tokens tokens);
std::ptrdiff_t count_number(Tokens tokens, double value);

/// Where the first of the phrases starts, or the size. Punctuation within a phrase is skipped.
std::size_t find_phrase(Tokens tokens, Phrases phrases);
std::ptrdiff_t count_phrases(Tokens tokens, Phrases phrases);
inline bool has_phrase(Tokens tokens, Phrases phrases) {
  return find_phrase(tokens, phrases) < tokens.size();
}

/// Whether the two say the same, whatever their numbers are.
bool same_but_for_numbers(Tokens a, Tokens b);

/// How many tokens the two have in common at the start, numbers included.
std::size_t common_start(Tokens a, Tokens b);

/// Whether a line or a sentence starts at this index.
bool starts_sentence(Tokens tokens, std::size_t index);

}  // namespace aliquot::proctor
