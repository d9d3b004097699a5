#pragma once

#include "aliquot/cli/arguments.hpp"
#include "aliquot/io/status.hpp"
#include "aliquot/io/streams.hpp"
#include "aliquot/proctor/submission/homework.hpp"

namespace aliquot::proctor {

/// `proctor grade`, once the assignment is off the operands.
Status grade_command(Homework homework, const Arguments& arguments, Streams& streams);

}  // namespace aliquot::proctor
