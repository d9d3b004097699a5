#pragma once

#include <string>
#include <string_view>

namespace aliquot::proctor {

/// A cell that a spreadsheet shows as text: an apostrophe goes before what could start a formula.
std::string csv_text(std::string_view text);

}  // namespace aliquot::proctor
