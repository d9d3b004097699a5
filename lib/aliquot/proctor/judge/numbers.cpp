#include "aliquot/proctor/judge/numbers.hpp"

#include <algorithm>
#include <cmath>

namespace aliquot::proctor {
namespace {

bool is_whole(const Token& number) { return number.text.find_first_of(".e") == std::string::npos; }

bool is_right(const Token& printed, const NumberResult& result) {
  return rounds_to(printed, result.model.token) ||
         std::ranges::any_of(result.others,
                             [&](const Token& other) { return rounds_to(printed, other); });
}

/// Whether `label` has a word of `own` that `other` lacks.
bool names(const Words& label, const Words& own, const Words& other) {
  return std::ranges::any_of(
      label, [&](const std::string& word) { return has(own, word) && !has(other, word); });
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

NumberCheck::NumberCheck(std::span<const Sample* const> samples) {
  const auto count = [](Tally& tally, double value, bool right) {
    tally.first_value = tally.seen++ == 0 ? value : tally.first_value;
    tally.varies = tally.varies || value != tally.first_value;
    tally.right += right ? 1 : 0;
  };
  for (const Sample* sample : samples) {
    for (const NumberResult& result : sample->number_results) {
      Votes& votes = votes_[result.model.place];
      count(votes.model, result.model.token.value, true);
      for (const PlacedNumber& number : sample->numbers) {
        count(votes.tallies[number.place], number.token.value, is_right(number.token, result));
      }
    }
  }
  for (auto& [model_place, votes] : votes_) {
    int most = 0;
    for (const auto& [place, tally] : votes.tallies) {
      if (tally.right > most && (tally.varies || 2 * tally.right > tally.seen)) {
        most = tally.right;
        votes.usual = place;
      }
    }
  }
}

const PlacedNumber* NumberCheck::in_usual_place(const Sample& sample, const Place& model) const {
  const auto votes = votes_.find(model);
  const auto number = std::ranges::find_if(sample.numbers, [&](const PlacedNumber& each) {
    return votes != votes_.end() && each.place == votes->second.usual;
  });
  return number == sample.numbers.end() ? nullptr : &*number;
}

// Two results are swapped if each stands under the other's label, and neither under its own.
bool NumberCheck::is_swapped(const Sample& sample, const NumberResult& result) const {
  const PlacedNumber* const one = in_usual_place(sample, result.model.place);
  return std::ranges::any_of(sample.number_results, [&](const NumberResult& other) {
    const PlacedNumber* const two = in_usual_place(sample, other.model.place);
    const Words& first = result.model.label;
    const Words& second = other.model.label;
    return one != nullptr && two != nullptr && one->token.value != two->token.value &&
           names(one->label, second, first) && names(two->label, first, second) &&
           !names(one->label, first, second) && !names(two->label, second, first);
  });
}

Check NumberCheck::check(const Sample& sample, const NumberResult& result) const {
  static const Votes no_votes;
  const auto found = votes_.find(result.model.place);
  const Votes& votes = found == votes_.end() ? no_votes : found->second;
  const auto is_reliable = [&](const Place& place) {
    const auto tally = votes.tallies.find(place);
    return tally == votes.tallies.end() || 2 * tally->second.right > tally->second.seen;
  };

  const PlacedNumber* const usual = in_usual_place(sample, result.model.place);
  if (usual != nullptr && is_right(usual->token, result)) {
    const Tally& tally = votes.tallies.at(usual->place);
    const bool is_stuck =
        !tally.varies && tally.seen == votes.model.seen && tally.right < tally.seen;
    return {is_swapped(sample, result) ? Outcome::wrong
            : is_stuck                 ? Outcome::unproven
                                       : Outcome::right,
            usual->line};
  }
  if (usual == nullptr || !is_reliable(usual->place)) {
    for (const PlacedNumber& number : sample.numbers) {
      if (is_right(number.token, result) && is_reliable(number.place)) {
        return {Outcome::right, number.line};
      }
    }
  }
  if (std::ranges::any_of(result.others, [&](const Token& t) {
        return t.is_word() && has(sample.words, t.text);
      })) {
    return {Outcome::right};
  }
  // For the report: the usual place, or else the first number that changes from reply to reply.
  const auto changing = std::ranges::find_if(sample.numbers, [&](const PlacedNumber& number) {
    const auto tally = votes.tallies.find(number.place);
    return tally != votes.tallies.end() && tally->second.varies;
  });
  if (usual == nullptr && changing == sample.numbers.end()) {
    return {Outcome::wrong};
  }
  return {Outcome::wrong, usual != nullptr ? usual->line : changing->line};
}

Check NumberCheck::check_none(const Sample& sample) const {
  const PlacedNumber* given = nullptr;
  for (const auto& [model_place, votes] : votes_) {
    given = in_usual_place(sample, model_place);
    if (given == nullptr ||
        std::ranges::count(sample.unmarked, model_place, &PlacedNumber::place) > 0) {
      return {};
    }
  }
  return given == nullptr ? Check{} : Check{Outcome::wrong, given->line};
}

}  // namespace aliquot::proctor
