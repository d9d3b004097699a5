#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include "aliquot/io/text.hpp"
#include "aliquot/play/answers.hpp"
#include "aliquot/proctor/games/contrast.hpp"
#include "aliquot/proctor/games/papers.hpp"
#include "aliquot/proctor/judge/wording.hpp"
#include "aliquot/shoeduel/arithmetic.hpp"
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

/// Every number here is exact in binary, and each result has two places at most, so that no way of
/// comparing can matter.
constexpr std::array<Sum, 13> exact_sums{{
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
}};

/// `==` gets each of these wrong in both float and double. They are below 1, so that any
/// tolerance that suits the type lets them through.
constexpr std::array<Sum, 4> inexact_sums{{
    {"add", "0.3", "+", "0.6"},
    {"add", "0.2", "+", "0.65"},
    {"subtract", "0.3", "-", "0.1"},
    {"subtract", "0.8", "-", "0.7"},
}};

/// By how many sixteenths a wrong guess misses.
constexpr std::array misses{4, -4, 1};

/// sum or arith.
class Marker {
 public:
  explicit Marker(Kind kind) : kind_(kind) {}

  [[nodiscard]] bool sets(const Sum& sum) const { return kind_ == Kind::arith || sum.op == "+"; }

  [[nodiscard]] Answers round(const Sum& sum, int miss) const {
    const Number result = shoeduel::calculate(
        read_number(sum.first), shoeduel::read_operator(sum.op), read_number(sum.second));
    return script({{std::string(sum.first)},
                   kind_ == Kind::arith ? Answers{std::string(sum.op)} : Answers{},
                   {std::string(sum.second), (result + Number(miss, 16)).to_string()}});
  }

  [[nodiscard]] Finding verdicts(Program& program, std::string_view rule) const {
    Finding finding;
    for (const Sum& sum : exact_sums) {
      if (sum.rule == rule && finding.keeps_points()) {
        finding = worse(finding, std::ranges::max(judge(program, sum), {}, &Finding::verdict));
      }
    }
    return finding;
  }

  /// Tried with the operators that work, if any does.
  [[nodiscard]] Finding rounding(Exam& exam) const {
    const bool none_works = exam.has_lost("add") && exam.has_lost("subtract");
    Finding finding;
    for (const Sum& sum : inexact_sums) {
      if (sets(sum) && (none_works || !exam.has_lost(sum.rule)) && finding.keeps_points()) {
        // To be too lenient on one side is no fault of rounding.
        finding = worse(finding, std::ranges::min(judge(exam.program, sum), {}, &Finding::verdict));
      }
    }
    if (finding.verdict == Verdict::fail) {
      finding.message += "; binary fractions are inexact, so compare within a small tolerance";
    }
    return finding;
  }

  [[nodiscard]] Finding again(Exam& exam) const {
    const auto* working =
        std::ranges::find_if(exact_sums, [&](const Sum& s) { return !exam.has_lost(s.rule); });
    const Sum& sum = working == exact_sums.end() ? exact_sums.front() : *working;
    return judge_again(exam.program, round(sum, 0), round(sum, misses[0]));
  }

  /// A right guess, and then a wrong one.
  [[nodiscard]] Answers two_rounds(const Sum& sum) const {
    return script({round(sum, 0), {"y"}, round(sum, misses[0]), {"n"}});
  }

  [[nodiscard]] Finding wording(Exam& exam) const {
    std::vector<const Run*> runs{&exam.program.run(exam.paper.cases.front().answers)};
    std::string_view last_rule;
    for (const Sum& sum : exact_sums) {
      const bool new_operator = std::exchange(last_rule, sum.rule) != sum.rule;
      // An operator that is broken may draw a complaint, which is no fault of wording.
      if (new_operator && sets(sum) && (sum.op == "+" || !exam.has_lost(sum.rule))) {
        runs.push_back(&exam.program.run(two_rounds(sum)));
      }
    }
    return judge_wording(exam, runs);
  }

  [[nodiscard]] std::vector<Case> cases() const {
    std::vector<Case> all;
    const auto add = [&](std::string_view rule, const Sum& sum) {
      for (const int miss : {0, misses[0], misses[1], misses[2]}) {
        all.push_back(
            {fmt::format("{}-{:02}", rule, all.size() + 1), script({round(sum, miss), {"n"}})});
      }
    };
    for (const Sum& sum : exact_sums) {
      if (sets(sum)) {
        add(kind_ == Kind::sum ? "verdict" : sum.rule, sum);
      }
    }
    for (const Sum& sum : inexact_sums) {
      if (sets(sum)) {
        add("rounding", sum);
      }
    }
    all.push_back({"again", two_rounds(exact_sums.front())});
    return all;
  }

 private:
  [[nodiscard]] Guessed guess(Program& program, const Sum& sum, int miss) const {
    const Answers answers = round(sum, miss);
    const Run& run = program.run(script({answers, {"n"}}));
    return {run, tokenise(run.out),
            fmt::format("{} {} {} = {}", sum.first, sum.op, sum.second, answers.back()),
            std::string(miss == 0 ? shoeduel::right : shoeduel::wrong)};
  }

  /// Sets the right guess against each wrong one.
  [[nodiscard]] std::array<Finding, misses.size()> judge(Program& program, const Sum& sum) const {
    std::array<Finding, misses.size()> findings;
    std::ranges::transform(misses, findings.begin(), [&](int miss) {
      return judge_contrast(guess(program, sum, 0), guess(program, sum, miss));
    });
    return findings;
  }

  Kind kind_;
};

Rule verdict_rule(Kind kind, std::string_view id, std::string_view of, int points,
                  std::string_view checks) {
  return {id, Number(points), checks,
          [=](Exam& exam) { return Marker(kind).verdicts(exam.program, of); }};
}

Paper paper_for(Kind kind, std::string_view game, std::vector<Rule> rules) {
  const Marker marker(kind);
  std::vector<std::string_view> all;
  std::ranges::transform(rules, std::back_inserter(all), &Rule::id);
  const std::vector<std::string_view> sums(all.begin(), all.begin() + (kind == Kind::sum ? 1 : 2));
  rules.push_back({"rounding", Number(5), "allows for inexact fractions, as in 0.3 + 0.6 = 0.9",
                   [marker](Exam& exam) { return marker.rounding(exam); }, sums});
  rules.push_back({"again", Number(5), "plays again for y, and stops for n",
                   [marker](Exam& exam) { return marker.again(exam); }, all});
  rules.push_back(wording_rule(4, [marker](Exam& exam) { return marker.wording(exam); }));
  return {game, std::move(rules), marker.cases(), [kind](std::string_view /*output*/) {
            return std::make_unique<shoeduel::Arithmetic>(kind);
          }};
}

Finding judge_zero_divisor(Exam& exam) {
  // It may take a guess, ask for another divisor, skip the guess, or start again.
  return judge_survival(exam.program, exam.paper.cases.front().answers,
                        {{"1", "/", "0", "5", "n"},
                         {"1", "/", "0", "2", "0.5", "n"},
                         {"1", "/", "0", "n"},
                         {"1", "/", "0", "1", "/", "2", "0.5", "n"}},
                        "a divisor of zero");
}

}  // namespace

Paper sum_paper() {
  Paper paper = paper_for(
      Kind::sum, "sum",
      {verdict_rule(Kind::sum, "verdict", "add", 11, "tells a right sum from a wrong one")});
  const std::string_view sum = trim(shoeduel::sum_prompt);
  const std::string_view result = trim(shoeduel::result_prompt);
  paper.variants = {{sum, result}, {result, sum}};
  return paper;
}

Paper arith_paper() {
  const auto operation = [](std::string_view id, std::string_view checks) {
    return verdict_rule(Kind::arith, id, id, 4, checks);
  };
  Paper paper = paper_for(
      Kind::arith, "arith",
      {operation("add", "judges guesses at +"), operation("subtract", "judges guesses at -"),
       operation("multiply", "judges guesses at *"), operation("divide", "judges guesses at /")});
  paper.rules.push_back({"zero-divisor",
                         Number(0),
                         "does not crash on a divisor of zero",
                         judge_zero_divisor,
                         {"again"}});
  paper.cases.push_back({"zero-divisor", {"1", "/", "0", "2", "0.5", "n"}});
  return paper;
}

}  // namespace aliquot::proctor
