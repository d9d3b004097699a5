#include "aliquot/shoeduel/rules.hpp"

#include <algorithm>
#include <cstdint>

namespace aliquot::shoeduel {

Number calculate(const Number& first, Operator op, const Number& second) {
  switch (op) {
  case Operator::add:
    return first + second;
  case Operator::subtract:
    return first - second;
  case Operator::multiply:
    return first * second;
  case Operator::divide:
    break;
  }
  return first / second;
}

bool is_right(const Number& result, const Number& guess) {
  if (guess == result) {
    return true;
  }
  const Number miss = abs(guess - result);
  if (miss >= Number(1, 100) || guess.sign() == 0 || result.decimal_places()) {
    return false;
  }
  const auto places = guess.decimal_places();
  if (!places) {
    return false;
  }
  // Only the guess's own number of places need be tried, and at least two. The guess 0.670 has
  // become 0.67 by now, which is 2/3 rounded to two.
  const Number last_place = Number::from_digits("1", -std::max<std::int64_t>(*places, 2));
  const bool rounded = miss * Number(2) < last_place;
  return rounded || (miss < last_place && abs(guess) < abs(result));
}

bool is_within(const Number& result, const Number& guess, const Number& tolerance) {
  return abs(guess - result) <= tolerance;
}

FactorVerdict judge_factor(const Number& number, const Number& guess) {
  if (guess.sign() == 0 || !(number / guess).is_whole()) {
    return FactorVerdict::not_factor;
  }
  const bool too_easy = abs(guess) == Number(1) || abs(guess) == number;
  return too_easy ? FactorVerdict::too_easy : FactorVerdict::factor;
}

}  // namespace aliquot::shoeduel
