#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "aliquot/proctor/assignment/assignment.hpp"
#include "aliquot/proctor/judge/flow.hpp"
#include "aliquot/proctor/judge/grade.hpp"
#include "aliquot/proctor/player/program.hpp"

// Which rule pays for which fault, when a person must look, and what it all comes to in points.
namespace aliquot::proctor {

/// Judges one program by one assignment. A built-in game's own checks use its public part.
class Grader {
 public:
  Grader(const Assignment& assignment, const Runner& runner, const JudgeOptions& options);

  Assessment assess() &&;

  [[nodiscard]] const Outline& outline() const { return outline_; }
  [[nodiscard]] const PlayedGame& first_game() const { return program_.first_game(); }
  PlayedGame play(const Example& example) { return program_.play(outline_.script_for(example)); }

  Finding& finding(std::string_view rule) { return state_of(rule).finding; }
  const std::vector<Trial>& trials(std::string_view rule) { return state_of(rule).trials; }

  /// Judges a rule of results again, with these examples as well as its own.
  void add_examples(std::string_view rule, const std::vector<Example>& examples);

  /// Has `wording` compare this game with this example too.
  void add_wording(Example example, PlayedGame game);

 private:
  /// What a rule is about, as its examples show.
  enum class Subject { results, validation, replay, wording };

  struct RuleState {
    const Rule* rule;
    Subject subject;
    std::vector<Trial> trials{};
    Finding finding{};
  };

  RuleState& state_of(std::string_view rule);
  void play_examples();
  void check_all_results(const PlayedGame* extra = nullptr);
  [[nodiscard]] std::vector<RoundRef> rounds_of(const Trial& trial, bool all) const;
  [[nodiscard]] bool is_doubtful(const Trial& trial) const;
  void retry_results(RuleState& state);
  void judge_results(RuleState& state);
  void judge_flow(RuleState& state);
  FlowCheck try_flow(const RuleState& state, const Trial& trial);
  bool is_right_alone(const PlayedGame& game, std::size_t round);
  [[nodiscard]] std::optional<Finding> find_refusal(const RuleState& state) const;
  [[nodiscard]] bool shows_flow(const PlayedGame& game) const;
  [[nodiscard]] bool is_followed() const;
  void block_dependents();
  void judge_wording(RuleState& state);
  void note_first_game(Assessment& assessment);

  const Assignment& assignment_;
  const JudgeOptions& options_;
  Outline outline_;
  Program program_;
  std::vector<RuleState> states_;
  RoundChecks results_;
  std::vector<std::pair<Example, PlayedGame>> wording_games_;
  bool replays_ = true;  ///< whether later rounds can be trusted
  bool has_wrong_result_ = false;
  bool has_right_result_ = false;
};

/// Plays the assignment against a program, and judges every rule.
Assessment assess(const Assignment& assignment, const Runner& runner, const JudgeOptions& options);

/// How well a program's first game follows the assignment's, for choosing among several programs.
/// Higher is better, and 0 is a program that asks nothing.
int resemblance(const Assignment& assignment, const Runner& runner, const JudgeOptions& options);

/// For a program that cannot be run: every rule fails.
Assessment not_run(const Assignment& assignment, std::string obstacle, std::string details = {});

/// Turns findings into points. With `partial`, a failed rule earns the share of its rounds.
Grade award_points(const Assignment& assignment, Assessment assessment, bool partial);

}  // namespace aliquot::proctor
