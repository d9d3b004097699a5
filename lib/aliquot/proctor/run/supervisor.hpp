#pragma once

#include <sys/types.h>

#include <atomic>
#include <csignal>
#include <functional>
#include <mutex>
#include <set>
#include <shared_mutex>
#include <thread>

namespace aliquot::proctor {

/// Keeps track of the process groups that are running, so that none outlives proctor.
///
/// While it exists, a signal that would end the program first kills them all. Make it before any
/// other thread, since those inherit its signal mask.
class Supervisor {
 public:
  /// Thrown by start() and finish() after cancel(): the run means nothing.
  struct Cancelled {};

  Supervisor();
  Supervisor(const Supervisor&) = delete;
  Supervisor& operator=(const Supervisor&) = delete;
  ~Supervisor();

  /// Calls `spawn`, which returns the leader of a new process group.
  pid_t start(const std::function<pid_t()>& spawn);

  /// Kills what is left of the group, and returns its leader's wait status.
  int finish(pid_t group);

  /// Kills every group, and refuses new ones.
  void cancel();

 private:
  void watch();

  sigset_t watched_{};
  sigset_t former_mask_{};
  std::shared_mutex starting_;  ///< shared while a group is started but not yet listed
  std::mutex listing_;
  std::set<pid_t> groups_;
  bool cancelled_ = false;
  std::atomic<bool> stopping_ = false;
  std::thread watcher_;
};

}  // namespace aliquot::proctor
