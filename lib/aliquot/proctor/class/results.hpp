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
  const Download& download;
  const std::optional<Roster>& roster;
  const std::optional<Gradebook>& gradebook;
  std::vector<Student> students;
  std::vector<Override> overrides;
  bool partial;
  bool reviews;  ///< whether to ask the teacher about what is in doubt
};

/// The files that write_results() may replace.
OutputFolder::Names result_files(const Course& course);

/// Holds any review, writes the reports, the feedback and the gradebook, and prints a summary that
/// ends with who needs a look.
Status write_results(const Course& course, const ClassGrader& grader, OutputFolder& folder,
                     DecisionFile& decisions, Streams& streams);

}  // namespace aliquot::proctor
