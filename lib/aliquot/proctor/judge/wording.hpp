#pragma once

#include <span>

#include "aliquot/proctor/judge/grade.hpp"
#include "aliquot/proctor/judge/slips.hpp"

namespace aliquot::proctor {

/// A game whose text should be the model's.
struct WordingTrial {
  Example example;
  const PlayedGame* game;
  bool is_joined = false;
};

/// Sets the finding of the rule `wording`, if there is one, from those of the others. Without
/// examples of its own, it borrows those of the rules that are neither hidden nor known to fail.
void judge_wording(const std::vector<Rule>& rules, std::span<const Test> tests,
                   std::vector<WordingTrial> trials, std::vector<Finding>& findings);

}  // namespace aliquot::proctor
