#pragma once

#include <string_view>

#include "aliquot/number/number.hpp"
#include "aliquot/shoeduel/problem.hpp"

namespace aliquot::shoeduel {

/// A round in short decimals and ASCII. It has only one reading, which takes one pass.
struct PlainRound {
  Problem problem;
  Number guess;

  /// Reads `6.4,-,2.8,3.6`, which for sums has no operator, or `6.4 - 2.8 = 3.6` if the separator
  /// is a blank. Returns false for any other text, and for a round that would be rejected.
  bool read(std::string_view text, char separator, bool sums_only);
};

}  // namespace aliquot::shoeduel
