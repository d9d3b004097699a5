#include <algorithm>
#include <cmath>
#include <set>

#include "aliquot/proctor/judge/sample.hpp"

// A reply may hold the right number by chance, as the prompt "from 1 to 100" holds 1. So all the
// replies vote on where the program puts each result: in the place that is right most often. A
// reply that has this place is judged by it. A reply in other words may have the number in any
// place that is right more often than not.
namespace aliquot::proctor {
namespace {

struct Tally {
  int seen = 0;
  int right = 0;
  std::set<double> values;

  [[nodiscard]] bool is_reliable() const { return 2 * right > seen; }
};

/// The votes on one of the model's results.
struct Votes {
  std::map<Place, Tally> tallies;
  std::optional<Place> usual;
  int replies = 0;

  void choose_usual() {
    usual.reset();
    int most = 0;
    for (const auto& [place, tally] : tallies) {
      if (tally.right > most && (tally.values.size() > 1 || tally.is_reliable())) {
        most = tally.right;
        usual = place;
      }
    }
  }

  [[nodiscard]] int misses_at(const Place& place) const {
    return tallies.at(place).seen - tallies.at(place).right;
  }

  [[nodiscard]] const PlacedNumber* usual_in(const Sample& sample) const {
    const auto found = std::ranges::find(sample.numbers, usual, &PlacedNumber::place);
    return found == sample.numbers.end() ? nullptr : &*found;
  }
};

/// By the result's place in the model's reply.
using Poll = std::map<Place, Votes>;

/// The numbers in replies that should have none. They are wording, as in "None from 1 to 100 fits".
using FixedNumbers = std::set<std::pair<Place, double>>;

/// A sample with no results left had a list, which is checked already.
bool needs_number(const Sample& sample) {
  return sample.results.empty() ||
         std::ranges::any_of(sample.results, [](const ExpectedResult& result) {
           return result.number.has_value();
         });
}

bool is_whole(const Token& number) { return number.text.find_first_of(".e") == std::string::npos; }

bool is_right(const PlacedNumber& number, const ExpectedResult& result) {
  return std::ranges::any_of(result.spellings, [&](const Line& spelling) {
    return std::ranges::any_of(spelling,
                               [&](const Token& t) { return rounds_to(number.token, t); });
  });
}

/// Whether the reply has an alternative in words, or a small number as a word.
bool is_spelled_out(const Sample& sample, const ExpectedResult& result, bool ever_uses_digits) {
  const Words words = words_of(sample.lines);
  return std::ranges::any_of(result.spellings, [&](const Line& spelling) {
    const std::string& text = spelling.front().text;
    return spelling.front().is_word()
               ? has(words, text)
               : !ever_uses_digits && ((text == "1" && has_any(words, {"one", "first"})) ||
                                       (text == "2" && has_any(words, {"two", "second"})));
  });
}

/// One number cannot be two results of a reply, however often they are equal. Of two that have the
/// same place, the one that it misses more often must choose again.
void settle_shared_places(const Sample& sample, Poll& poll) {
  for (const ExpectedResult& one : sample.results) {
    for (const ExpectedResult& other : sample.results) {
      if (one.number && other.number) {
        Votes& votes = poll.at(one.number->place);
        const Votes& rival = poll.at(other.number->place);
        if (const std::optional<Place> place = votes.usual;
            place && place == rival.usual && votes.misses_at(*place) > rival.misses_at(*place)) {
          votes.tallies.at(*place).right = 0;
          votes.choose_usual();
        }
      }
    }
  }
}

Poll take_poll(std::span<const Sample> samples) {
  Poll poll;
  for (const Sample& sample : samples) {
    for (const ExpectedResult& result : sample.results) {
      if (result.number) {
        Votes& votes = poll[result.number->place];
        ++votes.replies;
        for (const PlacedNumber& number : sample.numbers) {
          Tally& tally = votes.tallies[number.place];
          ++tally.seen;
          tally.right += is_right(number, result) ? 1 : 0;
          tally.values.insert(number.token.value);
        }
      }
    }
  }
  for (auto& [model, votes] : poll) {
    votes.choose_usual();
  }
  for (const Sample& sample : samples) {
    settle_shared_places(sample, poll);
  }
  return poll;
}

/// Two results are swapped if each stands under the other's label, and neither under its own.
bool is_swapped(const Sample& sample, const PlacedNumber& model, const Poll& poll) {
  const auto leans = [&](const PlacedNumber& own, const PlacedNumber& other) {
    const PlacedNumber* const printed = poll.at(own.place).usual_in(sample);
    const auto names = [&](const Words& one, const Words& two) {
      return std::ranges::any_of(
          printed->label, [&](const auto& word) { return has(one, word) && !has(two, word); });
    };
    return printed != nullptr && names(other.label, own.label) && !names(own.label, other.label);
  };
  return std::ranges::any_of(sample.results, [&](const ExpectedResult& other) {
    return other.number && other.number->token.value != model.token.value &&
           leans(model, *other.number) && leans(*other.number, model);
  });
}

void check_number(Sample& sample, const ExpectedResult& result, const PlacedNumber& model,
                  const Poll& poll, const FixedNumbers& fixed) {
  const Votes& votes = poll.at(model.place);
  const auto tally_of = [&](const PlacedNumber& number) -> const Tally& {
    return votes.tallies.at(number.place);
  };
  const PlacedNumber* const usual = votes.usual_in(sample);
  if (usual != nullptr && is_right(*usual, result)) {
    const Tally& tally = tally_of(*usual);
    const bool is_stuck =
        tally.values.size() == 1 && tally.seen == votes.replies && tally.right < tally.seen;
    sample.judge(is_stuck ? Outcome::unproven : Outcome::right, usual->line);
    sample.judge(is_swapped(sample, model, poll) ? Outcome::wrong : Outcome::right, usual->line);
    return;
  }
  const bool stands_elsewhere =
      (usual == nullptr || !tally_of(*usual).is_reliable()) &&
      std::ranges::any_of(sample.numbers, [&](const PlacedNumber& number) {
        return is_right(number, result) && tally_of(number).is_reliable() &&
               !fixed.contains({number.place, number.token.value});
      });
  if (stands_elsewhere ||
      (usual == nullptr &&
       (result.is_optional || is_spelled_out(sample, result, votes.usual.has_value())))) {
    return;
  }
  // For the report: the line that starts as usual, or else one with a number that changes.
  const auto changing = std::ranges::find_if(
      sample.numbers, [&](const PlacedNumber& n) { return tally_of(n).values.size() > 1; });
  std::optional<std::size_t> shown =
      changing != sample.numbers.end() ? std::optional(changing->line) : std::nullopt;
  for (std::size_t line = 0; votes.usual && line < sample.lines.size(); ++line) {
    const auto& lead = std::get<Words>(*votes.usual);
    shown =
        !lead.empty() && std::ranges::mismatch(lead, words_of(sample.lines[line])).in1 == lead.end()
            ? line
            : shown;
  }
  sample.judge(Outcome::wrong, usual != nullptr ? usual->line : shown);
}

/// Where the model gives no number, as for an impossible input, the program must not give its own.
void check_no_number(Sample& sample, const Poll& poll) {
  const PlacedNumber* given = nullptr;
  for (const auto& [model, votes] : poll) {
    given = votes.usual_in(sample);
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

void check_numbers(std::span<Sample> samples) {
  const Poll poll = take_poll(samples);
  FixedNumbers fixed;
  for (Sample& sample : samples) {
    if (!needs_number(sample)) {
      check_no_number(sample, poll);
      for (const PlacedNumber& number : sample.numbers) {
        fixed.emplace(number.place, number.token.value);
      }
    }
  }
  for (Sample& sample : samples) {
    for (const ExpectedResult& result : sample.results) {
      if (result.number) {
        check_number(sample, result, *result.number, poll, fixed);
      }
    }
  }
}

}  // namespace aliquot::proctor
