#pragma once

#include "aliquot/cli/tool.hpp"

namespace aliquot::proctor {

struct Homework;

extern const Tool proctor_tool;

// The two actions that grade, once the assignment is off the operands.
Status grade_command(Homework homework, const Arguments& arguments, Streams& streams);
Status class_command(Homework homework, const Arguments& arguments, Streams& streams);

}  // namespace aliquot::proctor
