#include "aliquot/rings/coin.hpp"

#include <algorithm>
#include <cstddef>
#include <random>
#include <utility>

namespace aliquot::rings {

Coin fair_coin() {
  return [] { return std::random_device()() % 2 == 1 ? Side::ok : Side::tired; };
}

// The standard fixes the engine's output but not a distribution's, so none is used.
Coin seeded_coin(std::uint64_t seed) {
  return [engine = std::mt19937_64(seed)]() mutable {
    return engine() >> 63U == 1 ? Side::ok : Side::tired;
  };
}

Coin scripted_coin(std::vector<Side> sides) {
  return [sides = std::move(sides), flips = std::size_t{0}]() mutable {
    return sides[std::min(flips++, sides.size() - 1)];
  };
}

}  // namespace aliquot::rings
