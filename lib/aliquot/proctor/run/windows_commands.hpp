#pragma once

#include <filesystem>

namespace aliquot::proctor {

/// A folder of commands that do nothing, named like those with which students on Windows dress
/// their consoles, such as `cls` and `pause`.
const std::filesystem::path& windows_commands();

}  // namespace aliquot::proctor
