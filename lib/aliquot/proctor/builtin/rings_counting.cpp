#include <algorithm>
#include <array>
#include <bit>
#include <set>
#include <span>

#include <fmt/format.h>
#include <range/v3/algorithm/any_of.hpp>
#include <range/v3/algorithm/starts_with.hpp>

#include "aliquot/proctor/builtin/rings.hpp"
#include "aliquot/proctor/judge/evidence.hpp"
#include "aliquot/rings/terms.hpp"
#include "aliquot/rings/words.hpp"

// Each number's line is governed by a few rules: the line for 30 in a count up to 30 by `up`,
// `bounds`, `fives` and `largest`. The rules that fail are the fewest that govern every wrong line.
namespace aliquot::proctor {
namespace {

/// A set of rules, as bits. Of two sets that explain as much, the lower names the narrower fault.
using Rules = unsigned;
enum : Rules { largest = 1, bounds = 2, fives = 4, threes = 8, twos = 16, up = 32, down = 64 };
constexpr Rules all_rules = 127;
constexpr std::array<std::string_view, 7> rule_ids{"largest", "bounds", "fives", "threes",
                                                   "twos",    "up",     "down"};

/// The numbers that a count prints, with this in place of "five golden rings".
using Counted = std::vector<double>;
constexpr double golden_mark = 0.5;

struct Count {
  rings::Round round;
  Counted printed;
  const PlayedGame* game;
};

/// A line counts from after any label, such as "12:", up to its first word.
Counted counted_in(const Tokens& tokens) {
  Counted counted;
  for (const Line line : lines_of(tokens)) {
    const auto colon = std::find_if(line.rbegin(), line.rend(), [&](const Token& token) {
      return token.text == ":" && &token != &line.back() && (&token + 1)->is_number();
    });
    const std::span rest(colon.base(), line.end());
    const bool has_rings = std::ranges::any_of(
        rest, [](const Token& token) { return token.text == "golden" || token.text == "rings"; });
    const auto word = std::ranges::find_if(rest, &Token::is_word);
    const Counted numbers =
        numbers_of({rest.begin(), has_rings && word == rest.begin() ? rest.end() : word});
    counted.insert(counted.end(), numbers.begin(), numbers.end());
    if (has_rings) {
      counted.push_back(golden_mark);
    }
  }
  return counted;
}

Count count_in(const PlayedGame& game, std::size_t round) {
  const std::size_t start = answers_in_round * round;
  const auto typed = [&](RingsAnswer answer) { return game.script[start + answer].answer.front(); };
  const std::size_t last = start + direction_answer;
  return {{std::stoi(typed(min_answer)), std::stoi(typed(max_answer)),
           rings::read_direction(typed(direction_answer))},
          counted_in(tokenise(game.reply(last))),
          &game};
}

Counted line_for(std::int64_t number, std::int64_t min) {
  const auto count = rings::count(number, min);
  Counted line =
      count && !count->multiples ? Counted{static_cast<double>(number), golden_mark} : Counted();
  for (std::int64_t i = 0; count && count->multiples && i < count->multiples->size(); ++i) {
    line.push_back(static_cast<double>((*count->multiples)[i]));
  }
  return line;
}

Rules rules_for(std::int64_t number, const rings::Round& round) {
  const auto divisors =
      std::ranges::count_if(std::array{2, 3, 5}, [&](int d) { return number % d == 0; });
  const Rules kind = number % 5 == 0   ? fives
                     : number % 3 == 0 ? threes
                     : number % 2 == 0 ? twos
                                       : 0U;
  return kind | (round.direction == rings::Direction::up ? up : down) |
         (divisors != 1 ? largest : 0U) |
         (number == round.min || number == round.max ? bounds : 0U);
}

/// Whether a count is right, when a line that a broken rule governs may be anything.
bool is_explained(const Count& count, Rules broken) {
  std::set<std::size_t> ends{0};  // where the lines so far may end
  for (const std::int64_t number : rings::terms(rings::numbers(count.round))) {
    const Counted line = line_for(number, count.round.min);
    std::set<std::size_t> next;
    for (std::size_t at = *ends.begin(); at <= count.printed.size(); ++at) {
      if ((rules_for(number, count.round) & broken) != 0) {
        next.insert(at);
      } else if (ends.contains(at) &&
                 ranges::starts_with(std::span(count.printed).subspan(at), line)) {
        next.insert(at + line.size());
      }
    }
    if (next.empty()) {
      return false;
    }
    ends = std::move(next);
  }
  return ends.contains(count.printed.size());
}

/// All the rules, if nothing less explains the counts.
Rules fewest_broken(std::vector<Count> counts) {
  const auto explains = [&](Rules broken) {
    return std::ranges::all_of(counts, [&](const Count& one) { return is_explained(one, broken); });
  };
  Rules fewest = all_rules;
  for (Rules broken = 0; broken < all_rules; ++broken) {
    const bool excuses_all =
        (~broken & (up | down)) == 0 || (~broken & (fives | threes | twos)) == 0;
    if (!excuses_all && std::popcount(broken) < std::popcount(fewest) && explains(broken)) {
      fewest = broken;
    }
  }
  // The two directions may be swapped.
  for (Count& count : counts) {
    count.round.direction = count.round.direction == rings::Direction::up ? rings::Direction::down
                                                                          : rings::Direction::up;
  }
  return explains(0) ? up | down : fewest;
}

Finding describe_count(const Count& count, const Outline& outline) {
  const PlayedGame& game = *count.game;
  const std::optional<std::size_t> turn = game.reply_turn[direction_answer];
  if (game.fault && (!turn || (game.broke_down() && !game.turn_after[offer_answer]))) {
    return describe_fault(game, outline);
  }
  // The first line that the model does not have in that place.
  const std::string reply = game.reply(direction_answer);
  const std::string model = game.script[direction_answer].reply.text();
  const Counted right = counted_in(tokenise(model));
  auto agreed = std::ranges::mismatch(count.printed, right).in1 - count.printed.begin();
  std::string wrong_line;
  const Tokens tokens = tokenise(reply);
  for (const Line line : lines_of(tokens)) {
    if (wrong_line.empty() && (agreed -= std::ssize(counted_in({line.begin(), line.end()}))) < 0) {
      wrong_line = text_of(line, reply);
    }
  }
  return finding_at(
      Verdict::fail,
      fmt::format("{} when it counts {} with min {} and max {}",
                  count.printed.empty() ? "prints no line"
                  : wrong_line.empty()  ? "stops short"
                                        : "goes wrong",
                  game.script[direction_answer].answer.front(), count.round.min, count.round.max),
      game, turn.value_or(0), excerpt(model.substr(0, model.rfind('\n'))), wrong_line);
}

/// Judges a broken rule by the counts that the `others` do not explain.
Finding judge_broken(Rules rule, Rules others, std::span<const Count> counts,
                     const Outline& outline) {
  const auto shown =
      std::ranges::find_if(counts, [&](const Count& one) { return !is_explained(one, others); });
  if (shown == counts.end()) {
    return {};
  }
  Finding finding = describe_count(*shown, outline);
  for (const Count& count : counts) {
    const auto is_governed = [&](std::int64_t n) {
      return (rules_for(n, count.round) & rule) != 0;
    };
    if (ranges::any_of(rings::terms(rings::numbers(count.round)), is_governed)) {
      ++finding.results_possible;
      finding.results_earned += is_explained(count, others) ? 1 : 0;
    }
  }
  finding.message +=
      fmt::format("; {} of {} rounds right", finding.results_earned, finding.results_possible);
  return finding;
}

}  // namespace

bool counts_rightly(const PlayedGame& game, std::size_t round) {
  return is_explained(count_in(game, round), 0);
}

bool check_counting(std::span<const Test> tests, const Outline& outline,
                    OwnChecks::Result& result) {
  std::vector<Count> counts;
  for (const Test& test : tests) {
    if (test.trial.game && std::ranges::count(rule_ids, test.rule->id) > 0) {
      counts.push_back(count_in(*test.trial.game, 0));
    }
  }
  const Rules fewest = fewest_broken(counts);
  const Rules broken = fewest == all_rules ? up | down : fewest;
  for (std::size_t bit = 0; bit < rule_ids.size(); ++bit) {
    const Rules rule = 1U << bit;
    result.findings[rule_ids[bit]] = (broken & rule) != 0
                                         ? judge_broken(rule, broken & ~rule, counts, outline)
                                     : fewest == all_rules ? blocked_until("up passes")
                                                           : Finding();
  }
  if (fewest == all_rules) {
    result.doubt =
        "no few rules explain its lines, so they may be in a form that proctor cannot read";
  }
  return broken == 0;
}

}  // namespace aliquot::proctor
