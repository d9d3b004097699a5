#pragma once

#include <deque>
#include <map>
#include <span>

#include "aliquot/proctor/judge/points.hpp"
#include "aliquot/proctor/judge/slips.hpp"
#include "aliquot/proctor/judge/wording.hpp"

// Alternates the player and the judge: play, judge, play the doubtful games again, judge.
namespace aliquot::proctor {

/// How a built-in game judges the rules that examples cannot express.
struct OwnChecks {
  struct Result {
    std::map<std::string_view, Finding> findings;  ///< for every rule but `wording`
    std::deque<PlayedGame> games;                  ///< any that it played itself
    std::vector<WordingTrial> wording;             ///< of those games
    std::string doubt;
  };

  Result (*judge)(std::span<const Test> tests, Program& program);

  /// An example that is not played, but shows the outline something that the rules' own do not.
  Example (*outline_example)();
};

/// Plays the assignment against a program, and judges every rule.
Assessment assess(const Assignment& assignment, const Runner& runner, const JudgeOptions& options);

/// How well a program's first game follows the assignment's, for choosing among several programs.
/// Higher is better, and 0 is a program that asks nothing.
int resemblance(const Assignment& assignment, const Runner& runner, const JudgeOptions& options);

}  // namespace aliquot::proctor
