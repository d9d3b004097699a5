#pragma once

#include <map>
#include <set>
#include <span>
#include <vector>

#include "aliquot/proctor/judge/reading.hpp"
#include "aliquot/proctor/player/program.hpp"

namespace aliquot::proctor {

/// One of a rule's examples as it was played, with the simpler games that tell where a slip in it
/// comes from.
struct Test {
  const Rule* rule;
  Trial trial;
  std::map<std::size_t, Trial> rounds_alone{};  ///< by round: each as a plain game
};

/// One place where a game is not known to be right.
struct Slip {
  enum class Kind {
    values,    ///< in a reply
    words,     ///< in a reply
    flow,      ///< the game's fault
    crash,     ///< after the last answer
    line_end,  ///< it is right only if the last line of its input has an end
  };

  Kind kind;
  Outcome outcome;
  const PlayedGame* game;
  std::size_t exchange;

  [[nodiscard]] std::size_t round() const { return game->script[exchange].round; }
};

/// Finds the slips in a program's games, and how far each is proven.
///
/// The player had to guess which prompt is which question. A guess is confirmed where the prompt is
/// the model's, or where it has led to a right result. A slip that rests on any other guess is only
/// a question; and so is each slip of a program in its own words that gets next to nothing right,
/// since it may only have asked in another order.
class Slips {
 public:
  Slips(const Outline& outline, const PlayedGame& first_game, const Games& games);

  /// In the order of play. Empty for a trial whose game was not read.
  [[nodiscard]] std::vector<Slip> in(const Trial& trial) const;

  [[nodiscard]] const Reading& reading(const PlayedGame& game, std::size_t exchange) const {
    return readings_.at(&game)[exchange];
  }

  /// Whether the program has shown, by its words or its results, that it got the answers as meant.
  [[nodiscard]] bool are_prompts_known() const { return are_prompts_known_; }

 private:
  using Prompt = std::pair<Words, std::size_t>;  ///< its words, and the question

  void confirm(const PlayedGame& game);
  [[nodiscard]] std::size_t guesses_in(const PlayedGame& game) const;
  [[nodiscard]] Outcome outcome_of(const Fault& fault, const PlayedGame& game) const;
  [[nodiscard]] std::vector<Slip> find_slips(const PlayedGame& game) const;

  const Outline& outline_;
  bool asks_after_offer_;  ///< Then either prompt may be the offer of another round.
  Readings readings_;
  std::set<Prompt> confirmed_;
  std::set<Words> confirmed_lines_{Words()};
  bool are_prompts_known_ = false;
  bool always_crashes_ = true;  ///< A crash at the end of every game depends on no answer.
  std::map<const PlayedGame*, std::vector<Slip>> slips_;
};

}  // namespace aliquot::proctor
