#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "aliquot/proctor/judge/game.hpp"

namespace aliquot::proctor {

/// From best to worst.
enum class Outcome {
  right,
  unsure,    ///< in words that keep the results apart, but that proctor cannot read
  unproven,  ///< the program says the same whatever the answers
  wrong,
};

/// Where a number stands in a reply: "Your number was 58" has {"your number was", "", 0}.
struct Place {
  Words before;       ///< on its line
  std::string after;  ///< the next word on its line
  int repeat = 0;     ///< how many numbers before it had the same words

  bool operator<(const Place& other) const {
    return std::tie(before, after, repeat) < std::tie(other.before, other.after, other.repeat);
  }
  bool operator==(const Place&) const = default;
};

struct PlacedNumber {
  Token token;
  Place place;
  Words label;  ///< the words that say what it is
  std::size_t line = 0;
};

struct NumberResult {
  PlacedNumber model;
  std::vector<Token> others{};  ///< from its alternatives
};

struct WordResult {
  std::vector<Line> phrases;  ///< the model's, and then its alternatives
  bool is_optional = false;   ///< anything will do but another result

  [[nodiscard]] Words name() const { return words_of(phrases.front()); }
};

/// A reply that should hold results, beside the model's.
struct Sample {
  /// Requires that the game has a reply for the exchange.
  Sample(const PlayedGame& game, std::size_t exchange);

  std::size_t question;
  Lines typed;  ///< the round's answers so far

  std::vector<NumberResult> number_results;
  std::vector<WordResult> word_results;
  Line marked;                         ///< all the model's results, in order
  std::vector<PlacedNumber> unmarked;  ///< its other numbers
  bool has_marked_run = false;         ///< whether one mark holds a row of numbers

  Lines lines;  ///< the program's reply
  std::vector<PlacedNumber> numbers;
  Words words;  ///< less those that were typed
};

/// The outcome of one result, and the line of the reply that shows it.
struct Check {
  Outcome outcome = Outcome::right;
  std::optional<std::size_t> line{};
};

}  // namespace aliquot::proctor
