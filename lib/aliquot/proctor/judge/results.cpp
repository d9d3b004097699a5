#include "aliquot/proctor/judge/results.hpp"

#include <vector>

#include "aliquot/proctor/judge/sample.hpp"

namespace aliquot::proctor {
namespace {

/// Whether a game has a reply to judge for this exchange.
bool has_reply(const PlayedGame& game, std::size_t exchange) {
  const std::optional<std::size_t> turn = game.reply_turn(exchange);
  const std::size_t round = game.script[exchange].round;
  const bool took_bad_answer = game.fault && game.fault->kind == Fault::Kind::accepted &&
                               game.fault->exchange <= exchange &&
                               game.script[game.fault->exchange].round == round;
  // To say nothing may be right, but not by crashing.
  const bool died_here = game.broke_down() && !game.began(round + 1) &&
                         (game.fault || turn == game.conversation.turns.size() - 1);
  return turn && !took_bad_answer && !(died_here && game.script[exchange].reply.is_optional());
}

}  // namespace

RoundChecks check_results(std::span<const RoundRef> rounds) {
  RoundChecks checks;
  const auto keep_worst = [&](const RoundRef& round, Outcome outcome, std::size_t exchange,
                              std::string line) {
    RoundCheck& check = checks[round];
    if (outcome > check.outcome || (outcome == check.outcome && exchange < check.exchange)) {
      check = {outcome, exchange, std::move(line), check.needs_result};
    }
  };

  std::map<std::size_t, std::vector<Sample>> samples;  // by question
  std::map<std::size_t, std::vector<std::pair<RoundRef, std::size_t>>> sources;
  for (const RoundRef& round : rounds) {
    const PlayedGame& game = *round.first;
    RoundCheck& check = checks[round];
    for (std::size_t i = 0; i < game.script.size(); ++i) {
      const Exchange& exchange = game.script[i];
      if (exchange.round != round.second || !exchange.reply.has_result()) {
        continue;
      }
      check.needs_result = check.needs_result || !exchange.reply.is_optional();
      if (has_reply(game, i)) {
        samples[exchange.question].emplace_back(game, i);
        sources[exchange.question].emplace_back(round, i);
      } else {
        keep_worst(round, Outcome::wrong, i, "");
      }
    }
  }

  for (auto& [question, replies] : samples) {
    check_lists(replies);
    check_numbers(replies);
    check_phrases(replies);
    for (std::size_t i = 0; i < replies.size(); ++i) {
      const Sample& reply = replies[i];
      keep_worst(sources[question][i].first, reply.outcome, sources[question][i].second,
                 reply.line ? text_of(reply.lines[*reply.line], reply.text) : "");
    }
  }
  return checks;
}

}  // namespace aliquot::proctor
