#pragma once

#include <stdexcept>

namespace aliquot::testing {

/// Nothing catches the exception, so libFuzzer reports the invariant and saves the input.
inline void require(bool holds, const char* invariant) {
  if (!holds) {
    throw std::logic_error(invariant);
  }
}

}  // namespace aliquot::testing
