#pragma once

#include <sys/types.h>

#include <cstdint>

#include "aliquot/proctor/run/conversation.hpp"

namespace aliquot::proctor {

/// What a program's threads are doing at one moment, as /proc shows it.
struct Activity {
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

/// Looks at every process below the keeper. `terminal` is the device that they read.
Activity look_at(pid_t keeper, dev_t terminal);

}  // namespace aliquot::proctor
