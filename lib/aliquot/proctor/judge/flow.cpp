#include "aliquot/proctor/judge/flow.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "aliquot/io/quoting.hpp"
#include "aliquot/proctor/judge/evidence.hpp"

namespace aliquot::proctor {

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
    const bool broke_off = fault != nullptr && !is_between_rounds(game, outline);
    const RoundCheck result =
        round == 0 || game.began(round) ? results.at({&game, round}) : RoundCheck{};
    if (fault != nullptr && fault->kind == Fault::Kind::accepted) {
      return {describe_fault(game, outline)};
    }
    if (result.is_wrong() || broke_off) {
      Finding found = result.is_wrong() ? describe_result(game, result, outline)
                                        : describe_fault(game, outline);
      const auto bad = std::ranges::find_if(
          game.script, [&](const Exchange& e) { return e.is_bad && e.round == round; });
      if ((round > 0 || bad != game.script.end()) && scope.is_right_alone(round)) {
        if (bad != game.script.end() && !broke_off && !outline.is_again(bad->question)) {
          found.message = fmt::format("refuses {}, but then loses the next answer: it {}",
                                      printable(bad->answer.front()), found.message);
        }
        return {std::move(found)};
      }
      check.shared_fault = check.shared_fault.value_or(found);
      if (broke_off || (fault != nullptr && game.broke_down())) {
        break;
      }
    }
    if (fault != nullptr) {
      // To offer again straight after a yes may be a round in which nothing is asked.
      const bool follows_offer =
          fault->kind == Fault::Kind::went_on ||
          (fault->kind == Fault::Kind::refused && fault->exchange + 1 < game.script.size());
      const bool is_at_offer =
          outline.is_again(game.script[fault->exchange].question) && !follows_offer;
      return (is_at_offer ? scope.checks_offer : scope.checks_ending)
                 ? FlowCheck{describe_fault(game, outline)}
                 : check;
    }
  }
  return check;
}

}  // namespace aliquot::proctor
