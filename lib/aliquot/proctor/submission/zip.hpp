#pragma once

#include <filesystem>
#include <string>

#include "aliquot/proctor/submission/entry.hpp"

namespace aliquot::proctor {

/// All that a zip holds, tidied. The entries can be read from any thread, for as long as the file
/// is there. `name` stands for it in messages. Throws BadSubmission.
Entries list_zip(const std::filesystem::path& file, const std::string& name);

}  // namespace aliquot::proctor
