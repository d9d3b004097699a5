#pragma once

#include <span>
#include <vector>

#include "aliquot/proctor/judge/grade.hpp"
#include "aliquot/proctor/judge/slips.hpp"

// Which rule pays for which slip. One fault costs one rule. Take a Flarsheim that names 59 for 58:
//
//   if it does so...                   it fails
//   in a game of one plain round       number
//   only after a refused answer        the rule that validates that answer
//   only in a second round             again
//
// So a round that goes wrong in a longer game is played again by itself, to see which it is. A slip
// is excused only while another rule pays for it.
namespace aliquot::proctor {

class Policy {
 public:
  Policy(const Assignment& assignment, const Outline& outline);

  /// Whether a test is about bad answers or playing again, and not about its results.
  [[nodiscard]] bool is_about_flow(const Test& test) const;

  /// Whether a slip is in offering another round, or in obeying the answer.
  [[nodiscard]] bool is_in_replay(const Slip& slip) const;

  /// Whether a test gives a bad answer to the offer of another round.
  [[nodiscard]] bool validates_offer(const Test& test) const;

  /// A finding for each rule. `shows_flow` says whether the program's prompts differ.
  [[nodiscard]] std::vector<Finding> judge(std::span<const Test> tests, const Slips& slips,
                                           bool shows_flow) const;

 private:
  enum class Cause { own, plain_round, replay };

  struct Charge {
    const Test* test;
    Slip slip;
    Cause cause;
  };

  [[nodiscard]] Charge charge_for(const Test& test, const Slip& slip, const Slips& slips) const;
  static bool is_charged(std::string_view rule, std::span<const Charge> all);
  [[nodiscard]] bool is_paid_elsewhere(const Charge& charge, std::span<const Charge> all) const;
  [[nodiscard]] bool pays_for_replay(const Test& test) const;
  void add_refusals(std::span<const Test> tests, std::vector<Charge>& charges) const;

  const Assignment& assignment_;
  const Outline& outline_;
  const Rule* replay_rule_ = nullptr;
};

}  // namespace aliquot::proctor
