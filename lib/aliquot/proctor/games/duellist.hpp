#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "aliquot/proctor/judge/transcript.hpp"
#include "aliquot/proctor/run/program.hpp"

namespace aliquot::proctor {

/// Half a round of factor.
struct Pick {
  int number;
  int guess;
};

/// The shoe's guess, and then yours.
struct DuelRound {
  Pick shoe;
  Pick you;
};

using Duel = std::vector<DuelRound>;

struct Points {
  double shoe = 0;
  double you = 0;

  bool operator==(const Points&) const = default;
};

// Even the quotients and remainders of these are above 9, so that none can pass for a score.
inline constexpr Pick hit{156, 13};
inline constexpr Pick miss{187, 25};

/// One answer a line, with `y` between the rounds and `n` at the end.
Answers answers_for(const Duel& duel);

/// The score by the rules.
Points points_for(const Duel& duel);

/// A student's game of factor, cut at its last question. The cut is where that game parts from
/// one that goes on for another round.
struct DuelOutput {
  DuelOutput(Program& program, const Duel& duel);

  const Run& run;
  Transcript rounds;  ///< up to the last "Keep playing?"
  Transcript ending;
};

/// Where a program prints the two scores, counting the digits that stand alone back from its
/// question.
class ScoreSlots {
 public:
  /// The slots that hold the right scores in all the duels, if there are any.
  static std::optional<ScoreSlots> learn(Program& program, const std::vector<Duel>& duels);

  /// The last two such digits, taken for the shoe's score and yours.
  ScoreSlots() = default;

  [[nodiscard]] std::optional<Points> read(Tokens rounds) const;

  /// Whether the words beside the scores give them to the right sides; nothing if they do not say.
  [[nodiscard]] std::optional<bool> is_labelled_rightly(Tokens rounds) const;

 private:
  ScoreSlots(std::size_t shoe, std::size_t you) : shoe_(shoe), you_(you) {}

  std::size_t shoe_ = 1;
  std::size_t you_ = 0;
};

}  // namespace aliquot::proctor
