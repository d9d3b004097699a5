#include "aliquot/shoeduel/arithmetic.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "aliquot/io/text.hpp"
#include "aliquot/play/answers.hpp"
#include "aliquot/proctor/builtin/model.hpp"
#include "aliquot/shoeduel/words.hpp"

namespace aliquot::proctor {
namespace {

using Kind = shoeduel::Arithmetic::Kind;

struct Sum {
  std::string_view rule;  ///< in arith
  std::string_view first;
  std::string_view op;
  std::string_view second;
};

/// Those of `rounding` are wrong by == in both float and double, and below 1, so that any tolerance
/// that suits the type lets them through. The rest are exact in binary, so that no way of comparing
/// can matter.
constexpr auto sums = std::to_array<Sum>({
    {"add", "2", "+", "3"},
    {"add", "1.5", "+", "2.75"},
    {"add", "-7.5", "+", "2"},
    {"add", "20", "+", "-8.5"},
    {"subtract", "7", "-", "2"},
    {"subtract", "1.5", "-", "4.75"},
    {"subtract", "-2.5", "-", "-6"},
    {"multiply", "2", "*", "3"},
    {"multiply", "1.5", "*", "2.5"},
    {"multiply", "-4.5", "*", "3"},
    {"divide", "6", "/", "2"},
    {"divide", "7", "/", "2"},
    {"divide", "-3.75", "/", "1.5"},
    {"rounding", "0.3", "+", "0.6"},
    {"rounding", "0.2", "+", "0.65"},
    {"rounding", "0.3", "-", "0.1"},
    {"rounding", "0.8", "-", "0.7"},
});

/// By how many sixteenths a guess misses.
constexpr std::array misses{0, 4, -4, 1};
constexpr int far_miss = 160;

Answers guess(Kind kind, const Sum& sum, int miss) {
  const Number result = shoeduel::calculate(read_number(sum.first), shoeduel::read_operator(sum.op),
                                            read_number(sum.second));
  return joined({{std::string(sum.first)},
                 kind == Kind::arith ? Answers{std::string(sum.op)} : Answers{},
                 {std::string(sum.second), (result + Number(miss, 16)).to_string()}});
}

Example arithmetic_example(Kind kind, std::initializer_list<Answers> parts) {
  shoeduel::Arithmetic game(kind);
  Example example = play_model(game, joined(parts));
  for (Step& step : example) {
    // The assignment of sum has two spellings of one question.
    if (kind == Kind::sum && step.text() == shoeduel::result_prompt) {
      step.printed = {{{std::string(shoeduel::sum_prompt)}}};
    }
  }
  mark(example, {std::string(shoeduel::right)});
  mark(example, {std::string(shoeduel::wrong)});
  return example;
}

Rule verdict_rule(Kind kind, std::string_view of, Rule rule) {
  for (const Sum& sum : sums) {
    for (const int miss : misses) {
      if (sum.rule == of) {
        rule.examples.push_back(arithmetic_example(kind, {guess(kind, sum, miss), {"n"}}));
      }
    }
  }
  const Sum& first = *std::ranges::find(sums, of, &Sum::rule);
  rule.examples.push_back(arithmetic_example(kind, {guess(kind, first, far_miss), {"n"}}));
  return rule;
}

/// In arith a difference may stand for each sum, so that one broken operator costs no more.
Rule rounding_rule(Kind kind, std::string needs) {
  Rule rule{"rounding",
            Number(5),
            "allows for inexact fractions, as in 0.3 + 0.6 = 0.9",
            {},
            {std::move(needs)}};
  for (const std::size_t index : {sums.size() - 4, sums.size() - 3}) {
    Example& example =
        rule.examples.emplace_back(arithmetic_example(kind, {guess(kind, sums[index], 0), {"n"}}));
    const Answers difference = guess(kind, sums[index + 2], 0);
    for (std::size_t i = 0; kind == Kind::arith && i < difference.size(); ++i) {
      example[i].answer.push_back(difference[i]);
    }
  }
  return rule;
}

Example right_then_wrong(Kind kind, const Sum& sum) {
  return arithmetic_example(kind, {guess(kind, sum, 0), {"y"}, guess(kind, sum, far_miss), {"n"}});
}

Rule arithmetic_again(Kind kind) {
  const Sum sum = sums.front();
  return {"again",
          Number(5),
          "plays again for y, and stops for n",
          {arithmetic_example(kind, {guess(kind, sum, 0),
                                     {"y"},
                                     guess(kind, {"", "4", "+", "8"}, far_miss),
                                     {"y"},
                                     guess(kind, {"", "6", "+", "1"}, 0),
                                     {"y"},
                                     guess(kind, sum, far_miss),
                                     {"n"}})}};
}

Rule arithmetic_wording(std::vector<Example> examples) {
  return {"wording", Number(4), "prompts and messages are the assignment's", std::move(examples)};
}

Assignment sum_assignment() {
  Example wording = right_then_wrong(Kind::sum, sums.front());
  mark(wording,
       {std::string(trim(shoeduel::sum_prompt)), std::string(trim(shoeduel::result_prompt))});
  return {"sum",
          {verdict_rule(Kind::sum, "add",
                        {"verdict", Number(11), "tells a right sum from a wrong one"}),
           rounding_rule(Kind::sum, "verdict"), arithmetic_again(Kind::sum),
           arithmetic_wording({wording})}};
}

Assignment arith_assignment() {
  Assignment arith{"arith", {}};
  for (const auto& [id, op] :
       {std::pair{"add", '+'}, {"subtract", '-'}, {"multiply", '*'}, {"divide", '/'}}) {
    arith.rules.push_back(
        verdict_rule(Kind::arith, id, {id, Number(4), fmt::format("judges guesses at {}", op)}));
  }
  // Our game asks for another divisor, but the assignment leaves that open.
  Example zero = arithmetic_example(Kind::arith, {{"1", "/", "2", "5", "n"}});
  zero[2].answer = {"0"};
  std::ranges::find_if(zero[4].printed, &Piece::is_result)->texts.emplace_back();
  arith.rules.insert(arith.rules.end(),
                     {rounding_rule(Kind::arith, "add"),
                      arithmetic_again(Kind::arith),
                      arithmetic_wording({}),
                      {"zero-divisor", Number(0), "does not crash on a divisor of zero", {zero}}});
  return arith;
}

std::vector<Case> arithmetic_cases(Kind kind) {
  std::vector<Case> all;
  for (const Sum& sum : sums) {
    for (const int miss : misses) {
      if (kind == Kind::arith || sum.op == "+") {
        const std::string_view rule = kind == Kind::sum && sum.rule == "add" ? "verdict" : sum.rule;
        all.push_back({fmt::format("{}-{:02}", rule, all.size() + 1),
                       joined({guess(kind, sum, miss), {"n"}})});
      }
    }
  }
  all.push_back(
      {"again",
       joined({guess(kind, sums.front(), 0), {"y"}, guess(kind, sums.front(), 4), {"n"}})});
  if (kind == Kind::arith) {
    all.push_back({"zero-divisor", {"1", "/", "0", "2", "0.5", "n"}});
  }
  return all;
}

template <Kind GameKind>
std::unique_ptr<Game> arithmetic_model(std::string_view /*output*/) {
  return std::make_unique<shoeduel::Arithmetic>(GameKind);
}

}  // namespace

const BuiltinGame sum_game{"sum", sum_assignment, [] { return arithmetic_cases(Kind::sum); },
                           arithmetic_model<Kind::sum>};
const BuiltinGame arith_game{"arith", arith_assignment,
                             [] { return arithmetic_cases(Kind::arith); },
                             arithmetic_model<Kind::arith>};

}  // namespace aliquot::proctor
