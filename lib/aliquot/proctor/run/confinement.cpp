#include "aliquot/proctor/run/confinement.hpp"

#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/syscall.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <mutex>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "aliquot/io/error.hpp"
#include "aliquot/proctor/files.hpp"
#include "aliquot/proctor/run/activity.hpp"
#include "aliquot/proctor/run/landlock.hpp"
#include "aliquot/proctor/run/seccomp.hpp"

namespace aliquot::proctor {
namespace {

constexpr std::uintmax_t mebibyte = 1U << 20U;
constexpr std::uintmax_t most_memory = 1024 * mebibyte;
constexpr std::uintmax_t largest_file = 32 * mebibyte;
constexpr FolderSize most_growth{64 * mebibyte, 2000};
constexpr int most_threads = 256;
constexpr std::uintmax_t stack_size = 8 * mebibyte;

std::vector<BlockedCall> blocked_calls() {
  std::vector<BlockedCall> calls;
  const auto block = [&](int error, std::initializer_list<int> numbers) {
    for (const int number : numbers) {
      calls.push_back({number, error});
    }
  };
  // The network, and local servers. Runtimes need pairs of sockets, but a pair for datagrams could
  // send to any address. io_uring would make calls that the filter cannot see.
  block(EACCES, {SCMP_SYS(socket), SCMP_SYS(connect), SCMP_SYS(bind)});
  calls.push_back({SCMP_SYS(socketpair), EACCES, {{1, SCMP_CMP_MASKED_EQ, 0xE, SOCK_DGRAM}}});
  block(ENOSYS, {SCMP_SYS(io_uring_setup)});

  // What would outlast the run, or take room on the disk unseen.
  block(EPERM, {SCMP_SYS(shmget), SCMP_SYS(msgget), SCMP_SYS(semget), SCMP_SYS(mq_open),
                SCMP_SYS(add_key), SCMP_SYS(keyctl)});
  block(EOPNOTSUPP, {SCMP_SYS(fallocate)});

  // Changing other processes, and leaving the process group, by which the run is killed.
  block(EPERM, {SCMP_SYS(setpriority), SCMP_SYS(setsid), SCMP_SYS(setpgid)});
  calls.push_back({SCMP_SYS(prlimit64), EPERM, {{0, SCMP_CMP_NE, 0, 0}}});

  // Landlock does not guard a file's mode, owner, times or attributes. Linkers and the copying of
  // files set them as a matter of course, so these calls do nothing but seem to succeed.
  block(0, {SCMP_SYS(chmod), SCMP_SYS(fchmod), SCMP_SYS(fchmodat), SCMP_SYS(chown),
            SCMP_SYS(fchown), SCMP_SYS(lchown), SCMP_SYS(fchownat), SCMP_SYS(utime),
            SCMP_SYS(utimes), SCMP_SYS(futimesat), SCMP_SYS(utimensat), SCMP_SYS(setxattr),
            SCMP_SYS(lsetxattr), SCMP_SYS(fsetxattr), SCMP_SYS(removexattr), SCMP_SYS(lremovexattr),
            SCMP_SYS(fremovexattr)});
  // Their newer forms, which libseccomp may not know by name: fchmodat2, setxattrat, removexattrat
  // and file_setattr.
  block(ENOSYS, {452, 463, 466, 469});
  return calls;
}

/// A program that fails for lack of the memory that it was promised must get no mark.
void require_memory() {
  rlimit data{};
  rlimit addresses{};
  ::getrlimit(RLIMIT_DATA, &data);
  ::getrlimit(RLIMIT_AS, &addresses);
  if (std::min(data.rlim_max, addresses.rlim_cur) < most_memory) {
    throw Error(
        fmt::format("ulimit -{} allows less than the {} MiB of memory that a program may use",
                    data.rlim_max < most_memory ? 'd' : 'v', most_memory / mebibyte));
  }
}

/// Returns 0 or an errno, and is async-signal-safe.
int restrict_this_process(const FileRules& files, const Filter& filter) {
  // Memory is limited as data, not as address space, of which Java reserves gigabytes. Each
  // thread's stack counts in full as data; watch_limits() limits what is really used.
  for (const auto& [resource, most] :
       {std::pair{RLIMIT_DATA, most_memory + most_threads * stack_size},
        {RLIMIT_STACK, stack_size},
        {RLIMIT_FSIZE, largest_file},
        {RLIMIT_NOFILE, 256},
        {RLIMIT_CORE, 0}}) {
    rlimit limit{};
    ::getrlimit(resource, &limit);
    limit.rlim_cur = limit.rlim_max = std::min<rlim_t>(limit.rlim_max, most);
    ::setrlimit(resource, &limit);
  }
  // Under root, drop every capability.
  __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
  std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> no_capabilities{};
  ::syscall(SYS_capset, &header, no_capabilities.data());
  ::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
  const int error = kernel_has_seccomp() ? load_filter(filter) : 0;
  return error != 0 ? error : files.enforce();
}

/// The limits that the kernel has no way to set for a run as a whole. Its own limit on processes
/// counts all of a user's together, and spares root.
auto watch_limits(const fs::path& home, const FolderSize& size) {
  using Clock = std::chrono::steady_clock;
  static constexpr std::chrono::milliseconds interval{25};
  const FolderSize largest{size.bytes + most_growth.bytes, size.files + most_growth.files};
  return
      [=, next_measure = Clock::now() + interval](const Activity& activity) mutable -> std::string {
        if (activity.threads > most_threads) {
          return fmt::format("started more than {} processes or threads", most_threads);
        }
        if (activity.memory > most_memory) {
          return fmt::format("used more than {} MiB of memory", most_memory / mebibyte);
        }
        if (Clock::now() < next_measure) {
          return "";
        }
        const bool is_full = holds_more_than(home, largest);
        next_measure = Clock::now() + interval;
        return is_full ? fmt::format("filled its folder (the limit is {} MiB or {} files)",
                                     most_growth.bytes / mebibyte, most_growth.files)
                       : "";
      };
}

/// Makes a folder for the PATH, of commands that do nothing. They are named like those with which
/// students on Windows dress their consoles, such as `cls` and `pause`.
fs::path make_windows_commands() {
  fs::path folder = scratch_root() / "windows";
  const std::unique_lock no_forks(fork_mutex());
  file_sink(folder / "cls")("#!/bin/sh\n");
  fs::permissions(folder / "cls", fs::perms::owner_all);
  for (const char* name : {"Cls", "CLS", "pause", "Pause", "PAUSE", "color", "Color", "COLOR",
                           "clear", "title", "chcp", "mode", "cmd"}) {
    fs::create_symlink("cls", folder / name);
  }
  return folder;
}

}  // namespace

void confine(Command& command, const fs::path& home, const FolderSize& size, Paths readable) {
  require_memory();
  static const fs::path windows_commands = make_windows_commands();
  // The grader's environment may hold secrets, and its locale should not change a mark.
  command.inherits_environment = false;
  command.environment.insert(command.environment.end(),
                             {"HOME=" + home.string(), "TMPDIR=" + home.string(), "LANG=C.UTF-8",
                              fmt::format("PATH={}:{}", windows_commands.native(), search_path())});
  if (const char* libraries = std::getenv("LD_LIBRARY_PATH")) {
    command.environment.push_back(fmt::format("LD_LIBRARY_PATH={}", libraries));
  }
  readable.push_back(windows_commands);
  static const Filter filter = compile_filter(blocked_calls(), ForeignCalls::fatal);
  const auto files = std::make_shared<const FileRules>(readable, home);
  command.prepare = [files] { return restrict_this_process(*files, filter); };
  command.watch = watch_limits(home, size);
}

std::string confinement_warning() {
  std::vector<std::string_view> gaps;
  if (landlock_version() == 0) {
    gaps.emplace_back("reading and changing your files");
  } else if (landlock_version() < landlock_with_truncation) {
    gaps.emplace_back("emptying your files");
  }
  if (landlock_version() < landlock_with_signals) {
    gaps.emplace_back("signalling other processes");
  }
  if (!kernel_has_seccomp()) {
    gaps.emplace_back("using the network and changing files' modes");
  }
  return gaps.empty() ? ""
                      : fmt::format("this kernel cannot keep students' programs from {}",
                                    fmt::join(gaps, ", or from "));
}

}  // namespace aliquot::proctor
