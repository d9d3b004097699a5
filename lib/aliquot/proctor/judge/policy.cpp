#include "aliquot/proctor/judge/policy.hpp"

#include <algorithm>
#include <set>

#include "aliquot/proctor/judge/evidence.hpp"
#include "aliquot/proctor/judge/finding.hpp"

namespace aliquot::proctor {
namespace {

/// The rule that a slip's results are marked for, if they name one.
std::string_view owner_of(const Slip& slip) {
  for (const Piece& piece : slip.game->script[slip.exchange].reply.printed) {
    const bool is_in_words = !words_of(tokenise(piece.texts.front())).empty();
    if (piece.is_result && slip.kind == (is_in_words ? Slip::Kind::words : Slip::Kind::values)) {
      return piece.rule;
    }
  }
  return {};
}

/// Whether a game got as far as what it is about: an answer in place of each bad one in its first
/// round, or else a second round. Where there are no rounds, that is its last answer.
bool reaches_subject(const PlayedGame& game) {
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
    replay_rule_ = rule.id == again_rule ? &rule : replay_rule_;
  }
  if (replay_rule_ == nullptr && with_rounds.size() == 1) {
    replay_rule_ = *with_rounds.begin();
  }
}

bool Policy::is_about_flow(const Test& test) const {
  return test.rule == replay_rule_ || has_bad_answer(test.trial.script);
}

bool Policy::is_in_replay(const Slip& slip) const {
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
  return replay_rule_ != nullptr && game.has_fault(Fault::Kind::ended) && !game.broke_down() &&
         exchange.question == game.script[1].question &&
         game.script[slip.exchange - 1].reply.has_result();
}

bool Policy::validates_offer(const Test& test) const {
  return std::ranges::any_of(test.trial.script, [&](const Exchange& exchange) {
    return exchange.is_bad && outline_.is_again(exchange.question);
  });
}

bool Policy::pays_for_replay(const Test& test) const {
  return replay_rule_ != nullptr ? test.rule == replay_rule_ : test.trial.script.back().round > 0;
}

Policy::Charge Policy::charge_for(const Test& test, const Slip& slip, const Slips& slips) const {
  const PlayedGame& game = *slip.game;
  const bool fails_without_bad = !slips.in(test.without_bad_answers).empty();
  if (is_in_replay(slip)) {
    // To end or go on against the answer is playing again, unless a bad answer led to it.
    // To offer again straight after a yes may be a round in which nothing is asked.
    const bool is_about_offer =
        slip.kind == Slip::Kind::flow && game.began(slip.round()) &&
        (game.has_fault(Fault::Kind::refused) ? slip.exchange + 1 == game.script.size()
                                              : !game.has_fault(Fault::Kind::went_on));
    const bool is_own =
        pays_for_replay(test) || (validates_offer(test) && (is_about_offer || !fails_without_bad));
    return {&test, slip, is_own ? Cause::own : Cause::replay};
  }
  if (!is_about_flow(test) ||
      (slip.kind == Slip::Kind::flow && game.has_fault(Fault::Kind::accepted))) {
    return {&test, slip, Cause::own};
  }
  const auto alone = test.rounds_alone.find(slip.round());
  const std::vector<Slip> plain =
      alone == test.rounds_alone.end() ? std::vector{slip} : slips.in(alone->second);
  if (std::ranges::all_of(plain, [&](const Slip& other) { return is_in_replay(other); })) {
    const bool is_later = slip.round() > 0 && fails_without_bad && !pays_for_replay(test);
    return {&test, slip, is_later ? Cause::replay : Cause::own};
  }
  // A round that goes wrong in another way after a bad answer may have two faults.
  const bool is_alike =
      slip.kind == Slip::Kind::flow || std::ranges::any_of(plain, [&](const Slip& other) {
        return other.kind == Slip::Kind::flow ||
               slips.reading(*other.game, other.exchange).reply_form ==
                   slips.reading(game, slip.exchange).reply_form;
      });
  if (is_alike || !has_bad_answer(test.trial.script)) {
    return {&test, slip, Cause::plain_round};
  }
  return {&test, {slip.kind, Outcome::likely_right, &game, slip.exchange}, Cause::own};
}

/// Whether a rule has a slip in the results that are its own.
bool Policy::is_charged(std::string_view rule, std::span<const Charge> all) {
  return std::ranges::any_of(all, [&](const Charge& charge) {
    const std::string_view owner = charge.test->rule->id == rule ? owner_of(charge.slip) : "other";
    return charge.cause == Cause::own && (owner.empty() || owner == rule);
  });
}

bool Policy::is_paid_elsewhere(const Charge& charge, std::span<const Charge> all) const {
  const std::string_view owner = owner_of(charge.slip);
  if (charge.cause == Cause::own && (owner.empty() || owner == charge.test->rule->id)) {
    return false;
  }
  if (charge.cause == Cause::own) {
    return is_charged(owner, all);
  }
  return std::ranges::any_of(all, [&](const Charge& other) {
    if (charge.cause == Cause::plain_round) {
      return other.cause == Cause::own && !is_about_flow(*other.test);
    }
    // Where playing again works with other answers, the rule that checks those answers pays.
    return (other.cause == Cause::own && pays_for_replay(*other.test)) ||
           (validates_offer(*other.test) && !validates_offer(*charge.test) &&
            is_in_replay(other.slip));
  });
}

// To refuse a valid answer, in any game, fails the rule that validates that question.
void Policy::add_refusals(std::span<const Test> tests, std::vector<Charge>& charges) const {
  for (std::size_t i = 0, count = charges.size(); i < count; ++i) {
    const Slip slip = charges[i].slip;
    const Exchange& refused = slip.game->script[slip.exchange];
    if (slip.kind != Slip::Kind::flow || !slip.game->has_fault(Fault::Kind::refused) ||
        is_in_replay(slip) || refused.reply.is_optional() || refused.round > 0 ||
        charges[i].test->rule->is_hidden) {
      continue;
    }
    for (const Test& test : tests) {
      if (std::ranges::any_of(test.trial.script, [&](const Exchange& exchange) {
            return exchange.is_bad && exchange.question == refused.question;
          })) {
        charges.push_back({&test, slip, Cause::own});
      }
    }
  }
}

std::vector<Finding> Policy::judge(std::span<const Test> tests, const Slips& slips,
                                   bool shows_flow) const {
  std::vector<Charge> charges;
  for (const Test& test : tests) {
    for (const Slip& slip :
         test.rule->id == wording_rule ? std::vector<Slip>() : slips.in(test.trial)) {
      charges.push_back(charge_for(test, slip, slips));
    }
    if (test.trial.tactics.ends_last_line) {
      charges.push_back({&test,
                         {Slip::Kind::line_end, Outcome::likely_right, test.trial.game.get(),
                          test.trial.script.size() - 1},
                         Cause::own});
    }
  }
  if (assignment_.validates_whole_ranges) {
    add_refusals(tests, charges);
  }
  std::map<const Rule*, std::vector<Slip>> charged;
  std::map<const Rule*, std::vector<Slip>> excused;
  for (const Charge& charge : charges) {
    Slip slip = charge.slip;
    if (is_paid_elsewhere(charge, charges)) {
      excused[charge.test->rule].push_back(slip);
      continue;
    }
    if (charge.cause != Cause::own && !validates_offer(*charge.test)) {
      slip.outcome = std::min(slip.outcome, Outcome::likely_wrong);
    }
    if (std::ranges::any_of(charge.test->rule->follows,
                            [&](const std::string& id) { return is_charged(id, charges); })) {
      slip.outcome = Outcome::likely_right;
    }
    charged[charge.test->rule].push_back(slip);
  }

  std::vector<Finding> findings;
  for (const Rule& rule : assignment_.rules) {
    std::vector<const Trial*> trials;
    bool is_shown = excused[&rule].empty();
    for (const Test& test : tests) {
      if (const PlayedGame* game = test.trial.game.get(); test.rule == &rule) {
        trials.push_back(&test.trial);
        is_shown = is_shown ||
                   (game != nullptr && (!is_about_flow(test) ||
                                        (reaches_subject(*game) && (shows_flow || !game->fault))));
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
