#pragma once

#include <optional>
#include <vector>

#include "aliquot/io/status.hpp"
#include "aliquot/proctor/class/decisions.hpp"
#include "aliquot/proctor/class/gradebook.hpp"
#include "aliquot/proctor/class/grader.hpp"
#include "aliquot/proctor/class/overrides.hpp"
#include "aliquot/proctor/class/students.hpp"

namespace aliquot::proctor {

/// All that was read about a class, before any grading.
struct Course {
  const Homework& homework;
  Download download;
  std::optional<Roster> roster{};
  std::optional<Gradebook> gradebook{};  ///< a view of the roster
  std::vector<Student> students{};
  std::vector<Override> overrides{};
  bool partial = false;  ///< whether a failed rule earns the share of its right results
  bool reviews = false;  ///< whether to ask the teacher about what is in doubt
};

/// The files that write_results() may replace.
OutputFolder::Names result_files(const Course& course);

/// Holds any review, writes the reports, the feedback and the gradebook, and prints a summary that
/// ends with who needs a look.
Status write_results(const Course& course, std::span<const WorkStatus> works, OutputFolder& folder,
                     DecisionFile& decisions, Streams& streams);

}  // namespace aliquot::proctor
