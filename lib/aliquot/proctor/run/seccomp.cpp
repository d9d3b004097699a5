#include "aliquot/proctor/run/seccomp.hpp"

#include <linux/seccomp.h>
#include <sys/mman.h>
#include <sys/prctl.h>

#include <cstdint>
#include <memory>

#include "aliquot/io/descriptor.hpp"

namespace aliquot::proctor {

Filter compile_filter(const std::vector<BlockedCall>& calls, ForeignCalls foreign) {
  constexpr const char* failure = "cannot make a filter";
  const std::unique_ptr<void, decltype(&::seccomp_release)> filter(::seccomp_init(SCMP_ACT_ALLOW),
                                                                   ::seccomp_release);
  const auto require = [](int result) {
    if (result < 0) {
      throw std::system_error(-result, std::generic_category(), failure);
    }
  };
  if (foreign == ForeignCalls::allowed) {
    require(::seccomp_attr_set(filter.get(), SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_ALLOW));
  }
  for (const BlockedCall& call : calls) {
    require(::seccomp_rule_add_array(
        filter.get(), SCMP_ACT_ERRNO(static_cast<std::uint32_t>(call.error)), call.number,
        call.only_if ? 1 : 0, call.only_if ? &*call.only_if : nullptr));
  }
  const Descriptor file(::memfd_create("filter", MFD_CLOEXEC), failure);
  require(::seccomp_export_bpf(filter.get(), file.number()));
  Filter code(static_cast<std::size_t>(::lseek(file.number(), 0, SEEK_END)) / sizeof(sock_filter));
  require(::pread(file.number(), code.data(), code.size() * sizeof code[0], 0) < 0 ? -errno : 0);
  return code;
}

int load_filter(const Filter& filter) {
  const sock_fprog program{static_cast<unsigned short>(filter.size()),
                           const_cast<sock_filter*>(filter.data())};
  ::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
  return ::prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0 ? 0 : errno;
}

bool kernel_has_seccomp() {
  // A kernel with filters gets as far as looking for this one.
  return ::prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, nullptr) < 0 && errno == EFAULT;
}

}  // namespace aliquot::proctor
