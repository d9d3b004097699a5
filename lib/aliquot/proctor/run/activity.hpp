#pragma once

#include <sys/types.h>

#include <cstdint>

#include "aliquot/proctor/run/conversation.hpp"

namespace aliquot::proctor {

/// What a program's threads are doing at one moment, as /proc shows it.
struct Activity {
  int processes = 0;
  int threads = 0;
  bool runs = false;          ///< some thread has a processor, or waits for one
  bool reads = false;         ///< some thread is blocked on the terminal's input
  bool has_timer = false;     ///< but it is an event loop, and a timer will soon wake it
  bool others_run = false;    ///< a process besides the reader's runs, as in a pipeline
  bool calls_sleep = false;   ///< some thread is in nanosleep(2)
  bool is_hidden = false;     ///< the kernel does not say what some thread waits for
  Duration processor_time{};  ///< used so far, by all
  std::uint64_t memory = 0;   ///< resident bytes, of all
};

/// A JVM has some twenty threads, nearly all idle. So a look at a process ends at a thread that
/// reads the terminal, and a brief look also at one that runs.
enum class Look { brief, full };

/// Looks at the processes below the keeper of a Process. `terminal` is the device that they read.
Activity look_at(pid_t keeper, dev_t terminal, Look look);

/// Throws Error if /proc does not list a process's children.
void require_process_lists();

}  // namespace aliquot::proctor
