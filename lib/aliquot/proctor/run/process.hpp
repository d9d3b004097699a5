#pragma once

#include <sys/types.h>

#include <functional>
#include <shared_mutex>
#include <stdexcept>
#include <string>
#include <vector>

#include "aliquot/io/descriptor.hpp"

namespace aliquot::proctor {

struct Activity;

struct Command {
  std::vector<std::string> words;
  std::string folder;                      ///< where it runs
  std::vector<std::string> environment{};  ///< NAME=VALUE, in place of or besides proctor's own

  /// Runs in the new process just before the command replaces it, when the terminal is its
  /// standard input and the folder its own. It may make only async-signal-safe calls, and returns
  /// 0 or an errno. Proctor's descriptors are still open, and close with the exec.
  std::function<int()> prepare{};

  /// Is shown the running command every few milliseconds. To have it killed, it returns what the
  /// command did, as in "used more than 1024 MiB of memory".
  std::function<std::string(const Activity&)> watch{};

  bool inherits_environment = true;  ///< or else it has only `environment`
};

/// The command itself is at fault: it is missing, say, or not executable.
class CannotStart : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Thrown in place of a result once proctor is ending.
struct Interrupted {};

/// Held exclusively while writing a file that may be executed. A fork at that moment would keep the
/// file open for writing, and its exec would fail with "Text file busy".
std::shared_mutex& fork_mutex();

/// Kills every command, and refuses new ones from now on.
void end_all_commands();

/// Makes SIGINT, SIGTERM and their like end every command first, and only then proctor.
void end_commands_on_signals();

/// A running command, with all that it starts.
///
/// The command's parent is a keeper: a copy of proctor that adopts every orphan below it. When the
/// command ends, or this object or proctor itself goes away, the keeper kills them all.
class Process {
 public:
  /// `terminal` becomes the command's controlling terminal and its three standard streams.
  /// Throws std::system_error or Error if the machine lacks something.
  Process(const Command& command, int terminal);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  [[nodiscard]] pid_t keeper() const { return keeper_; }

  /// Becomes readable when the command has ended and nothing is left of it.
  [[nodiscard]] int end_signal() const { return channel_.number(); }

  /// Kills whatever still runs, and returns the command's wait status. Throws CannotStart
  /// if it never began, and Interrupted.
  int finish();

 private:
  void end_keeper();

  std::string name_;
  pid_t keeper_ = -1;
  Descriptor channel_;  ///< to the keeper, which takes a hang-up as its order to kill
};

}  // namespace aliquot::proctor
