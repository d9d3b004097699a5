#pragma once

#include <string>
#include <string_view>

#include "aliquot/proctor/judge/grade.hpp"

namespace aliquot::proctor {

/// A label and its text, whose further lines are indented to match; nothing for no text.
std::string labelled(std::string_view label, std::string_view text);

/// The game behind a finding, for the student: the answers, the screen, what was expected, and how
/// to see it again. Empty if there is no game.
std::string explain(const Evidence& evidence);

}  // namespace aliquot::proctor
