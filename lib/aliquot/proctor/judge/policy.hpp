#pragma once

#include <array>
#include <set>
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
  [[nodiscard]] bool is_in_playing_again(const Slip& slip) const;

  /// A finding for each rule. `shows_flow` says whether the program's prompts differ.
  [[nodiscard]] std::vector<Finding> judge(std::span<const Test> tests, const Slips& slips,
                                           bool shows_flow) const;

 private:
  struct Charge {
    const Test* test;
    Slip slip;
    /// Faults that explain it, if another rule pays for one.
    std::array<std::string_view, 2> excuses{};
    std::string_view pays_for{};  ///< the fault that it stands for in turn
    bool is_unproven = false;     ///< whether it is only a question if no other rule pays
  };

  /// The faults and the rules that some charge stands for, and that so may excuse another.
  static std::set<std::string_view> paid_for(std::span<const Charge> charges);

  /// Whether a test got far enough to earn its rule, although some slip in it was excused.
  [[nodiscard]] bool exercises_rule(const Test& test, bool shows_flow) const;
  [[nodiscard]] bool pays_for_playing_again(const Test& test) const;
  [[nodiscard]] Charge charge_in_playing_again(const Test& test, const Slip& slip) const;
  [[nodiscard]] Charge charge_for(const Test& test, const Slip& slip, const Slips& slips) const;
  [[nodiscard]] std::vector<Charge> charges_for(std::span<const Test> tests,
                                                const Slips& slips) const;

  const Assignment& assignment_;
  const Outline& outline_;
  const Rule* again_rule_ = nullptr;
};

}  // namespace aliquot::proctor
