#pragma once

#include <tuple>

#include "aliquot/number/number.hpp"
#include "aliquot/shoeduel/rules.hpp"

namespace aliquot::shoeduel {

/// What a round of sum or arith asks.
struct Problem {
  Number first{};
  Operator op = Operator::add;
  Number second{};

  [[nodiscard]] Number result() const { return calculate(first, op, second); }

  /// Any order will do; it is for keeping problems in a set.
  friend bool operator<(const Problem& a, const Problem& b) {
    return std::tie(a.first, a.op, a.second) < std::tie(b.first, b.op, b.second);
  }
};

}  // namespace aliquot::shoeduel
