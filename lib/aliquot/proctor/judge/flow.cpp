#include "aliquot/proctor/judge/flow.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "aliquot/io/quoting.hpp"
#include "aliquot/proctor/judge/evidence.hpp"

namespace aliquot::proctor {
namespace {

/// The first bad answer of a round, or null.
const Exchange* bad_answer_in(const Script& script, std::size_t round) {
  const auto bad =
      std::ranges::find_if(script, [&](const Exchange& e) { return e.is_bad && e.round == round; });
  return bad == script.end() ? nullptr : &*bad;
}

/// Whether the scope covers a fault that lies between rounds.
bool covers(const FlowScope& scope, const Fault& fault, const Script& script,
            const Outline& outline) {
  // To offer again straight after a yes may be a round in which nothing is asked.
  const bool follows_offer =
      fault.kind == Fault::Kind::went_on ||
      (fault.kind == Fault::Kind::refused && fault.exchange + 1 < script.size());
  const bool is_at_offer = outline.is_again(script[fault.exchange].question) && !follows_offer;
  return is_at_offer ? scope.checks_offer : scope.checks_ending;
}

/// What a round has wrong, if anything: a result, or a fault before the round's end. It is the
/// flow's own if the round is right as a plain game.
FlowCheck check_round(const PlayedGame& game, std::size_t round, bool broke_off,
                      const RoundChecks& results, const Outline& outline, const FlowScope& scope) {
  const RoundCheck result =
      round == 0 || game.began(round) ? results.at({&game, round}) : RoundCheck{};
  if (!result.is_wrong() && !broke_off) {
    return {};
  }
  Finding found =
      result.is_wrong() ? describe_result(game, result, outline) : describe_fault(game, outline);
  const Exchange* const bad = bad_answer_in(game.script, round);
  if ((round == 0 && bad == nullptr) || !scope.is_right_alone(round)) {
    return {.shared_fault = std::move(found)};
  }
  if (bad != nullptr && !broke_off && !outline.is_again(bad->question)) {
    found.message = fmt::format("refuses {}, but then loses the next answer: it {}",
                                printable(bad->answer.front()), found.message);
  }
  return {.own_fault = std::move(found)};
}

}  // namespace

bool is_between_rounds(const PlayedGame& game, const Outline& outline) {
  if (!game.fault) {
    return false;
  }
  const Exchange& exchange = game.script[game.fault->exchange];
  return game.fault->kind == Fault::Kind::went_on || outline.is_again(exchange.question) ||
         (exchange.round > 0 && !game.began(exchange.round));
}

FlowCheck check_flow(const PlayedGame& game, const RoundChecks& results, const Outline& outline,
                     const FlowScope& scope) {
  FlowCheck check;
  for (std::size_t round = 0; round <= scope.last_round; ++round) {
    const Fault* const fault =
        game.fault && game.script[game.fault->exchange].round == round ? &*game.fault : nullptr;
    if (fault != nullptr && fault->kind == Fault::Kind::accepted) {
      return {describe_fault(game, outline)};
    }
    const bool broke_off = fault != nullptr && !is_between_rounds(game, outline);
    FlowCheck found = check_round(game, round, broke_off, results, outline, scope);
    if (found.own_fault) {
      return found;
    }
    if (!check.shared_fault) {
      check.shared_fault = found.shared_fault;
    }
    if (fault != nullptr) {
      const bool is_explained = found.shared_fault && (broke_off || game.broke_down());
      return !is_explained && covers(scope, *fault, game.script, outline)
                 ? FlowCheck{describe_fault(game, outline)}
                 : check;
    }
  }
  return check;
}

}  // namespace aliquot::proctor
