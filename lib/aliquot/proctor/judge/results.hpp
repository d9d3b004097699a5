#pragma once

#include <map>
#include <span>
#include <string>

#include "aliquot/proctor/player/game.hpp"

namespace aliquot::proctor {

/// From best to worst.
enum class Outcome {
  right,
  unsure,    ///< each result has words of its own, but proctor cannot tell which means which
  unproven,  ///< the program says the same whatever the answers
  wrong,
};

/// The worst outcome among a round's results, and where it first shows.
struct RoundCheck {
  Outcome outcome = Outcome::right;
  std::size_t exchange = 0;
  std::string line{};  ///< of the reply; empty if none stands out

  [[nodiscard]] bool is_wrong() const { return outcome > Outcome::unsure; }
  void keep_worse(RoundCheck other);
};

using RoundChecks = std::map<RoundRef, RoundCheck>;

/// Checks the results of all these rounds together, since how a program usually replies shows how
/// to read each reply.
RoundChecks check_results(std::span<const RoundRef> rounds);

}  // namespace aliquot::proctor
