#pragma once

#include "aliquot/cli/arguments.hpp"
#include "aliquot/io/status.hpp"
#include "aliquot/io/streams.hpp"
#include "aliquot/proctor/builtin/games.hpp"

// The two actions that write an assignment's folder.
namespace aliquot::proctor {

/// The operands are DIR ANSWERS... -- COMMAND...
Status record_command(const Arguments& arguments, Streams& streams);

/// The one operand is DIR.
Status export_command(const BuiltinGame& game, const Arguments& arguments, Streams& streams);

}  // namespace aliquot::proctor
