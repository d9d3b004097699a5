#pragma once

#include <string>

#include "aliquot/proctor/run/process.hpp"
#include "aliquot/proctor/run/readable.hpp"
#include "aliquot/proctor/run/scratch.hpp"

namespace aliquot::proctor {

/// Makes the command run confined, as proctor-class(1) describes. It may write only in `home`,
/// which holds `size` at the start. Throws std::system_error, and Error if memory is short.
void confine(Command& command, const std::filesystem::path& home, const FolderSize& size,
             Paths readable);

/// A warning of what this kernel cannot enforce, or nothing if it can enforce all.
std::string confinement_warning();

}  // namespace aliquot::proctor
