#include "aliquot/proctor/run/process.hpp"

#include <pthread.h>
#include <sys/eventfd.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <string_view>

#include "aliquot/io/quoting.hpp"
#include "aliquot/proctor/run/activity.hpp"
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

std::shared_mutex& fork_mutex() {
  static std::shared_mutex mutex;
  return mutex;
}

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

Process::Process(const Command& command, int terminal) : name_(command.words.front()) {
  if (interrupted) {
    throw Interrupted{};
  }
  require_process_lists();
  std::array<int, 2> ends{-1, -1};
  ::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data());
  channel_ = {ends[0], "cannot make a socket"};
  const Descriptor keepers_end(ends[1], "cannot make a socket");

  std::vector<std::string> words = command.words;
  std::vector<std::string> settings =
      command.inherits_environment ? environment_with(command.environment) : command.environment;
  const std::vector<char*> arguments = null_terminated(words);
  const std::vector<char*> environment = null_terminated(settings);
  const Launch launch{command,  arguments.data(),     environment.data(),
                      terminal, keepers_end.number(), interrupt_event()};

  const std::shared_lock forking(fork_mutex());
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
