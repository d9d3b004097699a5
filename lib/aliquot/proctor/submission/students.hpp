#pragma once

#include <string>
#include <vector>

#include "aliquot/proctor/submission/entry.hpp"
#include "aliquot/proctor/submission/platform.hpp"

namespace aliquot::proctor {

struct Student {
  std::string id;
  std::string name{};  ///< as the platform gives it, if it does
  bool is_late = false;
  Entries files{};  ///< under the student's own names for them
};

struct ClassList {
  Platform platform = Platform::none;
  std::vector<Student> students;    ///< in order of their IDs, numbers by their value
  std::vector<std::string> strays;  ///< files that are no student's
};

/// Sorts the entries of a download by student, as proctor-class(1) describes.
ClassList sort_by_student(Entries entries, bool is_zip);

}  // namespace aliquot::proctor
