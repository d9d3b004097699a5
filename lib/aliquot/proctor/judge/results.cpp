#include "aliquot/proctor/judge/results.hpp"

#include <algorithm>

#include "aliquot/proctor/judge/lists.hpp"

namespace aliquot::proctor {
namespace {

std::vector<std::size_t> exchanges_with_results(RoundRef ref) {
  std::vector<std::size_t> found;
  for (std::size_t i = 0; i < ref.game->script.size(); ++i) {
    if (ref.game->script[i].round == ref.round && ref.game->script[i].reply.has_result()) {
      found.push_back(i);
    }
  }
  return found;
}

bool took_bad_answer(RoundRef ref) {
  const std::optional<Fault>& fault = ref.game->fault;
  return fault && fault->kind == Fault::Kind::accepted &&
         ref.game->script[fault->exchange].round == ref.round &&
         fault->exchange <= exchanges_with_results(ref).back();
}

}  // namespace

ResultCheck::Replies::Replies(const std::vector<const Sample*>& samples)
    : are_lists(proctor::are_lists(samples)),
      numbers(are_lists ? std::vector<const Sample*>() : samples) {
  std::vector<const Sample*> having = samples;
  for (const Sample* sample : samples) {
    if (sample->marked.size() >
        (sample->word_results.size() == 1 ? sample->word_results[0].phrases[0].size() : 0)) {
      for (const Token& token : sample->marked) {
        list_items.push_back(token.text);
      }
    }
  }
  while (std::erase_if(having,
                       [&](const Sample* s) { return s->word_results.size() <= phrases.size(); }),
         !having.empty() && phrases.size() < 4) {
    phrases.emplace_back(having, phrases.size());
  }
}

Check ResultCheck::Replies::check(const Sample& sample) const {
  // Among lists, a lone phrase such as "no primes" is an ordinary result.
  if (are_lists && (sample.word_results.size() != 1 || !sample.number_results.empty() ||
                    sample.marked.front().kind == Token::Kind::drawing)) {
    return check_list(sample, list_items);
  }
  std::vector<Check> checks{sample.number_results.empty() ? numbers.check_none(sample) : Check{}};
  for (const NumberResult& result : sample.number_results) {
    checks.push_back(numbers.check(sample, result));
  }
  for (std::size_t i = 0; i < std::min(sample.word_results.size(), phrases.size()); ++i) {
    checks.push_back(phrases[i].check(sample));
  }
  return std::ranges::max(checks, {}, &Check::outcome);
}

ResultCheck::ResultCheck(std::span<const RoundRef> rounds) {
  std::map<std::size_t, std::vector<const Sample*>> by_question;
  for (const RoundRef ref : rounds) {
    for (const std::size_t exchange : exchanges_with_results(ref)) {
      if (ref.game->reply_turn(exchange) && !took_bad_answer(ref)) {
        const Sample& sample = samples_.emplace_back(*ref.game, exchange);
        by_question[sample.question].push_back(&sample);
      }
    }
  }
  for (const auto& [question, samples] : by_question) {
    replies_.emplace(question, Replies(samples));
  }
}

RoundCheck ResultCheck::check(RoundRef ref) const {
  const PlayedGame& game = *ref.game;
  RoundCheck worst;
  bool has_result = false;
  for (const std::size_t exchange : exchanges_with_results(ref)) {
    const bool optional = game.script[exchange].reply.is_optional();
    has_result = has_result || !optional;
    const std::optional<std::size_t> turn = game.reply_turn(exchange);
    RoundCheck found{Outcome::wrong, exchange, "", turn.has_value()};
    // To say nothing may be right, but not by crashing.
    const bool died_here = game.broke_down() && !game.began(ref.round + 1) && game.fault;
    if (turn && !(optional && died_here)) {
      const Sample sample(game, exchange);
      const auto replies = replies_.find(sample.question);
      const Check check = replies != replies_.end() ? replies->second.check(sample)
                                                    : Replies({&sample}).check(sample);
      found.outcome = check.outcome;
      found.line = check.line ? text_of(sample.lines[*check.line], game.reply(exchange)) : "";
    }
    worst = found.outcome > worst.outcome ? found : worst;
  }
  worst.has_result = has_result;
  return worst;
}

}  // namespace aliquot::proctor
