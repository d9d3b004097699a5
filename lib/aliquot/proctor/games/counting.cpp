#include "aliquot/proctor/games/counting.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <functional>
#include <optional>

#include <fmt/format.h>

#include "aliquot/proctor/games/counted.hpp"
#include "aliquot/proctor/judge/paper.hpp"
#include "aliquot/rings/terms.hpp"
#include "aliquot/rings/words.hpp"

namespace aliquot::proctor {
namespace {

using rings::Direction;

/// A set of rules, as bits. Of two sets that explain as much, the lower names the narrower fault.
using Rules = unsigned;
enum : Rules { largest = 1, bounds = 2, fives = 4, threes = 8, twos = 16, up = 32, down = 64 };

constexpr std::array<std::string_view, 7> ids{"largest", "bounds", "fives", "threes",
                                              "twos",    "up",     "down"};
constexpr Rules all_rules = (1U << ids.size()) - 1;

/// The rules that have a say in a number's line.
Rules rules_for(std::int64_t number, const rings::Round& round) {
  const int divisors = static_cast<int>(number % 2 == 0) + static_cast<int>(number % 3 == 0) +
                       static_cast<int>(number % 5 == 0);
  Rules rules = round.direction == Direction::up ? up : down;
  rules |= divisors != 1 ? largest : 0U;
  rules |= number == round.min || number == round.max ? bounds : 0U;
  if (const auto count = rings::count(number, round.min)) {
    rules |= count->divisor == 5 ? fives : 0U;
    rules |= count->divisor == 3 ? threes : 0U;
    rules |= count->divisor == 2 ? twos : 0U;
  }
  return rules;
}

/// Whether the sample is right, when an excused number may print anything or nothing.
bool matches(const Sample& sample, const std::function<bool(std::int64_t)>& is_excused) {
  const Counted& counted = sample.counted;
  std::vector<std::size_t> ends{0};  // where the lines so far may end, ascending
  for (const std::int64_t number : rings::terms(rings::numbers(sample.round))) {
    std::vector<std::size_t> next;
    if (is_excused(number)) {
      for (std::size_t end = ends.front(); end <= counted.size(); ++end) {
        next.push_back(end);
      }
    } else {
      const Counted line = counted_for(number, sample.round.min);
      for (const std::size_t start : ends) {
        if (start + line.size() <= counted.size() &&
            std::ranges::equal(std::span(counted).subspan(start, line.size()), line)) {
          next.push_back(start + line.size());
        }
      }
    }
    if (next.empty()) {
      return false;
    }
    ends = std::move(next);
  }
  return ends.back() == counted.size();
}

bool matches(const Sample& sample, Rules broken) {
  return matches(
      sample, [&](std::int64_t number) { return (rules_for(number, sample.round) & broken) != 0; });
}

bool is_reversed(Sample sample) {
  sample.round.direction =
      sample.round.direction == Direction::up ? Direction::down : Direction::up;
  return matches(sample, 0);
}

struct Diagnosis {
  std::vector<Sample> samples;
  Rules broken = all_rules;  ///< all of them if nothing less explains the output
};

Diagnosis diagnose(Program& program, Labels labels) {
  Diagnosis diagnosis;
  for (const Direction direction : {Direction::up, Direction::down}) {
    std::vector<Sample> samples;
    for (const rings::Round& round : counting_rounds()) {
      if (round.direction == direction) {
        samples.push_back({round, &program.run(script({answers_for(round), {"n"}}))});
      }
    }
    find_counted(samples, labels);
    std::ranges::move(samples, std::back_inserter(diagnosis.samples));
  }
  if (std::ranges::all_of(diagnosis.samples, is_reversed)) {
    diagnosis.broken = up | down;
    return diagnosis;
  }
  for (Rules broken = 0; broken < all_rules; ++broken) {
    const auto includes = [&](Rules rules) { return (broken & rules) == rules; };
    const bool excuses_all = includes(up | down) || includes(fives | threes | twos);
    if (!excuses_all && std::popcount(broken) < std::popcount(diagnosis.broken) &&
        std::ranges::all_of(diagnosis.samples,
                            [&](const Sample& s) { return matches(s, broken); })) {
      diagnosis.broken = broken;
    }
  }
  return diagnosis;
}

std::string line_for(std::int64_t number, std::int64_t min) {
  const Counted line = counted_for(number, min);
  return !line.empty() && line.back() == rings_mark
             ? fmt::format("{} {}", number, rings::golden_rings)
             : fmt::format("{}", fmt::join(line, " "));
}

std::string lines_for(const rings::Round& round) {
  std::string lines;
  for (const std::int64_t number : rings::terms(rings::numbers(round))) {
    const std::string line = line_for(number, round.min);
    lines += (line.empty() || lines.empty() ? "" : "\n") + line;
  }
  return lines;
}

/// Withdraws the rule's excuses a number at a time, until the sample no longer matches.
std::int64_t first_wrong_number(const Sample& sample, Rules rule, Rules others) {
  const rings::Progression numbers = rings::numbers(sample.round);
  for (const std::int64_t suspect : rings::terms(numbers)) {
    const bool holds = matches(sample, [&](std::int64_t number) {
      const bool later = (number - suspect) * numbers.step > 0;
      return (rules_for(number, sample.round) & (later ? others | rule : others)) != 0;
    });
    if (!holds) {
      return suspect;
    }
  }
  return numbers.last;
}

std::string likely_mistake(const Sample& sample, Rules rule, Rules others) {
  if (rule == up || rule == down) {
    const std::string_view way = rule == up ? "up" : "down";
    if (sample.counted.empty()) {
      return fmt::format("prints nothing when it should count {}", way);
    }
    return is_reversed(sample) ? fmt::format("counts the wrong way when asked for {}", way)
                               : fmt::format("prints the wrong lines when it counts {}", way);
  }
  const std::int64_t number = first_wrong_number(sample, rule, others);
  const std::string line = line_for(number, sample.round.min);
  if (rule == bounds) {
    return fmt::format(
        "goes wrong at the {}, {}; the count takes in min and max, and nothing beyond",
        number == sample.round.min ? "min" : "max", number);
  }
  if (line.empty()) {
    return fmt::format("prints something near {}, which none of 2, 3 and 5 divides", number);
  }
  const std::string_view why = rule == largest ? ", for its largest divisor alone" : "";
  return fmt::format("should print \"{}\" for {}{}{}", line, number, why,
                     rule == twos ? "; the evens start at min, or at min + 1 if that is odd" : "");
}

}  // namespace

std::vector<rings::Round> counting_rounds() {
  // Each kind of number stands at an end of one round and in the middle of another.
  constexpr std::array<std::pair<int, int>, 7> ranges{
      {{1, 2}, {4, 6}, {7, 11}, {14, 19}, {23, 31}, {3, 12}, {10, 25}}};
  std::vector<rings::Round> rounds;
  for (const auto& [min, max] : ranges) {
    rounds.push_back({min, max, Direction::up});
    rounds.push_back({min, max, Direction::down});
  }
  return rounds;
}

Answers answers_for(const rings::Round& round) {
  return {std::to_string(round.min), std::to_string(round.max),
          round.direction == Direction::up ? "up" : "down"};
}

Finding judge_counting(Program& program, std::string_view id) {
  const Rules rule = 1U << static_cast<unsigned>(std::ranges::find(ids, id) - ids.begin());
  const Diagnosis plain = diagnose(program, Labels::counted);
  const Diagnosis unlabelled = diagnose(program, Labels::ignored);
  const Diagnosis& diagnosis =
      std::popcount(unlabelled.broken) < std::popcount(plain.broken) ? unlabelled : plain;
  if ((diagnosis.broken & rule) == 0) {
    return pass();
  }
  const bool hopeless = diagnosis.broken == all_rules;
  if (hopeless && rule != up && rule != down) {
    return blocked_by("up");
  }
  const Rules others = (hopeless ? up | down : diagnosis.broken) & ~rule;
  const auto sample =
      std::ranges::find_if(diagnosis.samples, [&](const Sample& s) { return !matches(s, others); });
  if (sample == diagnosis.samples.end()) {
    return pass();
  }
  return fail(likely_mistake(*sample, rule, others), *sample->run, lines_for(sample->round));
}

}  // namespace aliquot::proctor
