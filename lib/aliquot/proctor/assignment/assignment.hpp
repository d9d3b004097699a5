#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "aliquot/number/number.hpp"
#include "aliquot/proctor/assignment/dialogue.hpp"

namespace aliquot::proctor {

class Grader;

/// The two rules whose names mean something in any assignment.
inline constexpr std::string_view wording_rule = "wording";
inline constexpr std::string_view again_rule = "again";

struct Rule {
  std::string id;
  Number points;
  std::string description;
  std::vector<Example> examples{};

  /// Other rules. If this one fails and so does any of them, it is reported as blocked.
  std::vector<std::string> needs{};
};

struct Assignment {
  std::string name;  ///< a game's, or the folder's path as it was given
  std::vector<Rule> rules;

  /// What a built-in game checks in code, after its examples have been judged.
  std::function<void(Grader&)> own_checks{};
};

}  // namespace aliquot::proctor
