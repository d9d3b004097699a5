#pragma once

#include <cstdint>
#include <string_view>

#include "aliquot/number/number.hpp"

// Readers for the answers that games share. Each returns a value or throws Rejection.
namespace aliquot {

Number read_number(std::string_view answer);

/// Any spelling whose value is whole, such as `12.0`.
Number read_whole(std::string_view answer);

/// The value of --seed.
std::uint64_t read_seed(std::string_view answer);

/// `y` or `n`, in either case, and nothing else.
bool read_yes_or_no(std::string_view answer);

}  // namespace aliquot
