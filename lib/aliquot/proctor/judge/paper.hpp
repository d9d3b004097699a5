#pragma once

#include <functional>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "aliquot/number/number.hpp"
#include "aliquot/play/game.hpp"
#include "aliquot/proctor/judge/finding.hpp"
#include "aliquot/proctor/run/program.hpp"

namespace aliquot::proctor {

struct Paper;

/// One program sitting one paper.
struct Exam {
  const Paper& paper;
  Program& program;
  std::vector<std::string_view> lost{};  ///< the rules so far that failed or were blocked

  [[nodiscard]] bool has_lost(std::string_view rule) const;
};

/// What a rule's failure is worth when the program's output varies from run to run.
enum class Chance {
  judge_again,  ///< it stands if the same case fails every time
  excuse,       ///< nothing, since the rule compares runs word for word
  no_excuse,    ///< as much as ever: the rule is about the coin, or about every word
};

struct Rule {
  std::string_view id;
  Number points;
  std::string_view checks;
  std::function<Finding(Exam&)> judge;

  /// Earlier rules. A rule is always tried, so that one fault costs one rule where it can; but if
  /// it fails when all of these are lost, it is only blocked.
  std::vector<std::string_view> needs{};

  Chance chance = Chance::judge_again;
};

/// A whole game that needs no coin.
struct Case {
  std::string name;
  Answers answers;
};

/// All that proctor knows about one game.
struct Paper {
  std::string_view game;
  std::vector<Rule> rules;
  std::vector<Case> cases;  ///< the first is the control: a plain game of one round

  /// Makes our own game, with a coin that falls as it does in `output`.
  std::function<std::unique_ptr<Game>(std::string_view output)> reference;

  /// Where the assignment has two spellings, the second of a pair may stand for the first.
  std::vector<std::pair<std::string_view, std::string_view>> variants{};

  /// Endings that the assignment does not give, and the one that it does.
  std::vector<std::string_view> own_endings{};
  std::string_view given_ending{};

  std::string_view remark{};  ///< for every report
};

/// Lists of answers, one after another.
Answers script(std::initializer_list<Answers> parts);

}  // namespace aliquot::proctor
