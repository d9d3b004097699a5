#include "aliquot/proctor/judge/finding.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "aliquot/proctor/judge/evidence.hpp"
#include "aliquot/proctor/judge/questions.hpp"

namespace aliquot::proctor {
namespace {

/// A round's results: as text, how many there are, and how many are wrong or were never reached.
struct Round {
  std::string text;
  int results = 0;
  int wrong = 0;
  bool is_missed = false;
};

using Places = std::set<std::pair<const PlayedGame*, std::size_t>>;  ///< games, and exchanges

Round tally(const PlayedGame& game, std::size_t number, const Places& lost, const Slips& slips) {
  Round round;
  for (const Exchange& exchange : exchanges_in(game.script, number)) {
    const auto i = static_cast<std::size_t>(&exchange - game.script.data());
    const Reading& read = slips.reading(game, i);
    const auto unreached = game.is_one_reply || game.reply_turn[i]
                               ? 0
                               : std::ranges::count_if(exchange.reply.printed, &Piece::is_result);
    round.text += results_of(exchange.reply);
    round.results += static_cast<int>(read.results) + static_cast<int>(unreached);
    round.wrong += static_cast<int>(lost.contains({&game, i}) ? read.wrong_results() : 0) +
                   static_cast<int>(unreached);
    round.is_missed = round.is_missed || lost.contains({&game, i});
  }
  return round;
}

// Where a round has one result, the rounds that one constant reply would get right earn nothing.
void count_results(Finding& finding, std::span<const Trial* const> trials, const Places& lost,
                   const Slips& slips) {
  constexpr std::size_t most_named = 25;
  std::size_t rounds = 0;
  std::vector<std::string> missed;
  std::map<std::string, int> lone_results;
  int by_constant = 0;
  for (const Trial* trial : trials) {
    for (std::size_t i = 0; i <= trial->script.back().round; ++i, ++rounds) {
      const Round round = trial->game
                              ? tally(*trial->game, trial->joined_as.value_or(i), lost, slips)
                              : Round{"", 1, 1, true};
      finding.results_possible += round.results;
      finding.results_earned += round.results - round.wrong;
      by_constant =
          std::max(by_constant, round.results == 1 && trial->game ? ++lone_results[round.text] : 0);
      if (round.is_missed) {
        missed.push_back(round.text);
      }
    }
  }
  finding.results_possible -= by_constant;
  finding.results_earned -= by_constant;
  if (rounds > 1 && !missed.empty()) {
    finding.message += fmt::format("; {} of {} rounds right", rounds - missed.size(), rounds);
  }
  if (by_constant == 1 && missed.size() > 1 && missed.size() <= most_named && rounds > most_named) {
    std::ranges::sort(missed, {}, [](const std::string& s) { return std::pair(s.size(), s); });
    finding.message += fmt::format(", missing {}", fmt::join(missed, ", "));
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
  Finding finding = describe_slip(worst, slips, outline);
  finding.rests_on_questions = worst.outcome != Outcome::wrong;
  finding.has_more_questions = was_cut_short;
  add_questions(finding, charged, slips, outline);
  Places lost;
  for (const Slip& slip : charged) {
    lost.emplace(slip.outcome == Outcome::likely_right ? nullptr : slip.game, slip.exchange);
  }
  // A rule about bad answers is all or nothing.
  if (std::ranges::none_of(trials, [](const Trial* t) { return has_bad_answer(t->script); })) {
    count_results(finding, trials, lost, slips);
  }
  return finding;
}

}  // namespace aliquot::proctor
