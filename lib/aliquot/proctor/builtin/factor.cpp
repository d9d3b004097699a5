#include "aliquot/shoeduel/factor.hpp"

#include <array>

#include <fmt/format.h>

#include "aliquot/proctor/builtin/model.hpp"
#include "aliquot/proctor/judge/policy.hpp"

namespace aliquot::proctor {
namespace {

/// The answers of each, where {hit} and {miss} stand for a number and a guess at a factor.
using Duels = std::vector<std::string>;

struct Picks {
  std::string_view hit;
  std::string_view miss;
};

/// Even their quotients and remainders are above 9, so that none can pass for a score.
constexpr Picks usual_picks{"156 13", "187 25"};

/// The shoe's picks, and the player's.
using Sides = std::array<Picks, 2>;

/// For a program that tests the wrong number, swaps number and guess, or has the test inverted; for
/// both sides or just for one.
std::vector<Sides> other_picks() {
  std::vector<Sides> all;
  for (const Picks& picks :
       {Picks{"156 13", "156 25"}, {"13 156", "187 25"}, {"187 25", "156 13"}}) {
    all.insert(all.end(), {{picks, picks}, {usual_picks, picks}, {picks, usual_picks}});
  }
  return all;
}

/// A factor and then none: with a half, a square root, a remainder of 1, and a multiple.
const Duels contrasts{"156 3", "156 5", "26 13", "26 25", "49 7", "49 98", "154 2", "154 4"};
const Duels too_easy{"156 1 156 156 n", "156 156 156 1 n"};

/// Single rounds; then a loss, a win and a tie, none of which the last round alone would give.
const Duels scored{"{hit} {miss} n",
                   "{miss} {hit} n",
                   "{hit} {hit} n",
                   "{miss} {miss} n",
                   "{hit} {miss} y {hit} {miss} y {miss} {hit} n",
                   "{hit} {hit} y {miss} {hit} y {miss} {miss} n",
                   "{miss} {hit} y {hit} {miss} n"};
constexpr std::ptrdiff_t single_rounds = 4;

/// A loss, which is the ending that the assignment gives, with each verdict for each side.
const std::string every_verdict = "{hit} {miss} y 156 1 {hit} y {miss} 156 1 y {hit} {miss} n";

std::string with_picks(const std::string& duel, const Picks& picks = usual_picks) {
  return fmt::format(fmt::runtime(duel), fmt::arg("hit", picks.hit), fmt::arg("miss", picks.miss));
}

void mark_verdicts(Example& example) {
  mark(example, {"Yes", "factor", "divides", "divisible", "divided"});
  mark(example,
       {"Nope", "not a factor", "not divide", "not divisible", "no factor", "not be divided"});
  mark(example, {"too easy", "to easy", "trivial", "not count"});
}

void mark_scores(Example& example) {
  mark_numbers(example, "Score is ");
  mark_numbers(example, "shoe, ");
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

/// The replies are those to the usual picks, whichever are `typed`.
std::vector<Example> duels(const Duels& games, void (*mark_results)(Example&),
                           const Sides& typed = {usual_picks, usual_picks}) {
  std::vector<Example> examples;
  for (const std::string& duel : games) {
    shoeduel::Factor game;
    mark_results(examples.emplace_back(play_model(game, with_picks(duel))));
    const auto shoe = split_answers(with_picks(duel, typed[0]));
    const auto player = split_answers(with_picks(duel, typed[1]));
    // A round has five answers, of which the first two are for the shoe's point.
    for (std::size_t i = 0; i < shoe.size(); ++i) {
      examples.back()[i].answer = i % 5 < 2 ? shoe[i] : player[i];
    }
  }
  return examples;
}

// Wrong verdicts do not cost the score and the ending too, if these follow the program's own
// verdicts. What would follow from a wrong score is tried only if `score` has not failed by itself.
void check_with_score(Grader& grader) {
  const bool plays_again = grader.finding("again").keeps_points();
  const Duels playable(scored.begin(), plays_again ? scored.end() : scored.begin() + single_rounds);
  const Verdict score = grader.finding("score").verdict;
  if (score == Verdict::blocked) {
    for (const Sides& picks : other_picks()) {
      grader.replace_examples("score", duels(playable, mark_scores, picks));
      if (grader.finding("score").keeps_points()) {
        grader.replace_examples("ending", duels(playable, mark_ending, picks));
        return;
      }
    }
  }
  if (score == Verdict::pass) {
    grader.add_examples("too-easy", duels(too_easy, mark_scores));
  }
  if (score != Verdict::fail) {
    grader.add_examples("ending",
                        duels({playable.begin() + single_rounds, playable.end()}, mark_ending));
  } else if (plays_again && grader.finding("ending").verdict == Verdict::blocked) {
    grader.finding("ending") = {Verdict::review,
                                "its ending may be right for the wrong score that it shows"};
  }
}

Assignment factor_assignment() {
  Duels verdicts;
  for (std::size_t i = 0; i < contrasts.size(); ++i) {
    verdicts.push_back(fmt::format("{} {} n", contrasts[i], contrasts[(i + 2) % contrasts.size()]));
  }
  return {"factor",
          {{"verdict", Number(8), "tells a factor from a number that is none",
            duels(verdicts, mark_verdicts)},
           {"too-easy",
            Number(5),
            "gives no point for 1 or the number itself",
            duels(too_easy, mark_verdicts),
            {"verdict"}},
           {"score",
            Number(5),
            "shows the running score after each round",
            duels(scored, mark_scores),
            {"verdict"}},
           {"again", Number(4), "plays again for y, and stops for n",
            duels({"{hit} {hit} y {miss} {miss} y {hit} {hit} n"}, mark_verdicts)},
           {"ending",
            Number(4),
            "calls a loss a loss, and nothing else",
            duels({scored[0], scored[1], scored[3]}, mark_ending),
            {"score", "again"}},
           {"wording", Number(4), "prompts and messages are the assignment's",
            duels({scored[0], every_verdict}, [](Example& /*unmarked*/) {})},
           {"zero-guess", Number(0), "does not crash on a guess of zero",
            duels({"156 0 {miss} n"},
                  [](Example& example) {
                    mark(example, {"Nope", ""});
                  })}},
          check_with_score};
}

std::vector<Case> factor_cases() {
  std::vector<Case> all;
  const auto add = [&](std::string_view rule, const Duels& picks, std::string_view before = "",
                       std::string_view after = "") {
    for (const std::string& each : picks) {
      all.push_back({fmt::format("{}-{:02}", rule, all.size() + 1),
                     with_picks(fmt::format("{}{}{}", before, each, after))});
    }
  };
  add("score", scored);
  for (const auto& [before, after] : {std::pair{"", " {miss} n"}, {"{miss} ", " n"}}) {
    add("verdict", contrasts, before, after);
    add("too-easy", {"156 1", "156 156"}, before, after);
  }
  add("zero-guess", {"156 0 {miss} n"});
  add("wording", {every_verdict});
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
