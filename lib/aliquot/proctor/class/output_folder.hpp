#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <string_view>

#include "aliquot/io/descriptor.hpp"

namespace aliquot::proctor {

/// What an output folder remembers between runs, besides the results.
struct Ledger {
  using Checksums = std::map<std::string, std::string>;

  std::string assignment;  ///< a game's name or a folder's path; empty in a new folder
  Checksums files;         ///< of those that proctor wrote; empty while one is being replaced
  Checksums work;          ///< of each student's files when last reported on, by file_name_for()
  Checksums overrides;     ///< of the work that each row judged
};

/// The folder of one assignment's results, as proctor-class(1) describes. One proctor at a time has
/// it. Files that proctor did not write, or that were edited since, are never replaced or removed.
class OutputFolder {
 public:
  using Names = std::set<std::string>;

  /// Makes it if need be. Throws Error, also if it belongs to another assignment.
  OutputFolder(std::filesystem::path path, const std::string& assignment);

  [[nodiscard]] std::filesystem::path file(std::string_view name) const { return path_ / name; }
  [[nodiscard]] std::filesystem::path saved_file(std::string_view id) const;

  /// Throws Error if any of these files is there, and is not as proctor wrote it.
  void check_replaceable(const Names& names) const;

  /// Checks these files, and notes that proctor is about to write them.
  void start_writing(const Names& names);

  /// Notes what they now hold, and removes proctor's other files but the one `spared`.
  void finish_writing(const Names& names, std::string_view spared);

  [[nodiscard]] Ledger& ledger() { return ledger_; }
  void save_ledger() const;

 private:
  [[nodiscard]] bool is_replaceable(const std::string& name) const;

  std::filesystem::path path_;
  Descriptor lock_;
  Ledger ledger_;
};

/// An ID as a name that any system can store, and no shell takes for an option: each byte that
/// would not do is written as `%2F` and the like. Different IDs give different names.
std::string file_name_for(std::string_view id);

}  // namespace aliquot::proctor
