#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "aliquot/proctor/assignment/assignment.hpp"
#include "aliquot/proctor/judge/flow.hpp"
#include "aliquot/proctor/judge/grade.hpp"
#include "aliquot/proctor/judge/results.hpp"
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
  void add_wording(const Example& example, const PlayedGame& game) {
    wording_.push_back({example, game});
  }

 private:
  /// What a rule is about. A teacher need not say: its examples show it.
  enum class Subject {
    results,     ///< what the replies say
    validation,  ///< its examples have an answer that the model refuses
    replay,      ///< the rule named `again`, or else the one whose example has the most rounds
    wording,     ///< the rule of that name
  };

  struct RuleState {
    const Rule* rule;
    Subject subject;
    std::vector<Trial> trials;  ///< one for each example
    Finding finding{};
  };

  /// What a game shows about validation, or about playing again.
  struct Blame {
    std::optional<Finding> own{};
    std::optional<Finding> shared{};  ///< a fault that the same round has in a plain game too
    bool is_proven = false;           ///< whether the game shows that the rule is kept
  };

  RuleState& state_of(std::string_view rule);
  std::vector<RuleState*> rules_about(Subject subject);

  void play_examples();
  Trial play_alone(const Script& script, const Tactics& tactics = {});

  void check_all_results(const Trial& extra = {});
  [[nodiscard]] std::vector<RoundCheck> checks_of(const Trial& trial) const;
  [[nodiscard]] Outcome worst_of(const Trial& trial) const;
  [[nodiscard]] bool has_results(bool right) const;
  std::size_t retry_alone(RuleState& state, std::size_t most);
  void retry_results(RuleState& state);
  void judge_results(RuleState& state);
  void judge_without_results(RuleState& state);
  void rule_out_luck(RuleState& state);

  void judge_flow(RuleState& state);
  Blame blame(const RuleState& state, const PlayedGame& game);
  [[nodiscard]] std::optional<Finding> what_went_wrong(const PlayedGame& game, std::size_t round,
                                                       Stage stage) const;
  [[nodiscard]] bool checks_stage(const RuleState& state, const PlayedGame& game,
                                  Stage stage) const;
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
  RoundChecks results_;  ///< for every round that was played
  std::vector<WordingTrial> wording_;
  bool later_rounds_count_ = false;  ///< not until playing again is known to work
};

}  // namespace aliquot::proctor
