#pragma once

#include <string_view>
#include <vector>

#include "aliquot/proctor/judge/finding.hpp"
#include "aliquot/proctor/run/program.hpp"
#include "aliquot/rings/rules.hpp"

// The seven rules of rings that concern its counted lines.
//
// Any round exercises several at once, so they are judged together. Each rule, if it were broken,
// would excuse the lines of certain numbers. The rules that fail are the fewest whose excuses
// account for everything that the program printed.
namespace aliquot::proctor {

/// The rounds that are set, shortest first.
std::vector<rings::Round> counting_rounds();

Answers answers_for(const rings::Round& round);

/// `id` is one of up, down, bounds, fives, threes, twos and largest.
Finding judge_counting(Program& program, std::string_view id);

}  // namespace aliquot::proctor
