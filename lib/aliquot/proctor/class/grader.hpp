#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "aliquot/io/streams.hpp"
#include "aliquot/proctor/class/download.hpp"
#include "aliquot/proctor/class/output_folder.hpp"
#include "aliquot/proctor/class/saved.hpp"
#include "aliquot/proctor/submission/toolbox.hpp"

namespace aliquot::proctor {

/// Grades the works of a download. Results go to the disk as they come, and are read back one at a
/// time. So memory stays small, and a resumed run writes just what an unbroken one does.
class ClassGrader {
 public:
  struct Outcome {
    std::string checksum;  ///< of the work's files
    std::string fault;     ///< why this machine could not grade it, if so
    bool is_new = false;   ///< whether it was graded in this run
  };

  /// The first three must outlive it.
  ClassGrader(const Homework& homework, const Download& download, const OutputFolder& folder,
              JudgeOptions options, Paths hidden);

  /// Grades those of these works whose saved result is missing or out of date.
  void grade(std::span<const std::size_t> works, std::size_t jobs, Streams& streams);

  [[nodiscard]] const Outcome& outcome(std::size_t work) const { return outcomes_[work]; }

  /// Requires an outcome without a fault.
  [[nodiscard]] SubmissionResult result(std::size_t work) const;

 private:
  void grade_one(std::size_t work);
  [[nodiscard]] std::optional<SavedResult> load(std::size_t work) const;

  const Homework& homework_;
  const Download& download_;
  const OutputFolder& folder_;
  JudgeOptions options_;
  std::uint64_t checksum_ = checksum_of(homework_, options_);
  Toolbox toolbox_;
  std::vector<Outcome> outcomes_;
};

}  // namespace aliquot::proctor
