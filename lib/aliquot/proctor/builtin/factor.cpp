#include <array>

#include <fmt/format.h>

#include "aliquot/proctor/builtin/model.hpp"
#include "aliquot/proctor/judge/policy.hpp"
#include "aliquot/shoeduel/factor.hpp"

namespace aliquot::proctor {
namespace {

/// Half a round: a number, and a guess at a factor.
using Pick = std::pair<int, int>;

/// The shoe's pick and then yours, round after round.
using Picks = std::vector<Pick>;

// Even the quotients and remainders of these are above 9, so that none can pass for a score.
constexpr Pick hit{156, 13};
constexpr Pick miss{187, 25};
constexpr Pick by_one{156, 1};
constexpr Pick by_itself{156, 156};

/// A factor and then none: with a half, a square root, a remainder of 1, and a multiple.
const Picks contrasts{{156, 3}, {156, 5}, {26, 13}, {26, 25},
                      {49, 7},  {49, 98}, {154, 2}, {154, 4}};

const std::vector<Picks> single_rounds{{hit, miss}, {miss, hit}, {hit, hit}, {miss, miss}};

/// A loss, a win and a tie, none of which the last round alone would give.
const std::vector<Picks> long_duels{
    {hit, miss, hit, miss, miss, hit}, {hit, hit, miss, hit, miss, miss}, {miss, hit, hit, miss}};

/// A loss, which is the ending that the assignment gives, with each verdict for each side.
const Picks every_verdict{hit, miss, by_one, hit, miss, by_one, hit, miss};

Answers duel_answers(const Picks& picks) {
  Answers answers;
  for (std::size_t i = 0; i < picks.size(); ++i) {
    answers = joined({answers,
                      {std::to_string(picks[i].first), std::to_string(picks[i].second)},
                      i % 2 == 0 ? Answers() : Answers{i + 1 < picks.size() ? "y" : "n"}});
  }
  return answers;
}

void mark_verdicts(Example& example) {
  mark(example, {"Yes", "factor", "divides", "divisible", "divided"});
  mark(example,
       {"Nope", "not a factor", "not divide", "not divisible", "no factor", "not be divided"});
  mark(example, {"too easy", "to easy", "trivial", "not count"});
}

void mark_scores(Example& example) {
  for (const std::string digit : {"0", "1", "2"}) {
    mark(example, {digit}, "Score is ");
    mark(example, {digit}, "shoe, ");
  }
}

/// The assignment words only the loss, so a win or a tie may say anything else.
void mark_ending(Example& example) {
  mark(example, {"You have lost", "you've lost", "you lost", "you lose", "shoe wins", "shoe won",
                 "shoe has won", "shoe beat you"});
  mark(example, {"You have won", "you've won", "you won", "you win", "you beat", "you have beaten",
                 "shoe loses", "shoe lost", "shoe has lost", ""});
  mark(example, {"You have tied", "tied", "a tie", "tie game", "draw", "neither of you won",
                 "nobody wins", ""});
}

void mark_zero_guess(Example& example) { mark(example, {"Nope", ""}); }

std::vector<Example> duels(const std::vector<Picks>& games, void (*mark_results)(Example&)) {
  std::vector<Example> examples;
  for (const Picks& picks : games) {
    shoeduel::Factor game;
    mark_results(examples.emplace_back(play_model(game, duel_answers(picks))));
  }
  return examples;
}

/// What is typed in place of a hit and a miss.
struct StandIns {
  Pick for_hit;
  Pick for_miss;
};

/// For a program that tests the wrong number, swaps number and guess, or has the test inverted.
constexpr std::array stand_ins{StandIns{hit, {156, 25}}, StandIns{{13, 156}, miss},
                               StandIns{miss, hit}};

std::vector<Example> duels_with(const StandIns& instead, const std::vector<Picks>& games,
                                void (*mark_results)(Example&)) {
  std::vector<Example> examples = duels(games, mark_results);
  for (std::size_t i = 0; i < games.size(); ++i) {
    Picks picks = games[i];
    for (Pick& pick : picks) {
      pick = pick == hit ? instead.for_hit : instead.for_miss;
    }
    auto step = examples[i].begin();
    for (const std::string& answer : duel_answers(picks)) {
      (step++)->answer = {answer};
    }
  }
  return examples;
}

/// Wrong verdicts do not cost the score and the ending too, if these follow the program's own
/// verdicts. Returns whether they do.
bool scores_own_verdicts(Grader& grader, const std::vector<Picks>& longer) {
  std::vector<Picks> games = single_rounds;
  games.insert(games.end(), longer.begin(), longer.end());
  for (const StandIns& instead : stand_ins) {
    grader.replace_examples("score", duels_with(instead, games, mark_scores));
    if (grader.finding("score").keeps_points()) {
      grader.replace_examples("ending", duels_with(instead, games, mark_ending));
      return true;
    }
  }
  return false;
}

/// What would follow from a wrong score is tried only if `score` has not failed by itself.
void check_with_score(Grader& grader) {
  const bool plays_again = grader.finding("again").keeps_points();
  const std::vector<Picks> longer = plays_again ? long_duels : std::vector<Picks>();
  const Verdict score = grader.finding("score").verdict;
  if (score == Verdict::blocked && scores_own_verdicts(grader, longer)) {
    return;
  }
  if (score == Verdict::pass) {
    grader.add_examples("too-easy", duels({{by_one, by_itself}, {by_itself, by_one}}, mark_scores));
  }
  if (score != Verdict::fail) {
    grader.add_examples("ending", duels(longer, mark_ending));
  } else if (Finding& ending = grader.finding("ending");
             ending.verdict == Verdict::blocked && plays_again) {
    ending = {Verdict::review, "its ending may be right for the wrong score that it shows"};
  }
}

Assignment factor_assignment() {
  std::vector<Picks> verdicts;
  for (std::size_t i = 0; i < contrasts.size(); ++i) {
    verdicts.push_back({contrasts[i], contrasts[(i + 2) % contrasts.size()]});
  }
  std::vector<Picks> scores = single_rounds;
  scores.insert(scores.end(), long_duels.begin(), long_duels.end());
  return {"factor",
          {{"verdict", Number(8), "tells a factor from a number that is none",
            duels(verdicts, mark_verdicts)},
           {"too-easy",
            Number(5),
            "gives no point for 1 or the number itself",
            duels({{by_one, by_itself}, {by_itself, by_one}}, mark_verdicts),
            {"verdict"}},
           {"score",
            Number(5),
            "shows the running score after each round",
            duels(scores, mark_scores),
            {"verdict"}},
           {"again", Number(4), "plays again for y, and stops for n",
            duels({{hit, hit, miss, miss, hit, hit}}, mark_verdicts)},
           {"ending",
            Number(4),
            "calls a loss a loss, and nothing else",
            duels({{hit, miss}, {miss, hit}, {miss, miss}}, mark_ending),
            {"score", "again"}},
           {"wording", Number(4), "prompts and messages are the assignment's",
            duels({{hit, miss}, every_verdict}, [](Example& /*plain*/) {})},
           {"zero-guess", Number(0), "does not crash on a guess of zero",
            duels({{{156, 0}, miss}}, mark_zero_guess)}},
          check_with_score};
}

std::vector<Case> factor_cases() {
  std::vector<Case> all;
  const auto add = [&](std::string_view rule, const Picks& picks) {
    all.push_back({fmt::format("{}-{:02}", rule, all.size() + 1), duel_answers(picks)});
  };
  for (const std::vector<Picks>& games : {single_rounds, long_duels}) {
    for (const Picks& picks : games) {
      add("score", picks);
    }
  }
  for (const bool is_shoes : {true, false}) {
    for (const Pick& pick : contrasts) {
      add("verdict", is_shoes ? Picks{pick, miss} : Picks{miss, pick});
    }
    for (const Pick& pick : {by_one, by_itself}) {
      add("too-easy", is_shoes ? Picks{pick, miss} : Picks{miss, pick});
    }
  }
  add("zero-guess", {{156, 0}, miss});
  add("wording", every_verdict);
  return all;
}

std::unique_ptr<Game> factor_model(std::string_view /*output*/) {
  return std::make_unique<shoeduel::Factor>();
}

}  // namespace

const BuiltinGame factor_game{"factor", factor_assignment, factor_cases, factor_model,
                              "the score after a guess that is too easy, and the ending of a long "
                              "game, which are tried only where the score works; and the score "
                              "and ending of a program whose verdicts are wrong"};

}  // namespace aliquot::proctor
