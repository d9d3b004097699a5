#include "aliquot/proctor/run/scratch.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/statvfs.h>

#include <atomic>
#include <cstdlib>
#include <mutex>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "aliquot/io/descriptor.hpp"
#include "aliquot/io/error.hpp"
#include "aliquot/proctor/run/process.hpp"

namespace aliquot::proctor {
namespace {

namespace fs = std::filesystem;

/// A program may nest folders deeper than a path can name, or make them unreadable. So each folder
/// is made readable and moved to the top before it is emptied.
void remove_scratch(const fs::path& top) {
  std::error_code ignored;
  std::vector<fs::path> folders{top};
  for (std::size_t i = 0; i < folders.size(); ++i) {
    std::error_code error;
    for (fs::directory_iterator at(folders[i], error); !error && at != end(at);
         at.increment(error)) {
      if (fs::remove(*at, ignored) || !fs::is_directory(at->symlink_status(ignored))) {
        continue;
      }
      fs::permissions(*at, fs::perms::owner_all, ignored);
      folders.push_back(i == 0 ? at->path() : top / (".removed-" + std::to_string(folders.size())));
      fs::rename(*at, folders.back(), ignored);
    }
  }
  fs::remove_all(top, ignored);
}

/// Each proctor locks its folder, and then puts a marker in it. So a folder with a marker and no
/// lock was abandoned.
class ScratchRoot {
 public:
  ScratchRoot() {
    const char* setting = std::getenv("TMPDIR");
    const fs::path parent = setting != nullptr && *setting != '\0' ? setting : "/tmp";
    std::string name = parent / (prefix + std::string("XXXXXX"));
    if (::mkdtemp(name.data()) == nullptr) {
      throw Error("cannot make a scratch folder: " + std::generic_category().message(errno) +
                      "; set TMPDIR to another place",
                  parent);
    }
    path_ = fs::canonical(name);
    remove_abandoned();
    lock_ = {::open(path_.c_str(), folder_flags), "cannot lock a scratch folder"};
    if (::flock(lock_.number(), LOCK_EX) == 0) {
      fs::create_directory(path_ / marker);
    }
  }
  ScratchRoot(const ScratchRoot&) = delete;
  ScratchRoot& operator=(const ScratchRoot&) = delete;
  ~ScratchRoot() { remove_scratch(path_); }

  [[nodiscard]] const fs::path& path() const { return path_; }

 private:
  static constexpr const char* prefix = "proctor-scratch-";
  static constexpr const char* marker = "locked";
  static constexpr int folder_flags = O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC;

  void remove_abandoned() const {
    std::error_code error;
    for (fs::directory_iterator at(path_.parent_path(), error); !error && at != end(at);
         at.increment(error)) {
      if (!at->path().filename().native().starts_with(prefix)) {
        continue;
      }
      // This fails, harmlessly, if another proctor has just removed it.
      const int folder = ::open(at->path().c_str(), folder_flags);
      struct stat status {};
      if (::fstat(folder, &status) == 0 && status.st_uid == ::geteuid() &&
          ::faccessat(folder, marker, F_OK, 0) == 0 && ::flock(folder, LOCK_EX | LOCK_NB) == 0) {
        remove_scratch(*at);
      }
      ::close(folder);
    }
  }

  fs::path path_;
  Descriptor lock_;
};

}  // namespace

const fs::path& scratch_root() {
  static const ScratchRoot root;
  return root.path();
}

ScratchFolder::ScratchFolder() {
  static std::atomic<std::uint64_t> count = 0;
  require_scratch_space();
  path_ = scratch_root() / std::to_string(++count);
  fs::create_directory(path_);
}

ScratchFolder::~ScratchFolder() { remove_scratch(path_); }

void require_scratch_space() {
  constexpr std::uintmax_t least_mebibytes = 16;
  constexpr std::uintmax_t least_files = 100;
  struct statvfs disk {};
  // A file system with no limit on bytes or files gives a total of 0.
  if (::statvfs(scratch_root().c_str(), &disk) == 0 &&
      ((disk.f_blocks > 0 && disk.f_bavail * disk.f_frsize < least_mebibytes << 20U) ||
       (disk.f_files > 0 && disk.f_favail < least_files))) {
    throw std::system_error(ENOSPC, std::generic_category(),
                            fmt::format("TMPDIR, which is {}, must have {} MiB free",
                                        scratch_root().parent_path().native(), least_mebibytes));
  }
}

FolderSize copy_contents(const fs::path& from, const fs::path& to) {
  FolderSize size;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(from)) {
    const fs::path copy = to / entry.path().lexically_relative(from);
    ++size.files;
    if (entry.is_symlink()) {
      fs::copy_symlink(entry, copy);
    } else if (entry.is_directory()) {
      fs::create_directory(copy);
    } else if (entry.is_regular_file()) {
      const std::unique_lock no_forks(fork_mutex());
      fs::copy_file(entry, copy);
      fs::permissions(copy, fs::perms::owner_all);
      size.bytes += entry.file_size();
    }
  }
  return size;
}

bool holds_more_than(const fs::path& folder, const FolderSize& limit) {
  constexpr int deepest = 64;
  FolderSize size;
  std::error_code error;
  for (fs::recursive_directory_iterator at(folder, error); !error && at != end(at);
       at.increment(error)) {
    struct stat status {};
    ::lstat(at->path().c_str(), &status);
    size.bytes += S_ISREG(status.st_mode) ? static_cast<std::uintmax_t>(status.st_size) : 0;
    if (++size.files > limit.files || size.bytes > limit.bytes || at.depth() > deepest) {
      return true;
    }
  }
  return error == std::errc::permission_denied || error == std::errc::filename_too_long;
}

}  // namespace aliquot::proctor
