#include <fmt/format.h>

#include "aliquot/proctor/games/counting.hpp"
#include "aliquot/proctor/games/flips.hpp"
#include "aliquot/proctor/games/papers.hpp"
#include "aliquot/proctor/judge/wording.hpp"
#include "aliquot/rings/game.hpp"
#include "aliquot/rings/words.hpp"

namespace aliquot::proctor {
namespace {

Rule counting_rule(std::string_view id, std::string_view checks) {
  return {id, Number(10), checks, [id](Exam& exam) { return judge_counting(exam.program, id); }};
}

std::vector<Case> rings_cases() {
  std::vector<Case> all{{"example", {"3", "12", "down", "n"}}, {"decline", {"1", "2", "up", "q"}}};
  for (const rings::Round& round : counting_rounds()) {
    const Answers answers = answers_for(round);
    all.push_back(
        {fmt::format("{}-{}-{}", answers[2], round.min, round.max), script({answers, {"n"}})});
  }
  return all;
}

std::unique_ptr<Game> with_coin_of(std::string_view output) {
  std::vector<rings::Side> sides = sides_in(output);
  sides.push_back(rings::Side::tired);  // for a flip that the output lacks
  return std::make_unique<rings::Rings>(rings::scripted_coin(std::move(sides)));
}

}  // namespace

Paper rings_paper() {
  return {
      .game = "rings",
      .rules =
          {
              counting_rule("up", "counts from min to max"),
              counting_rule("down", "counts from max to min"),
              counting_rule("bounds", "takes in min and max, and nothing beyond"),
              counting_rule("fives", "gives a multiple of 5 its golden rings"),
              counting_rule("threes", "lists the threes from 0"),
              counting_rule("twos", "lists the evens from min"),
              counting_rule("largest", "prints for the largest divisor only, if there is one"),
              {"again",
               Number(10),
               "takes y and Y for yes, and anything else for no",
               judge_rings_again,
               {"up", "down"},
               Chance::no_excuse},
              {"coin",
               Number(10),
               "plays on or stops, as its coin says",
               judge_coin,
               {"up", "down"},
               Chance::no_excuse},
              wording_rule(10, judge_rings_wording),
          },
      .cases = rings_cases(),
      .reference = with_coin_of,
      .variants = {{rings::here_we_go, rings::here_we_go.substr(0, rings::here_we_go.size() - 1)}},
      .remark = "The ban on lists is not checked: output cannot show it.",
  };
}

}  // namespace aliquot::proctor
