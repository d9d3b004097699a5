#pragma once

#include <linux/filter.h>
#include <seccomp.h>

#include <optional>
#include <vector>

namespace aliquot::proctor {

/// A system call that is not carried out, and the errno that it gives; with 0 it seems to succeed.
struct BlockedCall {
  int number;
  int error;
  std::optional<scmp_arg_cmp> only_if{};
};

/// What becomes of a call in another architecture's numbering, such as a 32-bit program's.
enum class ForeignCalls { allowed, fatal };

/// A seccomp filter, compiled ahead so that a new process can load it without allocating.
using Filter = std::vector<sock_filter>;

/// Throws std::system_error.
Filter compile_filter(const std::vector<BlockedCall>& calls, ForeignCalls foreign);

/// Binds the calling process and all that it starts. It is async-signal-safe, and returns 0 or an
/// errno.
int load_filter(const Filter& filter);

bool kernel_has_seccomp();

}  // namespace aliquot::proctor
