#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "aliquot/proctor/judge/results.hpp"

// The replies to one question, and the checks for the three kinds of result that they may hold.
namespace aliquot::proctor {

/// Where a number stands: the words before it on its line, the word after it, and how many numbers
/// in the reply had those words already. "Your number was 58" has {"your number was", "", 0}.
using Place = std::tuple<Words, std::string, int>;

struct PlacedNumber {
  Token token;
  Place place;
  Words label;  ///< the words that say what it is
  std::size_t line = 0;
};

struct ExpectedResult {
  Words frame;                  ///< the wording of its line
  std::vector<Line> spellings;  ///< the model's, and then its alternatives
  std::optional<PlacedNumber> number{};
  bool is_optional = false;  ///< anything will do but another result
};

/// A program's reply, beside the results that it should hold.
struct Sample {
  /// Requires that the game has a reply for the exchange.
  Sample(const PlayedGame& game, std::size_t exchange);

  /// Keeps the worst outcome so far, and the line that shows it.
  void judge(Outcome found, std::optional<std::size_t> at);

  Lines typed;  ///< the round's answers so far
  std::vector<ExpectedResult> results;
  std::vector<PlacedNumber> unmarked;  ///< the model's other numbers

  std::string text;
  Lines lines;
  std::vector<PlacedNumber> numbers;
  bool is_shared = false;  ///< whether the text holds the replies to other answers too

  Outcome outcome = Outcome::right;
  std::optional<std::size_t> line;
};

/// Whether the two agree once the longer is rounded to the other's places. A whole number does not
/// stand for a fraction, since to drop the fraction is a common fault.
bool rounds_to(const Token& printed, const Token& expected);

/// Checks the results that form lists, and takes them out of the samples.
void check_lists(std::span<Sample> samples);

void check_numbers(std::span<Sample> samples);
void check_phrases(std::span<Sample> samples);

}  // namespace aliquot::proctor
