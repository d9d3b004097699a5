#include "aliquot/proctor/run/supervisor.hpp"

#include <pthread.h>
#include <sys/wait.h>

#include <cerrno>

namespace aliquot::proctor {
namespace {

bool is_ignored(int signal) {
  struct sigaction action {};
  return ::sigaction(signal, nullptr, &action) == 0 && action.sa_handler == SIG_IGN;
}

}  // namespace

Supervisor::Supervisor() {
  // If a parent left this ignored, the children's statuses would be thrown away.
  static_cast<void>(std::signal(SIGCHLD, SIG_DFL));
  sigemptyset(&watched_);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
    if (!is_ignored(signal)) {
      sigaddset(&watched_, signal);
    }
  }
  // A write to a closed pipe now fails instead, and its signal waits for the destructor.
  sigaddset(&watched_, SIGPIPE);
  ::pthread_sigmask(SIG_BLOCK, &watched_, &former_mask_);
  watcher_ = std::thread(&Supervisor::watch, this);
}

Supervisor::~Supervisor() {
  stopping_ = true;
  ::pthread_kill(watcher_.native_handle(), SIGPIPE);
  watcher_.join();
  ::pthread_sigmask(SIG_SETMASK, &former_mask_, nullptr);
}

pid_t Supervisor::start(const std::function<pid_t()>& spawn) {
  const std::shared_lock starting(starting_);
  if (cancelled_) {
    throw Cancelled{};
  }
  const pid_t group = spawn();
  const std::lock_guard listing(listing_);
  groups_.insert(group);
  return group;
}

int Supervisor::finish(pid_t group) {
  // The leader is reaped last, so its number cannot have passed to a stranger.
  ::kill(-group, SIGKILL);
  bool cancelled = false;
  {
    const std::lock_guard listing(listing_);
    groups_.erase(group);
    cancelled = cancelled_;
  }
  int status = 0;
  while (::waitpid(group, &status, 0) < 0 && errno == EINTR) {
  }
  if (cancelled) {
    throw Cancelled{};
  }
  return status;
}

void Supervisor::cancel() {
  const std::scoped_lock both(starting_, listing_);
  cancelled_ = true;
  for (const pid_t group : groups_) {
    ::kill(-group, SIGKILL);
  }
}

// The destructor wakes this with a SIGPIPE.
void Supervisor::watch() {
  for (int signal = 0; ::sigwait(&watched_, &signal) == 0 && !(signal == SIGPIPE && stopping_);) {
    if (!is_ignored(signal)) {
      cancel();
      ::pthread_sigmask(SIG_UNBLOCK, &watched_, nullptr);
      static_cast<void>(std::raise(signal));
    }
  }
}

}  // namespace aliquot::proctor
