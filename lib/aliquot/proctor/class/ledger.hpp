#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace aliquot::proctor {

/// What an output folder remembers between runs, besides the results.
struct Ledger {
  using Checksums = std::map<std::string, std::string>;

  std::string assignment;  ///< a game's name or a folder's path; empty in a new folder
  Checksums files;         ///< of those that proctor wrote; empty while one is being replaced
  Checksums work;          ///< of each student's files when last reported on, by file_name_for()
  Checksums overrides;     ///< of the work that each row judged
};

/// Where there is none, as in a folder from version 1.1, it is made from the saved results. Throws
/// Error.
Ledger read_ledger(const std::filesystem::path& folder);

void write_ledger(const std::filesystem::path& folder, const Ledger& ledger);

}  // namespace aliquot::proctor
