#include "aliquot/shoeduel/factor.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "aliquot/proctor/builtin/model.hpp"

namespace aliquot::proctor {
namespace {

/// The answers of each, where {hit} and {miss} stand for a number and a guess at a factor.
using Duels = std::vector<std::string>;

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

/// Even the quotients and remainders of these are above 9, so that none can pass for a score.
std::string with_picks(const std::string& duel) {
  return fmt::format(fmt::runtime(duel), fmt::arg("hit", "156 13"), fmt::arg("miss", "187 25"));
}

/// Gives the results that have just been marked to a rule.
void assign(Example& example, const std::string& rule) {
  for (Step& step : example.steps) {
    for (Piece& piece : step.printed) {
      piece.rule = piece.is_result && piece.rule.empty() ? rule : piece.rule;
    }
  }
}

/// Every duel has verdicts, scores and an ending, so each result names the rule that it is for. The
/// assignment words only the loss, so a win or a tie may say anything else.
std::vector<Example> duels(const Duels& games) {
  std::vector<Example> examples;
  for (const std::string& duel : games) {
    shoeduel::Factor game;
    Example& example = examples.emplace_back(play_model(game, with_picks(duel)));
    mark(example, {"Yes", "a factor", "divides", "divisible", "correct"});
    mark(example, {"Nope", "not a factor", "not divide", "not divisible", "no factor",
                   "not be divided", "wrong", "incorrect"});
    assign(example, "verdict");
    mark(example, {"too easy", "to easy", "trivial", "not count"});
    assign(example, "too-easy");
    mark_numbers(example, "Score is ");
    mark_numbers(example, "shoe, ");
    assign(example, "score");
    mark(example, {"You have lost", "you've lost", "you lost", "you lose", "shoe wins", "shoe won",
                   "shoe has won", "shoe beat you"});
    mark(example, {"You have won", "you've won", "you won", "you win", "you beat",
                   "you have beaten", "shoe loses", "shoe lost", "shoe has lost", ""});
    mark(example, {"You have tied", "tied", "a tie", "tie game", "draw", "neither of you won",
                   "nobody wins", ""});
    assign(example, "ending");
  }
  return examples;
}

Assignment factor_assignment() {
  Duels verdicts;
  for (std::size_t i = 0; i < contrasts.size(); ++i) {
    verdicts.push_back(fmt::format("{} {} n", contrasts[i], contrasts[(i + 2) % contrasts.size()]));
  }
  Duels endings{scored[0], scored[1], scored[3]};
  endings.insert(endings.end(), scored.begin() + single_rounds, scored.end());
  std::vector<Example> zero = duels({"156 0 {miss} n"});
  std::ranges::find_if(zero[0].steps[2].printed, &Piece::is_result)->texts.emplace_back();
  std::ranges::find_if(zero[0].steps[2].printed, &Piece::is_result)->rule.clear();
  Assignment factor{
      "factor",
      {{"verdict", Number(8), "tells a factor from a number that is none", duels(verdicts)},
       {"too-easy", Number(5), "gives no point for 1 or the number itself", duels(too_easy)},
       {"score", Number(5), "shows the running score after each round", duels(scored)},
       {"again", Number(4), "plays again for y, and stops for n",
        duels({"{hit} {hit} y {miss} {miss} y {hit} {hit} n"})},
       {"ending", Number(4), "calls a loss a loss, and nothing else", duels(endings)},
       {"wording", Number(4), "prompts and messages are the assignment's",
        duels({scored[0], every_verdict})},
       {"zero-guess", Number(0), "does not crash on a guess of zero", zero}}};
  factor.rules[1].needs = "verdict";
  factor.rules[2].follows = {"verdict"};
  factor.rules[4].follows = {"verdict", "score"};
  return factor;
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

const BuiltinGame factor_game{
    "factor", factor_assignment, factor_cases, factor_model,
    "which rule each result is for, so that a wrong one now fails every rule that has it"};

}  // namespace aliquot::proctor
