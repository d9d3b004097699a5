#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "aliquot/proctor/driver.hpp"
#include "aliquot/proctor/submission/homework.hpp"

// A student's result as it is kept between runs.
namespace aliquot::proctor {

struct SavedResult {
  std::string fingerprint;  ///< of all that the result depends on
  SubmissionResult result;
};

/// Changes with the dialogues, the options and proctor's version, but not with the points.
std::uint64_t checksum_of(const Homework& homework, const JudgeOptions& options);

void write_saved(const std::filesystem::path& file, const SavedResult& saved);

/// Nothing if the file is missing, damaged, in another format or about other rules, so that the
/// student is graded again.
std::optional<SavedResult> read_saved(const std::filesystem::path& file, const Homework& homework);

}  // namespace aliquot::proctor
