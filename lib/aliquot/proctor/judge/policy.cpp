#include "aliquot/proctor/judge/policy.hpp"

#include <algorithm>
#include <set>

#include "aliquot/proctor/judge/evidence.hpp"
#include "aliquot/proctor/judge/finding.hpp"

namespace aliquot::proctor {
namespace {

// Besides the rules' own names, these are the faults that a slip may be put down to.
constexpr std::string_view plain_round = "a plain round";
constexpr std::string_view playing_again = "playing again";
constexpr std::string_view answer_to_offer = "the answer to the offer of a round";

/// The other rule that a slip's results are marked for, if any.
std::string_view owner_of(const Slip& slip, const Rule& rule) {
  for (const Piece& piece : slip.game->script[slip.exchange].reply.printed) {
    if (!piece.rule.empty() &&
        slip.kind == (piece.texts.size() > 1 ? Slip::Kind::words : Slip::Kind::values)) {
      return piece.rule == rule.id ? std::string_view() : piece.rule;
    }
  }
  return {};
}

bool validates(std::span<const Exchange> script,
               const std::function<bool(std::size_t)>& is_question) {
  return std::ranges::any_of(
      script, [&](const Exchange& e) { return e.is_bad && is_question(e.question); });
}

/// Whether a game got as far as what it is about: an answer in place of each bad one in its first
/// round, or else a second round. Where there are no rounds, that is its last answer.
bool reaches_what_it_tests(const PlayedGame& game) {
  for (std::size_t i = 0; i + 1 < game.script.size() && game.script[i].round == 0; ++i) {
    if (game.script[i].is_bad && !game.turn_after[i + 1]) {
      return false;
    }
  }
  return has_bad_answer(game.script) || game.began(1) || game.turn_after.back();
}

}  // namespace

Policy::Policy(const Assignment& assignment, const Outline& outline)
    : assignment_(assignment), outline_(outline) {
  std::set<const Rule*> with_rounds;
  for (const Rule& rule : assignment.rules) {
    for (const Example& example : rule.examples) {
      if (rule.id != wording_rule && outline.script_for(example).back().round > 0) {
        with_rounds.insert(&rule);
      }
    }
    again_rule_ = rule.id == again_rule ? &rule : again_rule_;
  }
  if (again_rule_ == nullptr && with_rounds.size() == 1) {
    again_rule_ = *with_rounds.begin();
  }
}

bool Policy::is_about_flow(const Test& test) const {
  return test.rule == again_rule_ || has_bad_answer(test.trial.script);
}

bool Policy::is_in_playing_again(const Slip& slip) const {
  const PlayedGame& game = *slip.game;
  const Exchange& exchange = game.script[slip.exchange];
  if (!game.fault || game.has_fault(Fault::Kind::accepted)) {
    return false;
  }
  if (slip.kind != Slip::Kind::flow) {
    // The reply to an answer that was not obeyed cannot be the model's.
    return outline_.is_again(exchange.question) && !game.began(exchange.round + 1);
  }
  if (outline_.has_rounds()) {
    return outline_.is_again(exchange.question) || !game.began(exchange.round);
  }
  // A menu that should come again after a result is an offer too.
  return again_rule_ != nullptr && game.has_fault(Fault::Kind::ended) && !game.broke_down() &&
         exchange.question == game.script[1].question &&
         game.script[slip.exchange - 1].reply.has_result();
}

bool Policy::pays_for_playing_again(const Test& test) const {
  return again_rule_ != nullptr ? test.rule == again_rule_ : test.trial.script.back().round > 0;
}

// A rule that tests bad answers to "Another?" pays if that prompt is missing, or the last "no" is
// refused. Its other slips in playing again are excused if the rule for playing again pays.
Policy::Charge Policy::charge_in_playing_again(const Test& test, const Slip& slip) const {
  const PlayedGame& game = *slip.game;
  if (pays_for_playing_again(test)) {
    return {&test, slip, {}, playing_again};
  }
  if (!validates(game.script, [&](std::size_t question) { return outline_.is_again(question); })) {
    return {&test, slip, {playing_again, answer_to_offer}, {}, true};
  }
  const bool is_about_offer =
      game.has_fault(Fault::Kind::refused)
          ? slip.exchange + 1 == game.script.size()
          : !game.has_fault(Fault::Kind::went_on) && !game.turn_after[game.fault->exchange] &&
                outline_.is_again(game.script[game.fault->exchange].question);
  return {&test, slip, {is_about_offer ? "" : playing_again}, answer_to_offer};
}

Policy::Charge Policy::charge_for(const Test& test, const Slip& slip, const Slips& slips) const {
  if (is_in_playing_again(slip)) {
    return charge_in_playing_again(test, slip);
  }
  if (const std::string_view owner = owner_of(slip, *test.rule);
      !is_about_flow(test) || !owner.empty()) {
    return {&test, slip, {owner}, plain_round};
  }
  if (slip.kind == Slip::Kind::flow && slip.game->has_fault(Fault::Kind::accepted)) {
    return {&test, slip};
  }
  const auto alone = test.rounds_alone.find(slip.round());
  std::vector<Slip> plain = alone == test.rounds_alone.end() || !alone->second.game
                                ? std::vector{slip}
                                : slips.in(alone->second);
  std::erase_if(plain, [&](const Slip& other) { return is_in_playing_again(other); });
  const bool has_bad =
      validates(exchanges_in(slip.game->script, slip.round()), [](std::size_t) { return true; });
  if (plain.empty()) {
    return has_bad                        ? Charge{&test, slip}
           : pays_for_playing_again(test) ? Charge{&test, slip, {}, playing_again}
                                          : Charge{&test, slip, {playing_again}, {}, true};
  }
  // A round that goes wrong in another way after a bad answer may have two faults.
  const bool is_alike = !has_bad || std::ranges::any_of(plain, [&](const Slip& other) {
    return slip.kind == Slip::Kind::flow || other.kind == Slip::Kind::flow ||
           slips.reading(*other.game, other.exchange).form ==
               slips.reading(*slip.game, slip.exchange).form;
  });
  return is_alike ? Charge{&test, slip, {plain_round}, {}, true}
                  : Charge{&test, {slip.kind, Outcome::likely_right, slip.game, slip.exchange}};
}

std::vector<Policy::Charge> Policy::charges_for(std::span<const Test> tests,
                                                const Slips& slips) const {
  std::vector<Charge> charges;
  for (const Test& test : tests) {
    if (const PlayedGame* const game = test.trial.game.get(); test.trial.tactics.ends_last_line) {
      charges.push_back(
          {&test, {Slip::Kind::line_end, Outcome::likely_right, game, game->script.size() - 1}});
    }
    for (const Slip& slip : slips.in(test.trial)) {
      charges.push_back(charge_for(test, slip, slips));
      const Exchange& exchange = slip.game->script[slip.exchange];
      const bool refuses_valid =
          slip.kind == Slip::Kind::flow && slip.game->has_fault(Fault::Kind::refused) &&
          !is_in_playing_again(slip) && !exchange.reply.is_optional() && exchange.round == 0;
      if (!refuses_valid || !assignment_.validates_whole_ranges || test.rule->is_hidden) {
        continue;
      }
      for (const Test& other : tests) {
        if (validates(other.trial.script, [&](std::size_t q) { return q == exchange.question; })) {
          charges.push_back({&other, slip});
        }
      }
    }
  }
  return charges;
}

std::set<std::string_view> Policy::paid_for(std::span<const Charge> charges) {
  std::set<std::string_view> paid;
  for (const Charge& charge : charges) {
    paid.insert(charge.pays_for);
    if (charge.excuses[0].empty()) {
      paid.insert(charge.test->rule->id);
    }
  }
  return paid;
}

bool Policy::exercises_rule(const Test& test, bool shows_flow) const {
  const PlayedGame* const game = test.trial.game.get();
  return !is_about_flow(test) || (game != nullptr && reaches_what_it_tests(*game) &&
                                  (shows_flow || !(game->fault || game->is_one_reply)));
}

std::vector<Finding> Policy::judge(std::span<const Test> tests, const Slips& slips,
                                   bool shows_flow) const {
  const std::vector<Charge> charges = charges_for(tests, slips);
  const std::set<std::string_view> paid = paid_for(charges);
  const auto is_paid = [&](std::string_view fault) {
    return !fault.empty() && paid.contains(fault);
  };
  std::map<const Rule*, std::vector<Slip>> charged;
  std::map<const Rule*, std::vector<Slip>> excused;
  for (const Charge& charge : charges) {
    const Rule* const rule = charge.test->rule;
    const bool is_excused = std::ranges::any_of(charge.excuses, is_paid);
    Outcome& outcome = (is_excused ? excused : charged)[rule].emplace_back(charge.slip).outcome;
    outcome = std::min(outcome, std::ranges::any_of(rule->follows, is_paid) ? Outcome::likely_right
                                : charge.is_unproven && !is_excused         ? Outcome::likely_wrong
                                                                            : Outcome::wrong);
  }

  std::vector<Finding> findings;
  for (const Rule& rule : assignment_.rules) {
    std::vector<const Trial*> trials;
    bool is_shown = excused[&rule].empty();
    for (const Test& test : tests) {
      if (test.rule == &rule) {
        trials.push_back(&test.trial);
        is_shown = is_shown || exercises_rule(test, shows_flow);
      }
    }
    Finding& finding = findings.emplace_back(finding_for(trials, charged[&rule], slips, outline_));
    if (!is_shown && finding.keeps_points()) {
      finding = finding_for(trials, excused[&rule], slips, outline_);
      finding =
          finding.rests_on_questions ? finding : blocked_until("it gets through a plain round");
    }
  }
  return findings;
}

}  // namespace aliquot::proctor
