#include "aliquot/proctor/run/landlock.hpp"

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include <algorithm>
#include <cstdint>

namespace aliquot::proctor {
namespace {

using Rights = std::uint64_t;

// The kernel's headers may be older than the kernel, so its later additions are spelled out here.
constexpr Rights refer_right = 1U << 13U;
constexpr Rights truncate_right = 1U << 14U;
constexpr std::uint64_t signal_scope = 1U << 1U;

struct RulesetAttributes {
  Rights handled_for_files;
  Rights handled_for_network;
  std::uint64_t scopes;
};

constexpr Rights read_rights =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
constexpr Rights device_rights = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE;

Rights all_rights() {
  return (refer_right - 1) | (landlock_version() >= 2 ? refer_right : 0) |
         (landlock_version() >= landlock_with_truncation ? truncate_right : 0);
}

bool allow_descriptor(int ruleset, int file, Rights rights) {
  const landlock_path_beneath_attr rule{.allowed_access = rights, .parent_fd = file};
  return ::syscall(SYS_landlock_add_rule, ruleset, LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0;
}

/// A path that is not there, or that proctor itself cannot reach, needs no rule.
void allow_path(int ruleset, const std::filesystem::path& path, Rights rights) {
  struct stat status {};
  if (::stat(path.c_str(), &status) == 0) {
    const Descriptor file(::open(path.c_str(), O_PATH | O_CLOEXEC), "cannot confine the program");
    allow_descriptor(ruleset, file.number(),
                     S_ISDIR(status.st_mode) ? rights : rights & ~LANDLOCK_ACCESS_FS_READ_DIR);
  }
}

}  // namespace

int landlock_version() {
  static const long version =
      ::syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
  return static_cast<int>(std::max(version, 0L));
}

FileRules::FileRules(std::span<const std::filesystem::path> readable,
                     const std::filesystem::path& writable) {
  if (landlock_version() == 0) {
    return;
  }
  const RulesetAttributes attributes{
      all_rights(), 0, landlock_version() >= landlock_with_signals ? signal_scope : 0};
  ruleset_ = {
      static_cast<int>(::syscall(SYS_landlock_create_ruleset, &attributes, sizeof attributes, 0)),
      "cannot confine the program"};
  for (const std::filesystem::path& path : readable) {
    allow_path(ruleset_.number(), path, read_rights);
  }
  for (const char* device : {"/dev/null", "/dev/zero", "/dev/random", "/dev/urandom", "/dev/tty"}) {
    allow_path(ruleset_.number(), device, device_rights);
  }
  allow_path(ruleset_.number(), writable, all_rights());
}

int FileRules::enforce() const {
  const bool is_done =
      !ruleset_.is_open() || (allow_descriptor(ruleset_.number(), STDIN_FILENO, device_rights) &&
                              ::syscall(SYS_landlock_restrict_self, ruleset_.number(), 0) == 0);
  return is_done ? 0 : errno;
}

}  // namespace aliquot::proctor
