#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "aliquot/proctor/assignment/assignment.hpp"
#include "aliquot/proctor/judge/flow.hpp"
#include "aliquot/proctor/judge/grade.hpp"
#include "aliquot/proctor/judge/subject.hpp"
#include "aliquot/proctor/judge/wording.hpp"
#include "aliquot/proctor/player/program.hpp"

// What is tried again, which rule pays for which fault, when a person must look, and what it all
// comes to in points. The checks themselves are in results.hpp, flow.hpp and wording.hpp.
//
// One fault costs one rule. Take a Flarsheim that names 59 in place of 58:
//
//   if it does so...                   it fails
//   in a game of one plain round       number
//   only after a refused answer        the rule that validates that answer
//   only in a second round             again
//
// So a round that goes wrong in a longer game is played again by itself, to see which it is.
namespace aliquot::proctor {

/// Plays the assignment against a program, and judges every rule.
Assessment assess(const Assignment& assignment, const Runner& runner, const JudgeOptions& options);

/// How well a program's first game follows the assignment's, for choosing among several programs.
/// Higher is better, and 0 is a program that asks nothing.
int resemblance(const Assignment& assignment, const Runner& runner, const JudgeOptions& options);

/// For a program that cannot be run: every rule fails.
Assessment not_run(const Assignment& assignment, std::string why_not_run,
                   std::string error_output = {});

/// Turns findings into points. With `partial`, a failed rule earns the share of its rounds.
Grade award_points(const Assignment& assignment, Assessment assessment, bool partial);

/// Judges one program by one assignment. A built-in game's own checks use its public part.
class Grader {
 public:
  /// Plays the first game, to learn the program's prompts.
  Grader(const Assignment& assignment, const Runner& runner, const JudgeOptions& options);

  Assessment assess() &&;

  [[nodiscard]] const Outline& outline() const { return outline_; }
  [[nodiscard]] const PlayedGame& first_game() const { return program_.first_game(); }
  PlayedGame play(const Example& example) { return program_.play(outline_.script_for(example)); }

  Finding& finding(std::string_view rule) { return state_of(rule).finding; }
  const std::vector<Trial>& trials(std::string_view rule) { return state_of(rule).trials; }

  /// Judges a rule of results again, with these examples as well as its own.
  void add_examples(std::string_view rule, const std::vector<Example>& examples);

  /// The same, with these examples alone.
  void replace_examples(std::string_view rule, const std::vector<Example>& examples);

  /// Has `wording` compare this game with this example too.
  void add_wording(Example example, PlayedGame game);

 private:
  struct RuleState {
    const Rule* rule;
    Subject subject;
    std::vector<Trial> trials{};  ///< one for each example
    Finding finding{};
  };

  /// A trial of a rule about the flow, and what it showed.
  struct FlowTrial {
    Trial trial;
    FlowCheck check;
  };

  RuleState& state_of(std::string_view rule);
  std::vector<RuleState*> rules_about(Subject subject);

  void play_examples();
  Trial play_alone(const Script& script, const Tactics& tactics);

  void check_all_results(const PlayedGame* extra = nullptr);
  [[nodiscard]] std::vector<RoundRef> rounds_that_count(const Trial& trial) const;
  [[nodiscard]] bool has_round_not_right(const Trial& trial) const;
  std::size_t retry_alone(RuleState& state, std::size_t most);
  void retry_results(RuleState& state);
  void judge_results(RuleState& state);
  void judge_without_results(RuleState& state);

  void judge_flow(RuleState& state);
  FlowTrial best_flow(const RuleState& state, const Trial& first);
  FlowCheck check_flow_for(const RuleState& state, const Trial& trial);
  bool is_right_alone(const PlayedGame& game, std::size_t round);
  [[nodiscard]] std::optional<Finding> find_refusal(const RuleState& state) const;

  [[nodiscard]] bool has_reliable_flow(const PlayedGame& game) const;
  [[nodiscard]] bool responds_to_answers() const;
  void block_unproven();
  void judge_wording(RuleState& state);
  void ask_for_review(Assessment& assessment);

  const Assignment& assignment_;
  const JudgeOptions& options_;
  Outline outline_;
  Program program_;
  std::vector<RuleState> states_;
  RoundChecks results_;  ///< for every round of every trial
  std::vector<WordingTrial> wording_trials_;
  bool later_rounds_count_ = false;  ///< not until playing again is known to work
  bool has_wrong_result_ = false;
  bool has_right_result_ = false;
};

}  // namespace aliquot::proctor
