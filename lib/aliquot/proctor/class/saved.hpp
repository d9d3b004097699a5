#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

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

std::string write_saved(const SavedResult& saved);

/// Nothing if the text is damaged or in another format, so that the student is graded again.
std::optional<SavedResult> read_saved(std::string_view text);

}  // namespace aliquot::proctor
