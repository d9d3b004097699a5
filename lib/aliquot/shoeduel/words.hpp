#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "aliquot/io/json.hpp"
#include "aliquot/io/writer.hpp"
#include "aliquot/number/number.hpp"
#include "aliquot/play/notation.hpp"
#include "aliquot/shoeduel/problem.hpp"
#include "aliquot/shoeduel/rules.hpp"

// What shoeduel says, and what it takes for an answer.
namespace aliquot::shoeduel {

inline constexpr std::string_view first_prompt = "Give me a number: ";
inline constexpr std::string_view operator_prompt = "Give me an operator: ";
inline constexpr std::string_view second_prompt = "Give me another number: ";
inline constexpr std::string_view sum_prompt = "Guess the sum: ";
inline constexpr std::string_view result_prompt = "Guess the result: ";
inline constexpr std::string_view another_prompt = "Another? ";

inline constexpr std::string_view right = "Right!";
inline constexpr std::string_view wrong = "Wrong!";

/// Half a round of factor: the other side picks a number, and `player` guesses.
struct FactorTurn {
  std::string_view player;
  std::string_view number_prompt;
  std::string_view guess_prompt;
};

inline constexpr FactorTurn shoes_turn{"shoe",
                                       "Pick a number: ", "Now let your shoe guess a factor: "};
inline constexpr FactorTurn your_turn{
    "you", "Now let your shoe pick a number: ", "And you pick a factor: "};

struct Ending {
  std::string_view winner;
  std::string_view line;
};

inline constexpr Ending lost{"shoe", "You have lost the game to your shoe."};
inline constexpr Ending won{"you", "You have won the game against your shoe."};
inline constexpr Ending tied{"tie", "You have tied the game with your shoe."};

std::string spell(const Number& number, DecimalSign decimal);
std::string spell(Operator op);

// What a solo game adds: after a wrong guess, and at the end.
std::string correction(const Problem& problem, DecimalSign decimal);
std::string factor_hint(std::int64_t number, std::int64_t factor);
std::string tally(std::int64_t right_count, std::int64_t rounds);

// Each of these throws Rejection.
Operator read_operator(std::string_view answer);
Number read_divisor(std::string_view answer);
Number read_picked_number(std::string_view answer);

// The events that a console reports.

struct ArithmeticGuess {
  static constexpr std::string_view type = "verdict";
  const Problem& problem;
  const Number* guess;  ///< null if the question was left unanswered
  const Number& result;
  bool correct;

  void print(Writer& out) const { out << (correct ? right : wrong) << '\n'; }
  void describe(JsonObject& record) const;
};

struct FactorGuess {
  static constexpr std::string_view type = "factor";
  std::optional<std::string_view> player;  ///< known only in a whole game
  const Number& number;
  const Number& guess;
  FactorVerdict verdict;

  void print(Writer& out) const;
  void describe(JsonObject& record) const;
};

struct Score {
  static constexpr std::string_view type = "score";
  std::int64_t shoe = 0;
  std::int64_t you = 0;

  [[nodiscard]] std::string sentence() const;
  [[nodiscard]] std::string keep_playing_prompt() const { return sentence() + "  Keep playing? "; }

  /// The dialogue has the score in its prompt instead.
  void narrate(Writer& /*out*/) const {}
  void print(Writer& out) const { out << sentence() << '\n'; }
  void describe(JsonObject& record) const;
};

}  // namespace aliquot::shoeduel
