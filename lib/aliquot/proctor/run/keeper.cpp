#include "aliquot/proctor/run/keeper.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <charconv>
#include <csignal>
#include <optional>

namespace aliquot::proctor {
namespace {

[[noreturn]] void report_and_exit(int channel, int outcome) {
  ::send(channel, &outcome, sizeof outcome, MSG_NOSIGNAL);
  ::_exit(0);
}

/// The command inherits nothing of proctor's: no descriptor, session or ignored signal.
[[noreturn]] void become_command(const Launch& launch) {
  const auto require = [&](bool done) {
    if (!done) {
      report_and_exit(launch.channel, -errno);
    }
  };
  require(::setsid() >= 0 && ::ioctl(launch.terminal, TIOCSCTTY, 0) == 0);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    require(::dup2(launch.terminal, stream) >= 0);
  }
  require(::chdir(launch.command.folder.c_str()) == 0);
  for (int number = 1; number < NSIG; ++number) {
    static_cast<void>(std::signal(number, SIG_DFL));
  }
  sigset_t none;
  sigemptyset(&none);
  ::sigprocmask(SIG_SETMASK, &none, nullptr);
  if (const int error = launch.command.prepare ? launch.command.prepare() : 0; error != 0) {
    report_and_exit(launch.channel, -error);
  }

  constexpr int channel = STDERR_FILENO + 1;
  ::dup2(launch.channel, channel);
  ::fcntl(channel, F_SETFD, FD_CLOEXEC);
  ::closefrom(channel + 1);
  environ = const_cast<char**>(launch.environment);  // so that its PATH is the one searched
  ::execvp(launch.arguments[0], launch.arguments);
  report_and_exit(channel, -errno);
}

/// Says whether any child was killed.
bool kill_children() {
  std::array<char, 4096> list{};
  const int file = ::open("/proc/thread-self/children", O_RDONLY);
  const ssize_t length = ::read(file, list.data(), list.size());
  ::close(file);
  bool killed = false;
  const char* const end = list.data() + (length > 0 ? length : 0);
  for (const char* at = list.data(); at < end; ++at) {
    pid_t child = 0;
    at = std::from_chars(at, end, child).ptr;
    // A number with no blank after it was cut short.
    killed = (at < end && child > 0 && ::kill(child, SIGKILL) == 0) || killed;
  }
  return killed;
}

/// Returns the command's wait status, or nothing if proctor hung up or was interrupted first.
std::optional<int> wait_for_command(pid_t command, int channel, int interrupt) {
  sigset_t child_signal;
  sigemptyset(&child_signal);
  sigaddset(&child_signal, SIGCHLD);
  const int endings = ::signalfd(-1, &child_signal, SFD_NONBLOCK);
  std::array<pollfd, 3> polled{
      {{channel, POLLIN, 0}, {interrupt, POLLIN, 0}, {endings, POLLIN, 0}}};
  while (polled[0].revents == 0 && polled[1].revents == 0) {
    signalfd_siginfo ignored{};
    static_cast<void>(::read(endings, &ignored, sizeof ignored) > 0);
    int status = 0;
    for (pid_t ended = 0; (ended = ::waitpid(-1, &status, WNOHANG)) > 0;) {
      if (ended == command) {
        return status;
      }
    }
    ::poll(polled.data(), polled.size(), -1);
  }
  return std::nullopt;
}

}  // namespace

void run_keeper(const Launch& launch) {
  ::setsid();  // out of reach of a signal to proctor's group
  ::prctl(PR_SET_CHILD_SUBREAPER, 1);
  static_cast<void>(std::signal(SIGCHLD, SIG_DFL));
  const pid_t command = ::fork();
  if (command < 0) {
    report_and_exit(launch.channel, -errno);
  }
  if (command == 0) {
    become_command(launch);
  }

  // Close all else: a copy of another run's channel would keep that run from seeing a hang-up.
  const int channel = ::dup2(launch.channel, 0);
  const int interrupt = ::dup2(launch.interrupt, 1);
  ::closefrom(2);
  const std::optional<int> status = wait_for_command(command, channel, interrupt);

  // The children of each victim pass to the keeper, and are killed in their turn.
  ::kill(-command, SIGKILL);
  while (kill_children()) {
    ::waitpid(-1, nullptr, 0);
  }
  report_and_exit(channel, status.value_or(SIGKILL));
}

}  // namespace aliquot::proctor
