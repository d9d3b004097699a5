#pragma once

#include <cstdint>

#include "aliquot/number/number.hpp"
#include "aliquot/shoeduel/dice.hpp"
#include "aliquot/shoeduel/problem.hpp"

namespace aliquot::shoeduel {

enum class Level { easy = 1, medium = 2, hard = 3 };

/// The shoe's own moves. Those that make a problem take `extra_range`, which is added to the
/// largest numbers that the level allows, for a worksheet longer than the level has problems.
class Shoe {
 public:
  Shoe(Level level, std::uint64_t seed) : level_(level), dice_(seed) {}

  /// Its result has at most one decimal place, and below the hard level it is a counting number.
  Problem make_problem(bool sums_only, std::int64_t extra_range);

  /// A product of two numbers above 1.
  std::int64_t pick_number(std::int64_t extra_range);

  /// Tries the primes that the level knows, unless it forgets to; failing that, it guesses.
  Number guess_factor(const Number& number);

 private:
  Number make_term(std::int64_t extra_range);
  Problem make_product(std::int64_t extra_range);
  Number with_any_sign(const Number& number);

  Level level_;
  Dice dice_;
};

/// Requires a number of at least 2.
std::int64_t least_factor(std::int64_t number);

}  // namespace aliquot::shoeduel
