#include "aliquot/shoeduel/words.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "aliquot/play/answers.hpp"
#include "aliquot/play/rejection.hpp"
#include "aliquot/shoeduel/equation.hpp"

namespace aliquot::shoeduel {
namespace {

std::string_view name_of(FactorVerdict verdict) {
  switch (verdict) {
  case FactorVerdict::factor:
    return "factor";
  case FactorVerdict::not_factor:
    return "not-factor";
  case FactorVerdict::too_easy:
    break;
  }
  return "too-easy";
}

}  // namespace

std::string spell(const Number& number, DecimalSign decimal) {
  std::string text = number.to_string();
  std::ranges::replace(text, '.', decimal == DecimalSign::comma ? ',' : '.');
  return text;
}

std::string spell(Operator op) { return {static_cast<char>(op)}; }

std::string correction(const Problem& problem, DecimalSign decimal) {
  return fmt::format("{} {} {} is {}.", spell(problem.first, decimal), spell(problem.op),
                     spell(problem.second, decimal), spell(problem.result(), decimal));
}

std::string factor_hint(std::int64_t number, std::int64_t factor) {
  return fmt::format("You could have picked {0}: {0} * {1} is {2}.", factor, number / factor,
                     number);
}

std::string tally(std::int64_t right_count, std::int64_t rounds) {
  return fmt::format("You got {} of {} right.", right_count, rounds);
}

Operator read_operator(std::string_view answer) {
  if (const auto op = parse_operator(answer)) {
    return *op;
  }
  throw Rejection("The operator must be +, -, * or /.");
}

Number read_divisor(std::string_view answer) {
  Number divisor = read_number(answer);
  if (divisor.sign() == 0) {
    throw Rejection("The divisor cannot be zero.");
  }
  return divisor;
}

Number read_picked_number(std::string_view answer) {
  Number number = read_whole(answer);
  if (number.sign() <= 0) {
    throw Rejection("The number must be at least 1.");
  }
  return number;
}

// Numbers are written as strings, so that no JSON parser rounds them.
void ArithmeticGuess::describe(JsonObject& record) const {
  record.string("first", problem.first.to_string());
  record.string("op", spell(problem.op));
  record.string("second", problem.second.to_string());
  if (guess != nullptr) {
    record.string("guess", guess->to_string());
  } else {
    record.null("guess");
  }
  record.string("result", result.to_string());
  record.boolean("correct", correct);
}

void FactorGuess::print(Writer& out) const {
  switch (verdict) {
  case FactorVerdict::factor:
    out << "Yes, " << guess.to_string() << " is indeed a factor of " << number.to_string() << ".\n";
    break;
  case FactorVerdict::not_factor:
    out << "Nope, " << guess.to_string() << " is not a factor of " << number.to_string() << ".\n";
    break;
  case FactorVerdict::too_easy:
    out << "Sorry, " << guess.to_string() << " is a factor of " << number.to_string()
        << ", but it's too easy.\n";
    break;
  }
}

void FactorGuess::describe(JsonObject& record) const {
  if (player) {
    record.string("player", *player);
  }
  record.string("number", number.to_string());
  record.string("guess", guess.to_string());
  record.string("verdict", name_of(verdict));
}

std::string Score::sentence() const {
  return "Score is " + std::to_string(shoe) + " for your shoe, " + std::to_string(you) +
         " for you.";
}

void Score::describe(JsonObject& record) const {
  record.integer("shoe", shoe);
  record.integer("you", you);
}

}  // namespace aliquot::shoeduel
