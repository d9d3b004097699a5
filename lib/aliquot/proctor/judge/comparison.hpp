#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "aliquot/proctor/assignment/script.hpp"

// An output against an example, character by character.
namespace aliquot::proctor {

/// In an example's text, this stands for any text up to the next prompt.
inline constexpr char free_text = '\0';

/// Text without CRs, blanks at line ends and empty lines at its end.
std::string without_trailing_blanks(std::string_view text);

/// Where an output first departs from an example.
struct Difference {
  std::string summary;   ///< with the line and column in the output
  std::string expected;  ///< the text around the place, quoted, with nothing left invisible
  std::string actual;    ///< the same, and a second line with a caret under the place
};

/// The dialogue that the model would have with a script's answers.
Example example_of(const Script& script);

/// Compares an output, with or without echoed answers, with an example. Blanks at the end of a
/// line or of the output do not count, and a result may be any of its alternatives.
std::optional<Difference> compare(const Example& example, std::string_view output);

}  // namespace aliquot::proctor
