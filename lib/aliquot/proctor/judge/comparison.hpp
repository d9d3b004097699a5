#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "aliquot/proctor/judge/paper.hpp"
#include "aliquot/proctor/judge/reference.hpp"

namespace aliquot::proctor {

/// Where an output first departs from our dialogue.
struct Difference {
  std::size_t line = 1;  ///< of the output
  std::size_t column = 1;
  std::string expected;  ///< the text around the place, quoted, with nothing left invisible
  std::string came;      ///< the same, and a second line with a caret under the place

  [[nodiscard]] std::string summary() const;
};

/// Text without CRs, blanks at line ends and empty lines at its end.
std::string normalise(std::string_view text);

/// Compares an output, with or without echoed answers, with our dialogue. What the assignment
/// does not give may read as it likes: a complaint, a win, a tie, or the end of input.
std::optional<Difference> compare(const Paper& paper, std::span<const Speech> dialogue,
                                  std::string_view output);

}  // namespace aliquot::proctor
