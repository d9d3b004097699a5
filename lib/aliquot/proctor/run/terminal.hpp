#pragma once

#include "aliquot/proctor/run/conversation.hpp"
#include "aliquot/proctor/run/process.hpp"

namespace aliquot::proctor {

/// Runs the command on a terminal of its own, and asks the keyboard for a move each time that it
/// waits for input. Nothing that it started is left afterwards. Throws as Process does.
Conversation converse(Command command, const Keyboard& keyboard, const RunOptions& options);

/// The same for a command that gets no input, such as a build.
Conversation run_without_input(Command command, Duration timeout);

}  // namespace aliquot::proctor
