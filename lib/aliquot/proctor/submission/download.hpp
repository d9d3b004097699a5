#pragma once

#include <string>

#include "aliquot/proctor/run/readable.hpp"
#include "aliquot/proctor/submission/students.hpp"

// From what is named on the command line to students' files.
namespace aliquot::proctor {

/// One student's source file, folder or zip. Throws Error if it cannot be opened.
Entries list_submission(const std::string& path);

/// A class's folder or zip. `left_out` are the grader's own files, which may lie in the folder.
/// Throws Error if it cannot be read, or holds no student.
ClassList read_download(const std::string& path, const Paths& left_out);

}  // namespace aliquot::proctor
