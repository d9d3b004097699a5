#pragma once

#include <string>
#include <string_view>

namespace aliquot::proctor {

/// The text that output leaves on a screen. Colours and cursor movements go, and so does a line
/// that is written over. What is cleared from the screen stays, since the player has seen it.
std::string as_on_screen(std::string_view output);

}  // namespace aliquot::proctor
