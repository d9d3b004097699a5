#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <random>

namespace aliquot::shoeduel {

/// Random draws that a seed repeats on every platform. The standard fixes the engine's output but
/// not a distribution's, so none is used. Nor does it fix the order of a call's arguments, so
/// callers make one draw to a statement.
class Dice {
 public:
  explicit Dice(std::uint64_t seed) : engine_(seed) {}

  /// From `low` to `high`, both included.
  std::int64_t between(std::int64_t low, std::int64_t high) {
    return low + static_cast<std::int64_t>(engine_() % static_cast<std::uint64_t>(high - low + 1));
  }

  /// True so many times in a hundred.
  bool chance(std::int64_t percent) { return between(1, 100) <= percent; }

  template <class Items>
  auto pick(const Items& items) {
    return items[static_cast<std::size_t>(between(0, std::ssize(items) - 1))];
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace aliquot::shoeduel
