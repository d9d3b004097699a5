#pragma once

#include <cstddef>
#include <functional>
#include <optional>

#include "aliquot/proctor/judge/grade.hpp"
#include "aliquot/proctor/judge/results.hpp"

namespace aliquot::proctor {

/// Whether a game's fault lies between rounds: at the offer of another, or straight after it.
bool is_between_rounds(const PlayedGame& game, const Outline& outline);

/// What one game shows about validation, or about playing again.
struct FlowCheck {
  std::optional<Finding> own_fault{};
  std::optional<Finding> shared_fault{};  ///< one that the same round has in a plain game too
};

struct FlowScope {
  std::size_t last_round;
  bool checks_offer;   ///< whether it counts that another round is offered, and good answers taken
  bool checks_ending;  ///< whether it counts that the game then goes on or ends

  /// Whether a round is right as a game of its own, without its bad answers.
  std::function<bool(std::size_t round)> is_right_alone;
};

/// Finds the first fault in asking again or playing again. A wrong result counts only if a bad
/// answer or an earlier round caused it.
FlowCheck check_flow(const PlayedGame& game, const RoundChecks& results, const Outline& outline,
                     const FlowScope& scope);

}  // namespace aliquot::proctor
