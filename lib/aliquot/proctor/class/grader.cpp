#include "aliquot/proctor/class/grader.hpp"

#include <fmt/format.h>

#include "aliquot/proctor/queue.hpp"
#include "aliquot/proctor/submission/assessing.hpp"

namespace aliquot::proctor {

std::vector<WorkStatus> grade_works(const Homework& homework, const std::vector<Work>& works,
                                    const OutputFolder& folder, const JudgeOptions& options,
                                    const Paths& hidden, std::size_t jobs, Streams& streams) {
  const std::uint64_t task_checksum = checksum_of(homework, options);
  Toolbox toolbox(hidden);
  std::vector<WorkStatus> statuses(works.size());
  const auto grade = [&](std::size_t i) {
    const Submission submission(works[i].files);
    statuses[i].checksum = fmt::format("{:016x}", submission.checksum());
    const std::string fingerprint = fmt::format("{:016x}-{}", task_checksum, statuses[i].checksum);
    const std::filesystem::path file = folder.saved_file(works[i].id);
    if (const auto old = read_saved(file, homework); old && old->fingerprint == fingerprint) {
      return;
    }
    try {
      const SubmissionResult result = assess_submission(homework, submission, toolbox, options);
      write_saved(file, {result.is_provisional ? "" : fingerprint, result});
      statuses[i].is_new = true;
    } catch (const MissingTool& error) {
      statuses[i].fault = error.what();
    }
  };
  grade_in_order(works.size(), jobs, streams, grade, [](std::size_t /*reported later*/) {});
  return statuses;
}

}  // namespace aliquot::proctor
