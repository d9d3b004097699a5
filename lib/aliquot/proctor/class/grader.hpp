#pragma once

#include <string>
#include <vector>

#include "aliquot/io/streams.hpp"
#include "aliquot/proctor/class/download.hpp"
#include "aliquot/proctor/class/output_folder.hpp"
#include "aliquot/proctor/class/saved.hpp"

namespace aliquot::proctor {

/// What became of one work of a download.
struct WorkStatus {
  std::string checksum;  ///< of its files
  std::string fault;     ///< why this machine could not grade it, if so
  bool is_new = false;   ///< whether it was graded in this run
};

/// Grades each work whose saved result is missing or out of date. Results go to the folder as they
/// come, and the reports read them back one at a time. So memory stays small, and a resumed run
/// writes just what an unbroken one does. No program can read what is in `hidden`.
std::vector<WorkStatus> grade_works(const Homework& homework, const std::vector<Work>& works,
                                    const OutputFolder& folder, const JudgeOptions& options,
                                    const Paths& hidden, std::size_t jobs, Streams& streams);

}  // namespace aliquot::proctor
