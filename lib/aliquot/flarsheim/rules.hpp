#pragma once

#include <array>
#include <optional>

namespace aliquot::flarsheim {

inline constexpr int lowest = 1;
inline constexpr int highest = 100;
inline constexpr std::array divisors{3, 5, 7};

/// What a number leaves when it is divided by each of `divisors`.
using Remainders = std::array<int, divisors.size()>;

/// The number from 1 to 100 that leaves these remainders. Of the 105 valid triples, five belong
/// to 101 to 105 and so have none.
std::optional<int> reveal(const Remainders& remainders);

}  // namespace aliquot::flarsheim
