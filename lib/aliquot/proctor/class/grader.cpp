#include "aliquot/proctor/class/grader.hpp"

#include <fmt/format.h>

#include "aliquot/proctor/files.hpp"
#include "aliquot/proctor/queue.hpp"
#include "aliquot/proctor/submission/assessing.hpp"

namespace aliquot::proctor {

ClassGrader::ClassGrader(const Homework& homework, const Download& download,
                         const OutputFolder& folder, JudgeOptions options, Paths hidden)
    : homework_(homework),
      download_(download),
      folder_(folder),
      options_(std::move(options)),
      toolbox_(std::move(hidden)),
      outcomes_(download.works.size()) {}

void ClassGrader::grade(std::span<const std::size_t> works, std::size_t jobs, Streams& streams) {
  grade_in_order(
      works.size(), jobs, streams, [&](std::size_t i) { grade_one(works[i]); }, [](std::size_t) {});
}

// Several threads run this at once.
void ClassGrader::grade_one(std::size_t work) {
  Outcome& outcome = outcomes_[work];
  const Submission submission(download_.works[work].files);
  outcome.checksum = fmt::format("{:016x}", submission.checksum());
  const std::string fingerprint = fmt::format("{:016x}-{}", checksum_, outcome.checksum);
  if (const auto old = load(work); old && old->fingerprint == fingerprint) {
    return;
  }
  try {
    const SubmissionResult result = assess_submission(homework_, submission, toolbox_, options_);
    replace_file(folder_.saved_file(download_.works[work].id),
                 write_saved({result.is_provisional ? "" : fingerprint, result}));
    outcome.is_new = true;
  } catch (const MissingTool& error) {
    outcome.fault = error.what();
  }
}

std::optional<SavedResult> ClassGrader::load(std::size_t work) const {
  const std::filesystem::path path = folder_.saved_file(download_.works[work].id);
  std::optional<SavedResult> saved = exists(path) ? read_saved(read_file(path)) : std::nullopt;
  const std::size_t rules = nothing_run(homework_, "").assessment.findings.size();
  return saved && saved->result.assessment.findings.size() == rules ? saved : std::nullopt;
}

SubmissionResult ClassGrader::result(std::size_t work) const {
  std::optional<SavedResult> saved = load(work);
  if (!saved) {
    throw Error("this was changed while proctor ran", folder_.saved_file(download_.works[work].id));
  }
  return std::move(saved->result);
}

}  // namespace aliquot::proctor
