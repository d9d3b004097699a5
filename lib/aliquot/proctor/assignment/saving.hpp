#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace aliquot::proctor {

/// Writes files into an assignment's folder, but keeps each that someone has edited, unless
/// `force`. Returns the names of those that it kept. Throws Error.
///
/// The hidden file `.recorded` has a checksum of each file as it was written. A file that differs
/// from its checksum, or has none, counts as edited.
std::vector<std::string> save_keeping_edits(const std::filesystem::path& folder,
                                            const std::map<std::string, std::string>& files,
                                            bool force);

}  // namespace aliquot::proctor
