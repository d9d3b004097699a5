#pragma once

#include <string>
#include <string_view>

#include "aliquot/proctor/grade.hpp"

namespace aliquot::proctor {

/// A label and its text, whose further lines are indented to match; nothing for no text.
std::string labelled(std::string_view label, std::string_view text);

/// The case behind a finding, for the student: the answers, what was expected, what came, and a
/// shell command that shows it again. Empty if the finding has no case.
std::string explain(const Finding& finding, const Command& command);

}  // namespace aliquot::proctor
