#include <algorithm>
#include <cmath>
#include <set>

#include <range/v3/view/filter.hpp>

#include "aliquot/proctor/judge/sample.hpp"

// A reply may hold the right number by chance, as the prompt "from 1 to 100" holds 1. So all the
// replies vote on where the program puts each result: in the place that is right most often. A
// reply that has this place is judged by it. A reply in other words may have the number in any
// place that is right more often than not.
namespace aliquot::proctor {
namespace {

using ranges::views::filter;

struct Tally {
  int seen = 0;
  int right = 0;
  int echoes = 0;  ///< how often it repeats an answer
  std::set<double> values;
  bool has_label = false;  ///< whether it has a word that tells this result from the others

  [[nodiscard]] bool is_reliable() const { return 2 * right > seen; }
};

/// The votes on one of the model's results.
struct Poll {
  std::map<Place, Tally> tallies;
  std::optional<Place> usual;
  int replies = 0;

  /// Two results, such as dimes and nickels, may often be equal. So a label is worth half the
  /// votes, except against a place that is always right, or for one that only repeats answers.
  void choose_usual() {
    usual.reset();
    std::pair best{false, 0};
    for (const auto& [place, tally] : tallies) {
      const std::pair rank{tally.right == replies,
                           2 * tally.right + (tally.echoes == tally.seen ? -1
                                              : tally.has_label          ? replies
                                                                         : 0)};
      if (rank > best && tally.right > 0 && (tally.values.size() > 1 || tally.is_reliable())) {
        best = rank;
        usual = place;
      }
    }
  }

  [[nodiscard]] const Tally& of(const PlacedNumber& number) const {
    return tallies.at(number.place);
  }

  /// Whether the number in the usual place is mostly right, and changes with the answers.
  [[nodiscard]] bool follows_answers() const {
    return usual && tallies.at(*usual).values.size() > 1 && tallies.at(*usual).is_reliable();
  }

  [[nodiscard]] const PlacedNumber* usual_in(const Sample& sample) const {
    const auto found = std::ranges::find(sample.numbers, usual, &PlacedNumber::place);
    return found == sample.numbers.end() ? nullptr : &*found;
  }
};

/// By the result's place in the model's reply.
using Polls = std::map<Place, Poll>;

bool is_number(const ExpectedResult& result) { return result.number.has_value(); }

bool is_whole(const Token& number) { return number.text.find_first_of(".e") == std::string::npos; }

bool is_right(const PlacedNumber& number, const ExpectedResult& result) {
  return std::ranges::any_of(result.spellings, [&](const Line& spelling) {
    return std::ranges::any_of(spelling,
                               [&](const Token& t) { return rounds_to(number.token, t); });
  });
}

/// Whether the model answers in words alone, as it may for an impossible input.
bool is_in_words(const Sample& sample) {
  return !sample.results.empty() && std::ranges::none_of(sample.results, is_number);
}

void vote(const Sample& sample, const ExpectedResult& result, Poll& poll) {
  Words label =
      std::ranges::count_if(sample.results, is_number) > 1 ? result.number->label : Words();
  for (const ExpectedResult& other : sample.results) {
    std::erase_if(label, [&](const auto& word) {
      return &other != &result && other.number && has(other.number->label, word);
    });
  }
  ++poll.replies;
  for (const PlacedNumber& number : sample.numbers) {
    Tally& tally = poll.tallies[number.place];
    ++tally.seen;
    tally.right += is_right(number, result) ? 1 : 0;
    tally.echoes += std::ranges::any_of(sample.typed,
                                        [&](const Line& answer) {
                                          return answer.front().is_number() &&
                                                 answer.front().value == number.token.value;
                                        })
                        ? 1
                        : 0;
    tally.values.insert(number.token.value);
    tally.has_label = std::ranges::find_first_of(label, number.label) != label.end();
  }
}

/// One number cannot be two results of a reply, however often they are equal. Of two that have the
/// same place, the one that it fits less often must choose again.
void settle_shared_places(const Sample& sample, Polls& polls) {
  const auto wrong_in = [](const Tally& tally) { return tally.seen - tally.right; };
  for (const ExpectedResult& one : sample.results | filter(is_number)) {
    for (const ExpectedResult& other : sample.results | filter(is_number)) {
      Poll& poll = polls.at(one.number->place);
      const Poll& rival = polls.at(other.number->place);
      if (const std::optional<Place> place = poll.usual;
          place && place == rival.usual &&
          wrong_in(poll.tallies.at(*place)) > wrong_in(rival.tallies.at(*place))) {
        poll.tallies.at(*place).right = 0;
        poll.choose_usual();
      }
    }
  }
}

Polls take_polls(std::span<const Sample> samples) {
  Polls polls;
  for (const Sample& sample : samples) {
    for (const ExpectedResult& result : sample.results | filter(is_number)) {
      vote(sample, result, polls[result.number->place]);
    }
  }
  for (auto& [model, poll] : polls) {
    // A number that stands where there is no result is wording, as in "None from 1 to 100 fits".
    for (const Sample& sample : filter(samples, is_in_words)) {
      for (const PlacedNumber& number : sample.numbers) {
        Tally& tally = poll.tallies[number.place];
        tally.right = tally.values == std::set{number.token.value} ? 0 : tally.right;
      }
    }
    poll.choose_usual();
  }
  for (const Sample& sample : samples) {
    settle_shared_places(sample, polls);
  }
  return polls;
}

/// Two results are swapped if each stands under the other's label, and neither under its own.
bool is_swapped(const Sample& sample, const PlacedNumber& model, const Polls& polls) {
  const auto is_under_label_of = [&](const PlacedNumber& own, const PlacedNumber& other) {
    const PlacedNumber* const printed = polls.at(own.place).usual_in(sample);
    return printed != nullptr && polls.at(other.place).of(*printed).has_label &&
           !polls.at(own.place).of(*printed).has_label;
  };
  return std::ranges::any_of(sample.results, [&](const ExpectedResult& other) {
    return other.number && other.number->token.value != model.token.value &&
           is_under_label_of(model, *other.number) && is_under_label_of(*other.number, model);
  });
}

/// Whether the reply has an alternative in words, or a small number in a word that not all have.
/// Only a zero may be spelled by a program that uses digits for the rest.
bool is_spelled_out(const Sample& sample, const ExpectedResult& result, const Poll& poll,
                    std::span<const Sample> all) {
  const auto says = [&](const std::string& word) {
    const auto times = [&](const Sample& each) {
      return std::ranges::count(words_of(each.lines), word);
    };
    return times(sample) > 0 && std::ranges::any_of(all, [&](const Sample& other) {
             return times(other) < times(sample);
           });
  };
  const double value = result.number->token.value;
  return std::ranges::any_of(result.spellings,
                             [&](const Line& spelling) {
                               return has(words_of(sample.lines), spelling.front().text);
                             }) ||
         std::ranges::any_of(numerals, [&](const Words& numeral) {
           return std::stod(numeral.front()) == value && (value == 0 || !poll.usual) &&
                  std::ranges::any_of(numeral, says);
         });
}

bool stands_elsewhere(const Sample& sample, const ExpectedResult& result, const Poll& poll) {
  return std::ranges::any_of(sample.numbers, [&](const PlacedNumber& number) {
    return is_right(number, result) && poll.of(number).is_reliable();
  });
}

bool any_follows_answers(const Sample& sample, const Polls& polls) {
  return std::ranges::any_of(sample.results, [&](const ExpectedResult& result) {
    return is_number(result) && polls.at(result.number->place).follows_answers();
  });
}

Outcome judge_usual(const PlacedNumber& usual, const Sample& sample, const ExpectedResult& result,
                    const Polls& polls) {
  const Poll& poll = polls.at(result.number->place);
  const Tally& tally = poll.of(usual);
  if (is_right(usual, result)) {
    const bool is_stuck = tally.values.size() == 1 && tally.seen == poll.replies &&
                          tally.right < tally.seen && !any_follows_answers(sample, polls);
    return is_swapped(sample, *result.number, polls) ? Outcome::wrong
           : is_stuck                                ? Outcome::unproven
                                                     : Outcome::right;
  }
  if (2 * tally.right >= tally.seen && is_rounded_up(usual.token, result.number->token)) {
    return Outcome::unsure;
  }
  return !tally.is_reliable() && !tally.has_label && stands_elsewhere(sample, result, poll)
             ? Outcome::right
             : Outcome::wrong;
}

/// For a reply that lacks the number in any place that can be trusted. A zero may be in other
/// words.
void judge_missing(const Sample& sample, const ExpectedResult& result, const Poll& poll,
                   std::span<const Sample> all) {
  const auto constant = std::ranges::find_if(sample.numbers, [&](const PlacedNumber& n) {
    return is_right(n, result) && poll.of(n).values.size() == 1;
  });
  if (!poll.usual && constant != sample.numbers.end()) {
    sample.judge(Outcome::unproven, constant->line);
    return;
  }
  const auto own_line = sample.own_line(all);
  const auto changing = std::ranges::find_if(
      sample.numbers, [&](const PlacedNumber& n) { return poll.of(n).values.size() > 1; });
  sample.judge(
      result.number->token.value == 0 && poll.usual && own_line ? Outcome::unsure : Outcome::wrong,
      changing != sample.numbers.end() ? changing->line : own_line);
}

void check_number(const Sample& sample, const ExpectedResult& result, const Polls& polls,
                  std::span<const Sample> all) {
  const Poll& poll = polls.at(result.number->place);
  // One result of several, such as a tax, may always be shown as a deduction.
  const auto deduction = std::ranges::find_if(sample.numbers, [&](const PlacedNumber& n) {
    return n.token.value < 0 && n.token.value == -result.number->token.value &&
           poll.of(n).has_label && *poll.of(n).values.rbegin() <= 0;
  });
  if (deduction != sample.numbers.end()) {
    sample.judge(Outcome::unsure, deduction->line);
  } else if (const PlacedNumber* const usual = poll.usual_in(sample)) {
    sample.judge(judge_usual(*usual, sample, result, polls), usual->line);
  } else if (!result.is_optional && !stands_elsewhere(sample, result, poll) &&
             !is_spelled_out(sample, result, poll, all)) {
    judge_missing(sample, result, poll, all);
  }
}

/// Where the model gives no number, the program must not give its own.
void check_no_number(const Sample& sample, const Polls& polls) {
  const PlacedNumber* given = nullptr;
  for (const auto& [model, poll] : polls) {
    given = poll.usual_in(sample);
    if (given == nullptr || std::ranges::count(sample.unmarked, model, &PlacedNumber::place) > 0) {
      return;
    }
  }
  if (given != nullptr && !sample.is_shared) {
    sample.judge(Outcome::wrong, given->line);
  }
}

}  // namespace

bool rounds_to(const Token& printed, const Token& expected) {
  if (!printed.is_number() || !expected.is_number()) {
    return false;
  }
  const double distance = std::abs(printed.value - expected.value);
  const double half_place =
      std::max(expected.last_place, is_whole(printed) ? 0 : printed.last_place) / 2;
  // Either way of rounding a last 5 will do, and so will the seven digits of a C float.
  return is_whole(expected) ? distance < half_place
                            : distance <= half_place * 1.001 + 2e-7 * std::abs(expected.value);
}

bool is_rounded_up(const Token& printed, const Token& expected) {
  const double excess = (std::abs(printed.value) - std::abs(expected.value)) / expected.last_place;
  return printed.is_number() && expected.last_place < 1 && printed.value * expected.value > 0 &&
         std::abs(excess - 1) < 0.001;
}

void check_numbers(std::span<const Sample> samples) {
  const Polls polls = take_polls(samples);
  for (const Sample& sample : samples) {
    if (is_in_words(sample)) {
      check_no_number(sample, polls);
    }
    for (const ExpectedResult& result : sample.results | filter(is_number)) {
      check_number(sample, result, polls, samples);
    }
  }
}

}  // namespace aliquot::proctor
