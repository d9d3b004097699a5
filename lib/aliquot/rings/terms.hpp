#pragma once

#include <cstdint>

#include <range/v3/view/iota.hpp>
#include <range/v3/view/transform.hpp>

#include "aliquot/rings/rules.hpp"

namespace aliquot::rings {

/// A progression as a lazy view.
inline auto terms(Progression progression) {
  return ranges::views::iota(std::int64_t{0}, progression.size()) |
         ranges::views::transform([progression](std::int64_t i) { return progression[i]; });
}

}  // namespace aliquot::rings
