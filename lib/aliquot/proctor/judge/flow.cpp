#include "aliquot/proctor/judge/flow.hpp"

#include <algorithm>

namespace aliquot::proctor {

Stage stage_of_fault(const PlayedGame& game, const Outline& outline) {
  if (!game.fault) {
    return Stage::none;
  }
  const auto [kind, index] = *game.fault;
  const Exchange& exchange = game.script[index];
  if (kind == Fault::Kind::accepted) {
    return Stage::bad_answer;
  }
  if (kind == Fault::Kind::went_on || (exchange.round > 0 && !game.began(exchange.round))) {
    return Stage::ending;
  }
  // A menu that should come again after a result is an offer too.
  const bool is_menu = !outline.has_rounds() && exchange.question == game.script.front().question &&
                       index > 0 && game.script[index - 1].reply.has_result() &&
                       kind == Fault::Kind::ended;
  if (!outline.is_again(exchange.question) && !is_menu) {
    return Stage::round;
  }
  // To offer again straight after a yes may be a round in which nothing is asked.
  return kind == Fault::Kind::refused && index + 1 < game.script.size() ? Stage::ending
                                                                        : Stage::offer;
}

bool reaches_subject(const PlayedGame& game, const Outline& outline) {
  for (std::size_t i = 0; i + 1 < game.script.size() && game.script[i].round == 0; ++i) {
    if (game.script[i].is_bad && !game.turn_of[i + 1]) {
      return false;
    }
  }
  return has_bad_answer(game.script) || game.began(1) ||
         (!outline.has_rounds() && game.turn_of.back());
}

bool validates(std::span<const Trial> trials, std::size_t question) {
  return std::ranges::any_of(trials, [&](const Trial& trial) {
    return std::ranges::any_of(
        trial.script, [&](const Exchange& e) { return e.is_bad && e.question == question; });
  });
}

}  // namespace aliquot::proctor
