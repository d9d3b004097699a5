#pragma once

#include "aliquot/cli/tool.hpp"

namespace aliquot::proctor {

struct BuiltinGame;
struct Homework;

extern const Tool proctor_tool;

// The two actions that grade, once the assignment is off the operands.
Status grade_command(Homework homework, const Arguments& arguments, Streams& streams);
Status class_command(Homework homework, const Arguments& arguments, Streams& streams);

// The two that serve other graders. `path` is a file of answers to check, or a folder for cases.
Status check_command(const BuiltinGame& game, const std::string& path, Streams& streams);
Status cases_command(const BuiltinGame& game, const std::string& path);

}  // namespace aliquot::proctor
