#pragma once

#include <cstddef>

#include "aliquot/cli/arguments.hpp"
#include "aliquot/io/streams.hpp"
#include "aliquot/proctor/driver.hpp"
#include "aliquot/proctor/run/readable.hpp"
#include "aliquot/proctor/submission/homework.hpp"

// The options that several actions share.
namespace aliquot::proctor {

/// Reads --timeout and --reply.
JudgeOptions read_judge_options(const Arguments& arguments);

std::size_t read_jobs(const Arguments& arguments);

/// Takes the points from --rubric, if it is given.
void use_rubric(Homework& homework, const Arguments& arguments, Streams& streams);

/// All that the command line names and students' programs must not read: the assignment, the
/// submissions, the rubric, the roster and the results.
Paths private_paths(const Homework& homework, const Arguments& arguments);

/// Says what this kernel cannot enforce, if anything.
void warn_of_weak_confinement(Streams& streams);

}  // namespace aliquot::proctor
