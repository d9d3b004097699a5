#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "aliquot/proctor/judge/results.hpp"

// The replies to one question, and the checks for the three kinds of result that they may hold.
namespace aliquot::proctor {

/// Where a number stands: the words before it on its line, the next word or "=" after it, and how
/// many numbers in the reply had those already. "Your number was 58" is {"your number was", "", 0}.
using Place = std::tuple<Words, std::string, int>;

struct PlacedNumber {
  Token token;
  Place place;
  Words label;  ///< the words that say what it is
  std::size_t line = 0;
};

struct ExpectedResult {
  std::string text;  ///< as the model prints it

  Words frame;                  ///< the wording of its line
  std::vector<Line> spellings;  ///< the model's, and then its alternatives
  std::optional<PlacedNumber> number{};
  bool is_optional = false;  ///< anything will do but another result
  bool needs_words = false;  ///< the same, except to say nothing
};

/// A program's reply, beside the results that it should hold.
struct Sample {
  /// Requires that the game has a reply for the exchange.
  Sample(const PlayedGame& game, std::size_t index, RoundCheck& round_check);

  /// Passes an outcome on to the round's check, with the line that shows it.
  void judge(Outcome outcome, std::optional<std::size_t> line) const;

  /// The first line whose words not all of the samples have.
  [[nodiscard]] std::optional<std::size_t> own_line(std::span<const Sample> all) const;

  std::size_t exchange;
  RoundCheck* check;
  Lines typed;  ///< the round's answers so far
  std::vector<ExpectedResult> results;
  std::vector<PlacedNumber> unmarked;  ///< the model's other numbers

  std::string text;
  Lines lines;
  std::vector<PlacedNumber> numbers;
  bool is_shared = false;  ///< whether the text holds the replies to other answers too
};

/// Whether the two agree once the longer is rounded to the other's places. A whole number does not
/// stand for a fraction, since to drop the fraction is a common fault.
bool rounds_to(const Token& printed, const Token& expected);

/// Whether it is just one too high in the last decimal place. That needs review, since languages
/// differ on a half: 87.25 becomes 87.2 in C and Python, but 87.3 in Java and JavaScript.
bool is_rounded_up(const Token& printed, const Token& expected);

/// The numbers from 0 to 4, each with the ways to spell it.
inline const std::array<Words, 5> numerals{{{"0", "zero", "no", "none", "nothing", "free"},
                                            {"1", "one", "first", "1st", "i"},
                                            {"2", "two", "second", "2nd", "ii"},
                                            {"3", "three", "third", "3rd", "iii"},
                                            {"4", "four", "fourth", "4th", "iv"}}};

/// Checks the results that form lists, and takes them out of the samples.
void check_lists(std::span<Sample> samples);

void check_numbers(std::span<const Sample> samples);
void check_phrases(std::span<const Sample> samples);

/// Checks the results for which any words will do. It comes after the other checks.
void check_messages(std::span<const Sample> samples);

}  // namespace aliquot::proctor
