#include <fmt/format.h>

#include "aliquot/flarsheim/game.hpp"
#include "aliquot/flarsheim/rules.hpp"
#include "aliquot/proctor/builtin/model.hpp"

namespace aliquot::proctor {
namespace {

std::string round_for(int number) {
  return fmt::format("{} {} {} N", number % 3, number % 5, number % 7);
}

std::vector<Example> readings(const std::vector<std::string>& games) {
  std::vector<Example> examples;
  for (const std::string& answers : games) {
    flarsheim::Flarsheim game;
    Example& example = examples.emplace_back(play_model(game, answers));
    mark_numbers(example, " of is ");
    mark(example, {"No number", ""});
  }
  return examples;
}

// A bad answer comes both after a high one and after a negative one, for a program that has a loop
// for each. There are never just three, which a program could refuse as one whole round. Only
// `yes-no` pays for the case of Y and N. No number fits 1 3 5 or 2 1 3.
Assignment flarsheim_assignment() {
  // Out of order, so that a program's count of its rounds cannot pass for its result.
  std::vector<std::string> numbers;
  numbers.reserve(flarsheim::highest);
  for (int i = 0; i < flarsheim::highest; ++i) {
    numbers.push_back(round_for((57 + 89 * i) % 100 + 1));
  }
  return {"flarsheim",
          {{"number", Number(50), "names each number from 1 to 100", readings(numbers)},
           {"validate-3", Number(10), "asks again unless the remainder by 3 is 0 to 2",
            readings({"3 8 9 -2 1 3 2 N", "-1 -2 9 3 1 1 4 N"})},
           {"validate-5", Number(10), "asks again unless the remainder by 5 is 0 to 4",
            readings({"1 5 8 9 -2 3 2 N", "1 -1 -2 9 5 1 4 N"})},
           {"validate-7", Number(10), "asks again unless the remainder by 7 is 0 to 6",
            readings({"1 3 7 8 9 -2 2 N", "1 1 -1 -2 9 7 4 N"})},
           {"again", Number(10), "plays again for yes, and stops for no",
            readings({"1 3 2 Y|y 1 1 4 Y|y 1 4 2 Y|y 1 1 2 N|n", "1 2 1 N|n"})},
           {"yes-no", Number(10), "takes Y and N, and asks again for anything else",
            readings({"1 3 2 x Y 1 1 4 N", "1 2 1 x z N"})},
           {"no-fit", Number(0), "names no number when none fits, and goes on",
            readings({"1 3 5 N|n", "1 3 2 Y|y 2 1 3 N|n"})},
           {.id = "not-a-number",
            .points = Number(0),
            .description = "asks again after an answer that is no number",
            .examples = readings({"abc 1 3 2 N"}),
            .needs = "validate-3"}},
          {},
          true};
}

std::vector<Case> flarsheim_cases() {
  std::vector<Case> all{{"one-round", "1 3 2 N"},         {"again", "1 3 2 Y 1 1 4 N"},
                        {"yes-no", "1 3 2 x Y 1 1 4 N"},  {"no-fit", "1 3 5 Y 1 1 4 N"},
                        {"not-a-number", "abc 1 3 2 N"},  {"validate-3-1", "3 1 3 2 N"},
                        {"validate-3-2", "-1 1 3 2 N"},   {"validate-3-3", "9 -2 1 3 2 N"},
                        {"validate-5-1", "1 5 3 2 N"},    {"validate-5-2", "1 -1 3 2 N"},
                        {"validate-5-3", "1 9 -2 3 2 N"}, {"validate-7-1", "1 3 7 2 N"},
                        {"validate-7-2", "1 3 -1 2 N"},   {"validate-7-3", "1 3 9 -2 2 N"}};
  for (int number = flarsheim::lowest; number <= flarsheim::highest; ++number) {
    all.push_back({fmt::format("number-{:03}", number), round_for(number)});
  }
  return all;
}

std::unique_ptr<Game> flarsheim_model(std::string_view /*output*/) {
  return std::make_unique<flarsheim::Flarsheim>();
}

}  // namespace

const BuiltinGame flarsheim_game{
    "flarsheim", flarsheim_assignment, flarsheim_cases, flarsheim_model,
    "that to refuse a valid remainder in any game fails the rule that validates it"};

}  // namespace aliquot::proctor
