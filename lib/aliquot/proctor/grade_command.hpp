#pragma once

#include "aliquot/cli/arguments.hpp"
#include "aliquot/io/status.hpp"
#include "aliquot/io/streams.hpp"
#include "aliquot/proctor/judge/policy.hpp"

namespace aliquot::proctor {

/// Reads --timeout and --reply.
JudgeOptions read_judge_options(const Arguments& arguments);

/// `proctor grade`, once the game is off the operands.
Status grade_command(Assignment assignment, const Arguments& arguments, Streams& streams);

}  // namespace aliquot::proctor
