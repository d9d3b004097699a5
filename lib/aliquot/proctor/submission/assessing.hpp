#pragma once

#include "aliquot/proctor/driver.hpp"
#include "aliquot/proctor/submission/homework.hpp"
#include "aliquot/proctor/submission/submission.hpp"
#include "aliquot/proctor/submission/toolbox.hpp"

namespace aliquot::proctor {

/// Finds the programs in a submission, builds them, and plays each part of the homework with the
/// one that fits it. Throws MissingTool; whatever the submission holds or does is a result.
SubmissionResult assess_submission(const Homework& homework, const Submission& submission,
                                   Toolbox& toolbox, const JudgeOptions& options);

}  // namespace aliquot::proctor
