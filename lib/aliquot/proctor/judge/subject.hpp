#pragma once

#include <vector>

#include "aliquot/proctor/assignment/script.hpp"

namespace aliquot::proctor {

/// What a rule is about. A teacher need not say: its examples show it.
enum class Subject {
  results,     ///< what the replies say
  validation,  ///< its examples have an answer that the model refuses
  replay,      ///< the rule named `again`, or else the one whose example has the most rounds
  wording,     ///< the rule of that name
};

/// One for each rule.
std::vector<Subject> subjects_of(const std::vector<Rule>& rules, const Outline& outline);

}  // namespace aliquot::proctor
