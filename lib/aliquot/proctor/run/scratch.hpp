#pragma once

#include <cstdint>
#include <filesystem>

namespace aliquot::proctor {

/// The folder in $TMPDIR that holds all of this process's scratch folders. It goes when proctor
/// exits; one that a killed proctor left goes when the next makes its own. Throws Error.
const std::filesystem::path& scratch_root();

/// An empty folder that lasts as long as this object, whatever a program leaves in it.
class ScratchFolder {
 public:
  ScratchFolder();  ///< Throws as require_scratch_space() does.
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

/// Throws std::system_error if $TMPDIR is nearly full: a run may then have failed for that reason.
void require_scratch_space();

struct FolderSize {
  std::uintmax_t bytes = 0;
  std::uintmax_t files = 0;  ///< and folders
};

/// Copies the contents of one folder into another, and makes each file writable and executable.
/// A link stays a link. Throws std::filesystem::filesystem_error.
FolderSize copy_contents(const std::filesystem::path& from, const std::filesystem::path& to);

/// Whether a folder, which may be changing, holds more than the limit. So does one that is nested
/// too deep to measure, or has a part that cannot be read.
bool holds_more_than(const std::filesystem::path& folder, const FolderSize& limit);

}  // namespace aliquot::proctor
