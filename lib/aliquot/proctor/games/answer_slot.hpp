#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>

#include "aliquot/proctor/judge/transcript.hpp"

namespace aliquot::proctor {

/// A run whose right answer is known.
struct Control {
  int answer = 0;
  Transcript transcript;
};

/// Where a program prints its answer among all its other numbers. Searching the output would not
/// do, since prompts hold 1, 3, 5, 7 and 100, and answers may be echoed.
struct AnswerSlot {
  std::optional<std::string> lead_in;  ///< the two words before it; none if they vary
  std::size_t index = 0;               ///< among the numbers with that lead-in

  /// The slot that holds the answer in the most controls, if one does in two.
  static std::optional<AnswerSlot> learn(std::span<const Control> controls);

  [[nodiscard]] std::optional<double> read(Tokens tokens) const;
};

}  // namespace aliquot::proctor
