#pragma once

#include <optional>
#include <string>
#include <vector>

#include "aliquot/proctor/class/layout.hpp"
#include "aliquot/proctor/run/readable.hpp"
#include "aliquot/proctor/submission/entry.hpp"

namespace aliquot::proctor {

/// What one student or team handed in.
struct Work {
  std::string id;
  std::string name{};  ///< as the platform gives it, if it does
  bool is_late = false;
  Entries files{};      ///< under the student's own names for them
  std::string doubt{};  ///< why the files may be another's, or several students', if so
};

struct Download {
  Layout layout = Layout::plain;
  std::vector<Work> works;
  std::vector<std::string> strays;  ///< files that are no student's
};

/// Sorts a download's entries by student, as proctor-class(1) describes. With no `layout`, their
/// names must show it. Throws Error.
Download sort_download(const Entries& entries, bool is_archive, std::optional<Layout> layout);

/// The same for a folder or an archive. `left_out` are the grader's own files, which may lie in it.
Download read_download(const std::string& path, const Paths& left_out,
                       std::optional<Layout> layout);

}  // namespace aliquot::proctor
