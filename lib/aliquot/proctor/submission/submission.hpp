#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "aliquot/proctor/run/scratch.hpp"
#include "aliquot/proctor/submission/entry.hpp"

namespace aliquot::proctor {

/// What one student handed in, written out in a scratch folder. An archive among the files becomes
/// a folder of the same name.
class Submission {
 public:
  /// Throws nothing on account of the files: see refusal().
  explicit Submission(const Entries& entries);

  [[nodiscard]] const std::filesystem::path& folder() const { return folder_.path(); }

  /// Relative to the folder.
  [[nodiscard]] const std::vector<std::filesystem::path>& files() const { return files_; }

  /// Why the files cannot be used, as in "hw.zip needs a password"; or nothing if they can.
  [[nodiscard]] const std::string& refusal() const { return refusal_; }

  /// Changes with any file's name or contents.
  [[nodiscard]] std::uint64_t checksum() const { return checksum_; }

 private:
  void unpack(const Entries& entries, const std::filesystem::path& into, int depth);
  void write(const Entry& entry, const std::filesystem::path& file);

  ScratchFolder folder_;
  std::vector<std::filesystem::path> files_;
  std::string refusal_;
  std::uint64_t checksum_ = 0;
  FolderSize size_;
};

}  // namespace aliquot::proctor
