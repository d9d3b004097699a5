#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "aliquot/proctor/games/answer_slot.hpp"
#include "aliquot/proctor/judge/finding.hpp"
#include "aliquot/proctor/run/program.hpp"

namespace aliquot::proctor {

/// The three answers that describe a number.
Answers remainders_of(int number);

/// A student's Flarsheim, and what control runs show of its habits.
class Seer {
 public:
  /// Numbers that prompts are unlikely to hold. No remainder is 0, and the first four have none at
  /// the top of its range, so a bad remainder that wraps round cannot pass for the right one.
  /// The low and high ones suit a program that ignores a remainder.
  static constexpr std::array control_numbers{58, 46, 67, 88, 11, 13, 97};

  explicit Seer(Program& program);

  /// Whether it names this number, in a game of one round.
  Finding judge_number(int number);

  /// Control numbers that it gets right. Other rules probe with these, and find them anywhere in
  /// the output.
  [[nodiscard]] const std::vector<int>& sure_numbers() const { return sure_; }

  /// The number in the answer's usual sentence, if a run has that sentence.
  [[nodiscard]] std::optional<double> announced(const Run& run) const;

  /// `N`, or `n` if only that ends a game well.
  [[nodiscard]] const std::string& no() const { return no_; }

 private:
  const Run& play(int number, int attempt = 0);
  Finding judge_outside_slot(const Run& run, int number);
  [[nodiscard]] bool stands_like_an_answer(Tokens tokens, int number) const;
  [[nodiscard]] bool is_unusual(Tokens tokens, int number) const;
  std::string likely_mistake(int number, std::optional<double> named);

  Program& program_;
  std::string no_ = "N";
  std::vector<Control> controls_;
  std::optional<AnswerSlot> slot_;
  std::vector<int> sure_;
};

}  // namespace aliquot::proctor
