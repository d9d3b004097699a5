#include "aliquot/proctor/judge/finding.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "aliquot/proctor/judge/evidence.hpp"
#include "aliquot/proctor/judge/forms.hpp"

namespace aliquot::proctor {
namespace {

/// A rule with more kinds of doubtful reply than this cannot be settled by saying yes.
constexpr std::size_t most_questions = 100;

constexpr std::string_view needs_line_end =
    "is right only if the last line of its input has an end";

Finding describe(const Slip& slip, const Slips& slips, const Outline& outline) {
  if (slip.kind == Slip::Kind::line_end) {
    return {Verdict::review, std::string(needs_line_end)};
  }
  Finding finding =
      slip.kind == Slip::Kind::flow
          ? describe_fault(*slip.game, outline)
          : describe_reply(*slip.game, slip.exchange, slips.reading(*slip.game, slip.exchange).line,
                           slip.outcome);
  finding.verdict = slip.outcome == Outcome::likely_right ? Verdict::review : Verdict::fail;
  return finding;
}

/// A slip in the flow has the form of the fault and of the program's last words.
Form form_of(const Slip& slip, const Slips& slips, const Outline& outline) {
  const PlayedGame& game = *slip.game;
  const Reading& reading = slips.reading(game, slip.exchange);
  if (slip.kind == Slip::Kind::line_end) {
    return {"any reply", std::string(needs_line_end)};
  }
  if (slip.kind != Slip::Kind::flow && reading.outcome() != Outcome::right) {
    return {reading.expected_form, reading.reply_form};
  }
  const std::size_t turn = game.conversation.turns.size() - 1;
  const std::string due = game.has_fault(Fault::Kind::went_on) || !game.fault
                              ? "the end"
                              : outline.questions()[game.script[slip.exchange].question];
  return {as_form(fmt::format("{}{}",
                              game.has_fault(Fault::Kind::accepted)  ? "a refusal at "
                              : game.has_fault(Fault::Kind::refused) ? "no refusal at "
                                                                     : "",
                              due)),
          as_form(fmt::format("{}, then {}; it {}",
                              quote_prompt(game, turn - std::min<std::size_t>(turn, 1)),
                              quote_prompt(game, turn), game.conversation.ending()))};
}

Question question_for(const Slip& slip, const Form& form, const Finding& shown) {
  Question question{form,
                    false,
                    0,
                    shown.message,
                    shown.evidence,
                    answers_up_to(*slip.game, slip.exchange),
                    shown.evidence.expected,
                    shown.evidence.screen};
  if (slip.kind != Slip::Kind::flow) {
    question.model_reply = excerpt(expected_reply(*slip.game, slip.exchange).text());
    question.reply = excerpt(slip.game->reply(slip.exchange));
  }
  if (slip.kind == Slip::Kind::line_end || slip.kind == Slip::Kind::flow) {
    question.evidence.ending = "it " + shown.message;
  }
  return question;
}

/// How many results there are, and how many of them are right.
struct Tally {
  int right = 0;
  int all = 0;
  std::size_t rounds = 0;
  std::vector<std::string> missed;     ///< the results of the wrong rounds
  std::map<std::string, int> by_lone;  ///< how many rounds have each result as their only one
};

void add_round(
    Tally& tally, const Trial& trial, std::size_t round,
    const std::multimap<std::pair<const PlayedGame*, std::size_t>, const Slip*>& by_round,
    const Slips& slips) {
  const Script& script = trial.game ? trial.game->script : trial.script;
  const auto [first, last] = by_round.equal_range({trial.game.get(), round});
  std::string results;
  int count = 0;
  for (const Exchange& exchange : exchanges_in(script, round)) {
    const auto i = static_cast<std::size_t>(&exchange - script.data());
    const Reading read = trial.game ? slips.reading(*trial.game, i) : Reading();
    const bool is_lost = !trial.game || (!trial.game->is_one_reply && !trial.game->reply_turn[i]);
    const auto marked = std::ranges::count_if(exchange.reply.printed, &Piece::is_result);
    const int all = is_lost ? static_cast<int>(marked) : static_cast<int>(read.results);
    const bool is_charged = std::any_of(first, last, [&](const auto& slip) {
      return slip.second->exchange == i && slip.second->outcome != Outcome::likely_right;
    });
    count += all;
    tally.right += is_lost ? 0
                   : is_charged
                       ? std::min(static_cast<int>(read.right_results), std::max(all - 1, 0))
                       : all;
    results += results_of(exchange.reply);
  }
  tally.all += count;
  ++tally.rounds;
  tally.by_lone[results] += count == 1 ? 1 : 0;
  if (!trial.game || std::any_of(first, last, [](const auto& slip) {
        return slip.second->outcome != Outcome::likely_right;
      })) {
    tally.missed.push_back(results);
  }
}

// Where a round has one result, the rounds that one constant reply would get right earn nothing.
void count_results(Finding& finding, std::span<const Trial* const> trials,
                   std::span<const Slip> charged, const Slips& slips) {
  constexpr std::size_t most_named = 25;
  std::multimap<std::pair<const PlayedGame*, std::size_t>, const Slip*> by_round;
  for (const Slip& slip : charged) {
    by_round.emplace(std::pair(slip.game, slip.round()), &slip);
  }
  Tally tally;
  for (const Trial* trial : trials) {
    for (std::size_t round = 0; round <= trial->script.back().round; ++round) {
      add_round(tally, *trial, trial->joined_as.value_or(round), by_round, slips);
    }
  }
  const int by_constant =
      std::ranges::max_element(tally.by_lone, {}, [](const auto& n) { return n.second; })->second;
  finding.results_possible = tally.all - by_constant;
  finding.results_earned = tally.right - by_constant;
  if (tally.rounds > 1 && !tally.missed.empty()) {
    finding.message +=
        fmt::format("; {} of {} rounds right", tally.rounds - tally.missed.size(), tally.rounds);
  }
  if (by_constant == 1 && tally.missed.size() > 1 && tally.missed.size() <= most_named &&
      tally.rounds > most_named) {
    std::ranges::sort(tally.missed, {},
                      [](const std::string& s) { return std::pair(s.size(), s); });
    finding.message += fmt::format(", missing {}", fmt::join(tally.missed, ", "));
  }
}

}  // namespace

Finding finding_for(std::span<const Trial* const> trials, std::span<const Slip> charged,
                    const Slips& slips, const Outline& outline) {
  const bool was_cut_short = std::ranges::any_of(trials, [](const Trial* t) { return !t->game; });
  if (charged.empty()) {
    return was_cut_short ? Finding{Verdict::review, "hangs too often for all its games to be tried"}
                         : Finding();
  }
  const Slip worst = std::ranges::max(charged, {}, &Slip::outcome);
  Finding finding = describe(worst, slips, outline);
  bool is_complete = !was_cut_short;
  for (const Slip& slip : charged) {
    if (slip.outcome == Outcome::wrong) {
      continue;
    }
    const Form form = form_of(slip, slips, outline);
    auto question = std::ranges::find(finding.questions, form, &Question::form);
    if (question == finding.questions.end()) {
      if (finding.questions.size() == most_questions) {
        is_complete = false;
        break;
      }
      question = finding.questions.insert(question,
                                          question_for(slip, form, describe(slip, slips, outline)));
    }
    const Reading& read = slips.reading(*slip.game, slip.exchange);
    question->leans_to_fail = question->leans_to_fail || slip.outcome == Outcome::likely_wrong;
    question->results += static_cast<int>(read.results - read.right_results);
  }
  finding.rests_on_questions = worst.outcome != Outcome::wrong;
  finding.has_more_questions = !is_complete;
  // Rules about bad answers and playing again are all or nothing.
  if (std::ranges::none_of(trials, [](const Trial* t) { return has_bad_answer(t->script); })) {
    count_results(finding, trials, charged, slips);
  }
  return finding;
}

}  // namespace aliquot::proctor
