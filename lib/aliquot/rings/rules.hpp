#pragma once

#include <cstdint>
#include <optional>

namespace aliquot::rings {

/// No min or max is further than this from 0, so any JSON reader holds every number exactly.
inline constexpr std::int64_t max_bound = 1'000'000'000'000'000;

/// `first`, `first + step`, and so on as far as `last`. This stands in for a list, which the game
/// forbids. The step is never 0.
struct Progression {
  std::int64_t first;
  std::int64_t last;
  std::int64_t step;

  [[nodiscard]] constexpr std::int64_t size() const {
    return (step > 0 ? last < first : last > first) ? 0 : (last - first) / step + 1;
  }
  [[nodiscard]] constexpr std::int64_t operator[](std::int64_t index) const {
    return first + index * step;
  }
};

enum class Direction { up, down };

struct Round {
  std::int64_t min;
  std::int64_t max;
  Direction direction;
};

/// What the game has to say about one number.
struct Count {
  std::int64_t number;
  int divisor;                           ///< the largest of 2, 3 and 5 that divides it
  std::optional<Progression> multiples;  ///< none for 5, which gets the golden rings
};

/// The numbers that a round visits, in order; none if min is above max.
Progression numbers(const Round& round);

/// Nothing if none of 2, 3 and 5 divides the number. Requires `min <= number`.
std::optional<Count> count(std::int64_t number, std::int64_t min);

}  // namespace aliquot::rings
