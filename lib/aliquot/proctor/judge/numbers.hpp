#pragma once

#include <map>
#include <span>

#include "aliquot/proctor/judge/sample.hpp"

namespace aliquot::proctor {

/// Whether the two agree once the longer is rounded to the other's places. A whole number does not
/// stand for a fraction, since to drop the fraction is a common fault.
bool rounds_to(const Token& printed, const Token& expected);

/// Checks results that are numbers, in the replies to one question.
///
/// A reply may hold the right number by chance, as a prompt "from 1 to 100" holds 1. So all the
/// samples vote on where the program puts each result: the place that is right most often. A reply
/// that has that place is judged by it. One in other words may have the number in any place that is
/// right more often than not.
class NumberCheck {
 public:
  explicit NumberCheck(std::span<const Sample* const> samples);

  [[nodiscard]] Check check(const Sample& sample, const NumberResult& result) const;

  /// If the model gives no number, as for an impossible input: whether the program gives its usual.
  [[nodiscard]] Check check_none(const Sample& sample) const;

 private:
  struct Tally {
    int seen = 0;
    int right = 0;
    double first_value = 0;
    bool varies = false;
  };

  /// All about one of the model's places.
  struct Votes {
    std::map<Place, Tally> tallies;
    std::optional<Place> usual;
    Tally model;
  };

  [[nodiscard]] const PlacedNumber* in_usual_place(const Sample& sample, const Place& model) const;
  [[nodiscard]] bool is_swapped(const Sample& sample, const NumberResult& result) const;

  std::map<Place, Votes> votes_;
};

}  // namespace aliquot::proctor
