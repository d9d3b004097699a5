#pragma once

#include <linux/filter.h>
#include <seccomp.h>

#include <optional>
#include <span>
#include <vector>

namespace aliquot::proctor {

/// A system call that is not carried out, and the errno that it gives; with 0 it seems to succeed.
struct BlockedCall {
  int number;
  int error;
  std::optional<scmp_arg_cmp> only_if{};
};

/// A seccomp filter, compiled ahead so that a new process can load it without allocating.
class SeccompFilter {
 public:
  /// What becomes of a call in another architecture's numbering, such as a 32-bit program's.
  enum class ForeignCalls { allowed, fatal };

  /// Throws std::system_error.
  SeccompFilter(std::span<const BlockedCall> calls, ForeignCalls foreign);
  SeccompFilter(const SeccompFilter&) = delete;
  SeccompFilter& operator=(const SeccompFilter&) = delete;
  ~SeccompFilter() = default;

  [[nodiscard]] const sock_fprog* program() const { return &program_; }

 private:
  std::vector<sock_filter> code_;
  sock_fprog program_{};
};

bool kernel_has_seccomp();

}  // namespace aliquot::proctor
