#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "aliquot/proctor/assignment/dialogue.hpp"

// An output against an example, character by character.
namespace aliquot::proctor {

/// In an example's text, this stands for any text up to the next prompt.
inline constexpr char free_text = '\0';

/// Text without CRs, blanks at line ends and empty lines at its end.
std::string without_trailing_blanks(std::string_view text);

/// Pairs of spellings, of which the second may stand for the first.
using Variants = std::vector<std::pair<std::string, std::string>>;

Variants variants_in(const Example& example);

/// Where an output first departs from an example.
struct Difference {
  std::size_t line = 1;  ///< of the output
  std::size_t column = 1;
  std::string expected;  ///< the text around the place, quoted, with nothing left invisible
  std::string actual;    ///< the same, and a second line with a caret under the place

  [[nodiscard]] std::string summary() const;
};

/// Compares an output, with or without echoed answers, with an example. Blanks at the end of a
/// line or of the output do not count.
std::optional<Difference> compare(const Example& example, const Variants& variants,
                                  std::string_view output);

}  // namespace aliquot::proctor
