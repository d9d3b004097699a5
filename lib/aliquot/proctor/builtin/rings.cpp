#include "aliquot/proctor/builtin/rings.hpp"

#include <sstream>

#include <fmt/format.h>

#include "aliquot/io/text.hpp"
#include "aliquot/proctor/builtin/model.hpp"
#include "aliquot/rings/game.hpp"
#include "aliquot/rings/words.hpp"

namespace aliquot::proctor {
namespace {

using Ranges = std::vector<std::pair<int, int>>;

/// Each kind of number stands at an end of one range and in the middle of another.
const Ranges tried_ranges{{1, 2}, {4, 6}, {7, 11}, {14, 19}, {23, 31}, {3, 12}, {10, 25}};

Answers one_round(const std::pair<int, int>& range, const std::string& direction) {
  return {std::to_string(range.first), std::to_string(range.second), direction, "n"};
}

Rule counting_rule(std::string id, std::string description, const Ranges& tried,
                   const std::string& direction = "up") {
  Rule rule{std::move(id), Number(10), std::move(description)};
  for (const auto& range : tried) {
    rule.examples.push_back(rings_example(one_round(range, direction)));
  }
  return rule;
}

Assignment rings_assignment() {
  std::vector<Example> declines;
  for (const std::string no : {"n", "N", "q", "x"}) {
    declines.push_back(rings_example({"1", "2", "up", no}));
  }
  return {
      "rings",
      {counting_rule("up", "counts from min to max", tried_ranges),
       counting_rule("down", "counts from max to min", tried_ranges, "down"),
       counting_rule("bounds", "takes in min and max, and nothing beyond", {{8, 9}}),
       counting_rule("fives", "gives a multiple of 5 its golden rings", {{25, 25}}),
       counting_rule("threes", "lists the threes from 0", {{27, 27}}),
       counting_rule("twos", "lists the evens from min", {{1, 2}}, "down"),
       counting_rule("largest", "prints for the largest divisor only, if there is one", {{29, 31}}),
       {"again", Number(10), "takes y and Y for yes, and anything else for no", declines},
       {"coin", Number(10), "plays on or stops, as its coin says"},
       {"wording",
        Number(10),
        "prompts and messages are the assignment's",
        {rings_example(one_round({3, 12}, "down"))}}},
      [](Grader& grader) {
        check_counting(grader);
        check_coin(grader);
      }};
}

std::vector<Case> rings_cases() {
  std::vector<Case> all{{"example", one_round({3, 12}, "down")},
                        {"decline", {"1", "2", "up", "q"}}};
  for (const auto& range : tried_ranges) {
    for (const std::string direction : {"up", "down"}) {
      all.push_back({fmt::format("{}-{}-{}", direction, range.first, range.second),
                     one_round(range, direction)});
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

Example rings_example(const Answers& answers, std::vector<rings::Side> sides) {
  rings::Rings game(rings::scripted_coin(std::move(sides)));
  Example example = play_model(game, answers);
  // Each line between the direction and the next prompt is a result.
  for (std::size_t at = 3; at < example.size(); at += 4) {
    std::istringstream lines(example[at].text());
    example[at].printed.clear();
    for (std::string line; std::getline(lines, line) && !lines.eof();) {
      example[at].printed.insert(example[at].printed.end(),
                                 {{{std::string(trim(line))}, true}, {{"\n"}}});
    }
    example[at].printed.push_back({{std::string(rings::again_prompt)}});
  }
  const std::string go(rings::here_we_go);
  mark(example, {go, go.substr(0, go.size() - 1)});
  return example;
}

const BuiltinGame rings_game{"rings", rings_assignment, rings_cases, rings_model,
                             "the rule coin; what again does after a yes; and which rule a wrong "
                             "line breaks, so that a wrong line now fails every rule that has it"};

}  // namespace aliquot::proctor
