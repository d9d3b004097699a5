#pragma once

#include <optional>
#include <string>
#include <vector>

#include "aliquot/proctor/driver.hpp"
#include "aliquot/proctor/run/readable.hpp"
#include "aliquot/proctor/submission/homework.hpp"

namespace aliquot::proctor {

/// The grader's own way to build and run every submission.
struct GivenCommand {
  std::vector<std::string> words;
  std::optional<std::string> build{};  ///< a command for sh
  std::optional<Paths> readable{};     ///< what it may read, if it runs confined
};

/// The command's program, and each file that it or the build names by an absolute path.
Paths files_named_by(const GivenCommand& command);

/// Requires a homework of one part. Throws CannotStart; whatever else the command does is a result.
SubmissionResult assess_command(const Homework& homework, const GivenCommand& command,
                                const std::string& folder, JudgeOptions options);

}  // namespace aliquot::proctor
