#include "aliquot/proctor/submission/download.hpp"

#include <unistd.h>

#include <cerrno>

#include "aliquot/io/error.hpp"
#include "aliquot/proctor/submission/zip.hpp"

namespace aliquot::proctor {
namespace {

namespace fs = std::filesystem;

void require_readable(const std::string& path) {
  if (::access(path.c_str(), R_OK) != 0) {
    throw Error("cannot open: " + std::generic_category().message(errno), path);
  }
  if (!fs::is_directory(path) && !fs::is_regular_file(path)) {
    throw Error("this is neither a file nor a folder", path);
  }
}

Entries list_folder_without(const fs::path& folder, const Paths& left_out) {
  Entries entries = list_folder(folder);
  for (const fs::path& path : left_out) {
    const std::string inside = fs::relative(fs::absolute(path), folder) / "";
    std::erase_if(entries,
                  [&](const Entry& entry) { return (entry.path + '/').starts_with(inside); });
  }
  return entries;
}

ClassList read_zipped_download(const std::string& path) {
  try {
    return sort_by_student(list_zip(path, "this file"), true);
  } catch (const BadSubmission& error) {
    throw Error(error.what(), path);
  }
}

}  // namespace

Entries list_submission(const std::string& path) {
  require_readable(path);
  return fs::is_directory(path) ? list_folder(path)
                                : Entries{file_entry(path, fs::path(path).filename())};
}

ClassList read_download(const std::string& path, const Paths& left_out) {
  require_readable(path);
  ClassList list = fs::is_directory(path)
                       ? sort_by_student(list_folder_without(path, left_out), false)
                       : read_zipped_download(path);
  if (list.students.empty()) {
    throw Error("this download holds no student's file or folder", path);
  }
  return list;
}

}  // namespace aliquot::proctor
