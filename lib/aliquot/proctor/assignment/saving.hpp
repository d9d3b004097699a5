#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace aliquot::proctor {

using Files = std::map<std::string, std::string>;  ///< contents by path

/// An assignment's folder, for writing into without losing what a teacher has edited.
///
/// The hidden file `.recorded` has a checksum of each file as it was written. A file that differs
/// from its checksum, or has none, counts as edited.
class RecordedFolder {
 public:
  explicit RecordedFolder(std::filesystem::path path);

  /// Takes the edited files out of those that are to be written, and returns their names.
  std::vector<std::string> keep_edited(Files& files) const;

  /// Throws Error.
  void write(const Files& files);

 private:
  std::filesystem::path path_;
  std::map<std::string, std::uint32_t> checksums_;
};

}  // namespace aliquot::proctor
