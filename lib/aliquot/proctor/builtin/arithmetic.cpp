#include "aliquot/shoeduel/arithmetic.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "aliquot/play/answers.hpp"
#include "aliquot/proctor/builtin/model.hpp"
#include "aliquot/shoeduel/words.hpp"

namespace aliquot::proctor {
namespace {

using Kind = shoeduel::Arithmetic::Kind;

struct Sum {
  std::string_view rule;      ///< in arith
  std::string_view question;  ///< the answers before the guess
  std::string_view result;
};

/// Those of `rounding` are wrong by == in both float and double, and below 1, so that any tolerance
/// that suits the type lets them through. The rest are exact in binary, so that no way of comparing
/// can matter.
constexpr auto sums = std::to_array<Sum>({{"add", "2 + 3", "5"},
                                          {"add", "1.5 + 2.75", "4.25"},
                                          {"add", "-7.5 + 2", "-5.5"},
                                          {"add", "20 + -8.5", "11.5"},
                                          {"subtract", "7 - 2", "5"},
                                          {"subtract", "1.5 - 4.75", "-3.25"},
                                          {"subtract", "-2.5 - -6", "3.5"},
                                          {"multiply", "2 * 3", "6"},
                                          {"multiply", "1.5 * 2.5", "3.75"},
                                          {"multiply", "-4.5 * 3", "-13.5"},
                                          {"divide", "6 / 2", "3"},
                                          {"divide", "7 / 2", "3.5"},
                                          {"divide", "-3.75 / 1.5", "-2.5"},
                                          {"rounding", "0.3 + 0.6", "0.9"},
                                          {"rounding", "0.2 + 0.65", "0.85"},
                                          {"rounding", "0.3 - 0.1", "0.2"},
                                          {"rounding", "0.8 - 0.7", "0.1"}});

/// By how many sixteenths a guess misses.
constexpr std::array misses{0, 4, -4, 1};
constexpr int far_miss = 160;

std::string round_for(const Sum& sum, int miss) {
  return fmt::format("{} {} n", sum.question,
                     (read_number(sum.result) + Number(miss, 16)).to_string());
}

/// The games here are written for arith. Sum gets the same answers, less the operator.
std::string answers_for(Kind kind, std::string answers) {
  while (kind == Kind::sum && answers.find(" +") != std::string::npos) {
    answers.erase(answers.find(" +"), 2);
  }
  return answers;
}

std::vector<Example> guesses(Kind kind, const std::vector<std::string>& games) {
  std::vector<Example> examples;
  for (const std::string& answers : games) {
    shoeduel::Arithmetic game(kind);
    Example& example = examples.emplace_back(play_model(game, answers_for(kind, answers)));
    for (Step& step : example.steps) {
      // The assignment of sum has two spellings of one question.
      if (kind == Kind::sum && step.text() == shoeduel::result_prompt) {
        step.printed = {{{std::string(shoeduel::sum_prompt)}}};
      }
    }
    mark(example,
         {std::string(shoeduel::right), "correct", "yes", "got it", "well done", "good job"});
    mark(example, {std::string(shoeduel::wrong), "incorrect", "not right", "not correct",
                   "not quite", "nope", "sorry", "correct answer is", "right answer is"});
  }
  return examples;
}

std::vector<Example> guesses_at(Kind kind, std::string_view rule) {
  std::vector<std::string> games;
  for (const Sum& sum : sums) {
    for (const int miss : sum.rule == rule ? std::span(misses) : std::span<const int>()) {
      games.push_back(round_for(sum, miss));
    }
  }
  games.push_back(round_for(*std::ranges::find(sums, rule, &Sum::rule), far_miss));
  return guesses(kind, games);
}

Rule rounding_rule(std::vector<Example> examples, const std::string& needs) {
  return {.id = "rounding",
          .points = Number(5),
          .description = "allows for inexact fractions, as in 0.3 + 0.6 = 0.9",
          .examples = std::move(examples),
          .needs = needs};
}

Rule again_rule_for(Kind kind) {
  return {"again", Number(5), "plays again for y, and stops for n",
          guesses(kind, {"2 + 3 5 y 4 + 8 22 y 6 + 1 7 y 2 + 3 15 n"})};
}

Assignment sum_assignment() {
  std::vector<Example> wording = guesses(Kind::sum, {"2 + 3 5 y 2 + 3 15 n"});
  mark_two_spellings(wording.front(), sum_game);
  return {
      "sum",
      {{"verdict", Number(11), "tells a right sum from a wrong one", guesses_at(Kind::sum, "add")},
       rounding_rule(guesses(Kind::sum, {"0.3 + 0.6 0.9 n", "0.2 + 0.65 0.85 n"}), "verdict"),
       again_rule_for(Kind::sum),
       {"wording", Number(4), "prompts and messages are the assignment's", wording}}};
}

Assignment arith_assignment() {
  constexpr Kind kind = Kind::arith;
  // A difference may stand for each sum, so that one broken operator costs no more.
  const std::vector<Example> inexact =
      guesses(kind, {"0.3 +|- 0.6|0.1 0.9|0.2 n", "0.2|0.8 +|- 0.65|0.7 0.85|0.1 n"});
  // Our game asks for another divisor, but the assignment leaves that open.
  std::vector<Example> zero = guesses(kind, {"1 / 2 5 n"});
  zero[0].steps[2].answer = {"0"};
  std::ranges::find_if(zero[0].steps[4].printed, &Piece::is_result)->texts.emplace_back();
  return {"arith",
          {{"add", Number(4), "judges guesses at +", guesses_at(kind, "add")},
           {"subtract", Number(4), "judges guesses at -", guesses_at(kind, "subtract")},
           {"multiply", Number(4), "judges guesses at *", guesses_at(kind, "multiply")},
           {"divide", Number(4), "judges guesses at /", guesses_at(kind, "divide")},
           rounding_rule(inexact, "add"),
           again_rule_for(kind),
           {"wording", Number(4), "prompts and messages are the assignment's"},
           {"zero-divisor", Number(0), "does not crash on a divisor of zero", zero}}};
}

template <Kind GameKind>
std::vector<Case> arithmetic_cases() {
  std::vector<Case> all;
  for (const Sum& sum : sums) {
    const std::string_view rule = GameKind == Kind::sum && sum.rule == "add" ? "verdict" : sum.rule;
    for (const int miss : misses) {
      if (GameKind == Kind::arith || sum.question.find('+') != std::string_view::npos) {
        all.push_back({fmt::format("{}-{:02}", rule, all.size() + 1),
                       answers_for(GameKind, round_for(sum, miss))});
      }
    }
  }
  all.push_back({"again", answers_for(GameKind, "2 + 3 5 y 2 + 3 5.25 n")});
  if (GameKind == Kind::arith) {
    all.push_back({"zero-divisor", "1 / 0 2 0.5 n"});
  }
  return all;
}

template <Kind GameKind>
std::unique_ptr<Game> arithmetic_model(std::string_view /*output*/) {
  return std::make_unique<shoeduel::Arithmetic>(GameKind);
}

}  // namespace

const BuiltinGame sum_game{"sum", sum_assignment, arithmetic_cases<Kind::sum>,
                           arithmetic_model<Kind::sum>};
const BuiltinGame arith_game{"arith", arith_assignment, arithmetic_cases<Kind::arith>,
                             arithmetic_model<Kind::arith>};

}  // namespace aliquot::proctor
