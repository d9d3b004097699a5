#pragma once

#include <cstdint>
#include <functional>
#include <vector>

namespace aliquot::rings {

enum class Side { ok, tired };

/// Each call is a flip.
using Coin = std::function<Side()>;

Coin fair_coin();

/// The same flips on every platform: the top bit of each draw from std::mt19937_64, set for ok.
Coin seeded_coin(std::uint64_t seed);

/// These sides in turn, and then the last one for ever. Requires at least one.
Coin scripted_coin(std::vector<Side> sides);

}  // namespace aliquot::rings
