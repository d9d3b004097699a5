#pragma once

#include "aliquot/proctor/run/process.hpp"

namespace aliquot::proctor {

/// All that the keeper of a Process needs, made ready before the fork: a copy of a program with
/// several threads may not allocate.
struct Launch {
  const Command& command;
  char* const* arguments;
  char* const* environment;
  int terminal;
  int channel;    ///< takes an int: the command's wait status, or minus the errno of a failed start
  int interrupt;  ///< becomes readable when a signal is ending proctor
};

/// The life of a keeper, in a fresh fork with every signal blocked: start the command, wait until
/// it ends or proctor hangs up, kill all that is left, and report.
[[noreturn]] void run_keeper(const Launch& launch);

}  // namespace aliquot::proctor
