#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "aliquot/number/number.hpp"
#include "aliquot/proctor/assignment/dialogue.hpp"

namespace aliquot::proctor {

struct OwnChecks;

/// The two rules whose names mean something in any assignment.
inline constexpr std::string_view wording_rule = "wording";
inline constexpr std::string_view again_rule = "again";

struct Rule {
  std::string id;
  Number points;
  std::string description;
  std::vector<Example> examples{};
  bool is_exact = false;   ///< whether its results must be spelled as the model's
  bool is_hidden = false;  ///< whether students see only its verdict

  /// A rule that this one builds on. If both fail, this one is reported as blocked.
  std::string needs{};

  /// Rules whose faults would show in this one too. Where one of them fails, this one's wrong
  /// results are only questions.
  std::vector<std::string> follows{};
};

struct Assignment {
  std::string name;  ///< a game's, or the folder's path as it was given
  std::vector<Rule> rules;

  /// The contents of the files that every build and run gets, by their paths.
  std::map<std::string, std::string> files{};

  /// Whether a rule with bad answers to a question stands for its whole range, so that it fails if
  /// a valid answer is refused in any game.
  bool validates_whole_ranges = false;

  /// For a built-in game whose rules examples cannot express.
  const OwnChecks* own_checks = nullptr;
};

}  // namespace aliquot::proctor
