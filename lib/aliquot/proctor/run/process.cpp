#include "aliquot/proctor/run/process.hpp"

#include <pthread.h>
#include <seccomp.h>
#include <sys/eventfd.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <memory>
#include <string_view>

#include "aliquot/io/quoting.hpp"
#include "aliquot/proctor/run/keeper.hpp"

namespace aliquot::proctor {
namespace {

std::atomic<bool> interrupted = false;

/// Every keeper watches this.
int interrupt_event() {
  static const Descriptor event(::eventfd(0, EFD_CLOEXEC), "cannot make an event");
  return event.number();
}

void end_keepers_then_die(int signal) {
  end_all_commands();
  while (::waitpid(-1, nullptr, 0) > 0 || errno == EINTR) {
  }
  static_cast<void>(std::signal(signal, SIG_DFL));
  static_cast<void>(std::raise(signal));
}

/// A seccomp filter under which sleeping succeeds at once.
std::vector<sock_filter> compile_sleep_filter() {
  const std::unique_ptr<void, decltype(&::seccomp_release)> filter(::seccomp_init(SCMP_ACT_ALLOW),
                                                                   ::seccomp_release);
  ::seccomp_attr_set(filter.get(), SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_ALLOW);
  for (const int call : {SCMP_SYS(nanosleep), SCMP_SYS(clock_nanosleep)}) {
    ::seccomp_rule_add(filter.get(), SCMP_ACT_ERRNO(0), call, 0);
  }
  const Descriptor file(::memfd_create("filter", MFD_CLOEXEC), "cannot make a filter");
  ::seccomp_export_bpf(filter.get(), file.number());
  std::vector<sock_filter> code(BPF_MAXINSNS);
  const ssize_t bytes = ::pread(file.number(), code.data(), code.size() * sizeof code[0], 0);
  code.resize(static_cast<std::size_t>(std::max<ssize_t>(bytes, 0)) / sizeof code[0]);
  return code;
}

const sock_fprog* sleep_filter() {
  static std::vector<sock_filter> code = compile_sleep_filter();
  static const sock_fprog filter{static_cast<unsigned short>(code.size()), code.data()};
  return &filter;
}

/// Proctor's own environment, with the settings in place of any of the same name.
std::vector<std::string> environment_with(std::vector<std::string> settings) {
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view text = *entry;
    const std::string_view name = text.substr(0, text.find('=') + 1);
    if (std::ranges::none_of(settings, [&](const auto& set) { return set.starts_with(name); })) {
      settings.emplace_back(text);
    }
  }
  return settings;
}

std::vector<char*> null_terminated(std::vector<std::string>& strings) {
  std::vector<char*> pointers(strings.size() + 1);
  std::ranges::transform(strings, pointers.begin(), [](std::string& text) { return text.data(); });
  return pointers;
}

}  // namespace

void end_all_commands() {
  interrupted = true;
  ::eventfd_write(interrupt_event(), 1);
}

void end_commands_on_signals() {
  interrupt_event();  // made now, since the handler cannot
  // If a parent left this ignored, nobody could wait for a keeper.
  static_cast<void>(std::signal(SIGCHLD, SIG_DFL));
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE}) {
    if (std::signal(signal, end_keepers_then_die) == SIG_IGN) {
      static_cast<void>(std::signal(signal, SIG_IGN));
    }
  }
}

Process::Process(const Command& command, int terminal, bool skip_sleep)
    : name_(command.words.front()) {
  if (interrupted) {
    throw Interrupted{};
  }
  std::array<int, 2> ends{-1, -1};
  ::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data());
  channel_ = {ends[0], "cannot make a socket"};
  const Descriptor keepers_end(ends[1], "cannot make a socket");

  std::vector<std::string> words = command.words;
  std::vector<std::string> settings = environment_with(command.environment);
  const std::vector<char*> arguments = null_terminated(words);
  const std::vector<char*> environment = null_terminated(settings);
  const Launch launch{
      command,  arguments.data(),     environment.data(), skip_sleep ? sleep_filter() : nullptr,
      terminal, keepers_end.number(), interrupt_event()};

  sigset_t all;
  sigset_t former;
  sigfillset(&all);
  ::pthread_sigmask(SIG_SETMASK, &all, &former);
  keeper_ = ::fork();
  if (keeper_ == 0) {
    run_keeper(launch);
  }
  const int error = errno;
  ::pthread_sigmask(SIG_SETMASK, &former, nullptr);
  if (keeper_ < 0) {
    throw std::system_error(error, std::generic_category(), "cannot start " + quote(name_));
  }
}

Process::~Process() { end_keeper(); }

void Process::end_keeper() {
  if (keeper_ > 0) {
    ::shutdown(channel_.number(), SHUT_WR);
    ::kill(keeper_, SIGCONT);  // in case the command stopped its parent
    while (::waitpid(keeper_, nullptr, 0) < 0 && errno == EINTR) {
    }
    keeper_ = -1;
  }
}

int Process::finish() {
  end_keeper();
  if (interrupted) {
    throw Interrupted{};
  }
  int outcome = SIGKILL;
  ::recv(channel_.number(), &outcome, sizeof outcome, MSG_DONTWAIT);
  if (outcome >= 0) {
    return outcome;
  }
  const int error = -outcome;
  const std::string what = "cannot start " + quote(name_);
  if (error == EAGAIN || error == ENOMEM || error == EMFILE || error == ENFILE) {
    throw std::system_error(error, std::generic_category(), what);
  }
  throw CannotStart(what + ": " + std::generic_category().message(error));
}

}  // namespace aliquot::proctor
