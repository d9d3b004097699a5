#include "aliquot/proctor/judge/results.hpp"

#include <vector>

#include "aliquot/proctor/judge/sample.hpp"

namespace aliquot::proctor {
namespace {

/// Whether a game has a reply to judge for this exchange.
bool has_reply(const PlayedGame& game, std::size_t exchange) {
  const std::optional<std::size_t> turn = game.reply_turn(exchange);
  const std::size_t round = game.script[exchange].round;
  const bool took_bad_answer = game.has_fault(Fault::Kind::accepted) &&
                               game.fault->exchange <= exchange &&
                               game.script[game.fault->exchange].round == round;
  // To say nothing may be right, but not by crashing.
  const bool died_here = game.broke_down() && !game.began(round + 1) &&
                         (game.fault || turn == game.conversation.turns.size() - 1);
  return turn && !took_bad_answer && !(died_here && game.script[exchange].reply.is_optional());
}

}  // namespace

void RoundCheck::keep_worse(RoundCheck other) {
  if (other.outcome > outcome || (other.outcome == outcome && other.exchange < exchange)) {
    *this = std::move(other);
  }
}

RoundChecks check_results(std::span<const RoundRef> rounds) {
  RoundChecks checks;
  std::map<std::size_t, std::vector<Sample>> by_question;
  for (const auto& [game, round] : rounds) {
    RoundCheck& check = checks[{game, round}];
    for (std::size_t i = 0; i < game->script.size(); ++i) {
      const Exchange& exchange = game->script[i];
      if (exchange.round != round || !exchange.reply.has_result()) {
        continue;
      }
      if (has_reply(*game, i)) {
        by_question[exchange.question].emplace_back(*game, i, check);
      } else {
        check.keep_worse({Outcome::wrong, i});
      }
    }
  }
  for (auto& [question, samples] : by_question) {
    check_lists(samples);
    check_numbers(samples);
    check_phrases(samples);
    check_messages(samples);
  }
  return checks;
}

}  // namespace aliquot::proctor
