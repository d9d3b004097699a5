#include <algorithm>

#include <fmt/format.h>

#include "aliquot/flarsheim/game.hpp"
#include "aliquot/flarsheim/rules.hpp"
#include "aliquot/proctor/builtin/model.hpp"

namespace aliquot::proctor {
namespace {

/// Its remainders are all different and above 0, so that no echo can pass for a result.
constexpr int no_fit = 103;

/// The remainders of a number, with any bad answers before the one by `divisor`.
Answers remainders(int number, int divisor = 0, const Answers& bad = {}) {
  Answers answers;
  for (const int each : flarsheim::divisors) {
    answers = joined({answers, each == divisor ? bad : Answers(), {std::to_string(number % each)}});
  }
  return answers;
}

/// `either_case` lets y and n stand for Y and N, so that only `yes-no` pays for the case.
Example flarsheim_example(std::initializer_list<Answers> parts, bool either_case = true) {
  flarsheim::Flarsheim game;
  Example example = play_model(game, joined(parts));
  for (Step& step : example) {
    const std::string text = step.text();
    if (const std::size_t at = text.find(" of is "); at != std::string::npos) {
      mark(example, {text.substr(at + 7, text.find('.') - at - 7)}, " of is ");
    }
    if (either_case && (step.answer == Alternatives{"Y"} || step.answer == Alternatives{"N"})) {
      step.answer.emplace_back(step.answer.front() == "Y" ? "y" : "n");
    }
  }
  mark(example, {"No number", ""});
  return example;
}

/// A negative answer also follows a high one, for a program that has a loop for each. There are
/// never just three bad answers, which a program could take for a whole round and refuse as one.
Rule validation_rule(int divisor) {
  const Answers high{std::to_string(divisor), "8", "9", "-2"};
  return {fmt::format("validate-{}", divisor),
          Number(10),
          fmt::format("asks again unless the remainder by {} is 0 to {}", divisor, divisor - 1),
          {flarsheim_example({remainders(58, divisor, high), {"N"}}, false),
           flarsheim_example({remainders(46, divisor, {"-1", "-2"}), {"N"}}, false)}};
}

Assignment flarsheim_assignment() {
  // Out of order, so that a program's count of its rounds cannot pass for its result.
  std::vector<Example> numbers;
  numbers.reserve(flarsheim::highest);
  for (int i = 0; i < flarsheim::highest; ++i) {
    numbers.push_back(flarsheim_example({remainders((57 + 89 * i) % 100 + 1), {"N"}}, false));
  }
  return {"flarsheim",
          {{"number", Number(50), "names each number from 1 to 100", std::move(numbers)},
           validation_rule(3),
           validation_rule(5),
           validation_rule(7),
           {"again",
            Number(10),
            "plays again for yes, and stops for no",
            {flarsheim_example({remainders(58),
                                {"Y"},
                                remainders(46),
                                {"Y"},
                                remainders(79),
                                {"Y"},
                                remainders(16),
                                {"N"}}),
             flarsheim_example({remainders(22), {"N"}})}},
           {"yes-no",
            Number(10),
            "takes Y and N, and asks again for anything else",
            {flarsheim_example({remainders(58), {"x", "Y"}, remainders(46), {"N"}}, false),
             flarsheim_example({remainders(22), {"x", "z", "N"}}, false)}},
           {"no-fit",
            Number(0),
            "names no number when none fits, and goes on",
            {flarsheim_example({remainders(no_fit), {"N"}}),
             flarsheim_example({remainders(58), {"Y"}, remainders(101), {"N"}})}},
           {"not-a-number",
            Number(0),
            "asks again after an answer that is no number",
            {flarsheim_example({remainders(58, 3, {"abc"}), {"N"}}, false)},
            {"validate-3"}}}};
}

std::vector<Case> flarsheim_cases() {
  std::vector<Case> all{
      {"one-round", joined({remainders(58), {"N"}})},
      {"again", joined({remainders(58), {"Y"}, remainders(46), {"N"}})},
      {"yes-no", joined({remainders(58), {"x", "Y"}, remainders(46), {"N"}})},
      {"no-fit", joined({remainders(no_fit), {"Y"}, remainders(46), {"N"}})},
      {"not-a-number", joined({remainders(58, 3, {"abc"}), {"N"}})},
  };
  for (const int divisor : flarsheim::divisors) {
    int count = 0;
    for (const Answers& bad :
         std::vector<Answers>{{std::to_string(divisor)}, {"-1"}, {"9", "-2"}}) {
      all.push_back({fmt::format("validate-{}-{}", divisor, ++count),
                     joined({remainders(58, divisor, bad), {"N"}})});
    }
  }
  for (int number = flarsheim::lowest; number <= flarsheim::highest; ++number) {
    all.push_back({fmt::format("number-{:03}", number), joined({remainders(number), {"N"}})});
  }
  return all;
}

std::unique_ptr<Game> flarsheim_model(std::string_view /*output*/) {
  return std::make_unique<flarsheim::Flarsheim>();
}

}  // namespace

const BuiltinGame flarsheim_game{"flarsheim", flarsheim_assignment, flarsheim_cases,
                                 flarsheim_model};

}  // namespace aliquot::proctor
