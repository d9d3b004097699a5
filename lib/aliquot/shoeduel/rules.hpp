#pragma once

#include "aliquot/number/number.hpp"

namespace aliquot::shoeduel {

enum class Operator : char { add = '+', subtract = '-', multiply = '*', divide = '/' };

/// The exact result. Throws std::domain_error for a divisor of zero.
Number calculate(const Number& first, Operator op, const Number& second);

/// Whether the guess equals the result. Where the result's decimals never end, a guess other than
/// 0 may also be the result cut or rounded to two or more places.
bool is_right(const Number& result, const Number& guess);

/// Whether the guess is at most `tolerance` from the result.
bool is_within(const Number& result, const Number& guess, const Number& tolerance);

enum class FactorVerdict { factor, not_factor, too_easy };

/// Requires whole numbers, and a `number` of at least 1. Only `factor` scores.
FactorVerdict judge_factor(const Number& number, const Number& guess);

}  // namespace aliquot::shoeduel
