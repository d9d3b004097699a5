#pragma once

#include "aliquot/cli/arguments.hpp"
#include "aliquot/io/status.hpp"
#include "aliquot/io/streams.hpp"
#include "aliquot/proctor/judge/paper.hpp"

namespace aliquot::proctor {

/// `proctor grade`, once the game is off the operands.
Status grade_command(Paper paper, const Arguments& arguments, Streams& streams);

}  // namespace aliquot::proctor
