#include "aliquot/proctor/builtin/rings.hpp"

#include <sstream>

#include <fmt/format.h>

#include "aliquot/io/text.hpp"
#include "aliquot/proctor/builtin/model.hpp"
#include "aliquot/rings/game.hpp"
#include "aliquot/rings/words.hpp"

namespace aliquot::proctor {
namespace {

/// Each kind of number stands at an end of one range and in the middle of another.
constexpr auto tried_ranges = std::to_array<std::pair<int, int>>(
    {{1, 2}, {4, 6}, {7, 11}, {14, 19}, {23, 31}, {3, 12}, {10, 25}});

std::vector<Example> counts(std::string_view direction) {
  std::vector<Example> examples;
  examples.reserve(tried_ranges.size());
  for (const auto& [min, max] : tried_ranges) {
    examples.push_back(rings_example(fmt::format("{} {} {} n", min, max, direction)));
  }
  return examples;
}

OwnChecks::Result judge_rings(std::span<const Test> tests, Program& program) {
  OwnChecks::Result result;
  check_coin(tests, program, check_counting(tests, program.outline(), result), result);
  return result;
}

// Two rounds show the outline which question offers another. Whether they come is up to the coin.
const OwnChecks rings_checks{judge_rings, [] { return rings_example("1 2 up y 4 6 down n"); }};

Assignment rings_assignment() {
  const Number ten(10);
  return {"rings",
          {{"up", ten, "counts from min to max", counts("up")},
           {"down", ten, "counts from max to min", counts("down")},
           {"bounds", ten, "takes in min and max, and nothing beyond", {rings_example("8 9 up n")}},
           {"fives", ten, "gives a multiple of 5 its golden rings", {rings_example("25 25 up n")}},
           {"threes", ten, "lists the threes from 0", {rings_example("27 27 up n")}},
           {"twos", ten, "lists the evens from min", {rings_example("1 2 down n")}},
           {"largest",
            ten,
            "prints for the largest divisor only, if there is one",
            {rings_example("29 31 up n")}},
           {"again",
            ten,
            "takes y and Y for yes, and anything else for no",
            {rings_example("1 2 up n"), rings_example("1 2 up N"), rings_example("1 2 up q"),
             rings_example("1 2 up x")}},
           {"coin", ten, "plays on or stops, as its coin says"},
           {"wording",
            ten,
            "prompts and messages are the assignment's",
            {rings_example("3 12 down n")}}},
          {},
          false,
          &rings_checks};
}

std::vector<Case> rings_cases() {
  std::vector<Case> all{{"example", "3 12 down n"}, {"decline", "1 2 up q"}};
  for (const auto& [min, max] : tried_ranges) {
    for (const std::string_view direction : {"up", "down"}) {
      all.push_back({fmt::format("{}-{}-{}", direction, min, max),
                     fmt::format("{} {} {} n", min, max, direction)});
    }
  }
  return all;
}

std::unique_ptr<Game> rings_model(std::string_view output) {
  std::vector<rings::Side> sides = sides_in(output);
  sides.push_back(rings::Side::tired);  // for a flip that the output lacks
  return std::make_unique<rings::Rings>(rings::scripted_coin(std::move(sides)));
}

}  // namespace

Example rings_example(std::string_view answers, std::vector<rings::Side> sides) {
  rings::Rings game(rings::scripted_coin(std::move(sides)));
  Example example = play_model(game, answers);
  // Each line between the direction and the next prompt is a result.
  for (std::size_t at = direction_answer; at < example.steps.size(); at += answers_in_round) {
    std::istringstream lines(example.steps[at].text());
    example.steps[at].printed.clear();
    for (std::string line; std::getline(lines, line) && !lines.eof();) {
      example.steps[at].printed.insert(example.steps[at].printed.end(),
                                       {{{std::string(trim(line))}, true}, {{"\n"}}});
    }
    example.steps[at].printed.push_back({{std::string(rings::again_prompt)}});
  }
  mark_two_spellings(example, rings_game);
  return example;
}

const BuiltinGame rings_game{"rings", rings_assignment, rings_cases, rings_model,
                             "the rule coin; what again does after a yes; and which rule a wrong "
                             "line breaks, so that a wrong line now fails every rule that has it"};

}  // namespace aliquot::proctor
