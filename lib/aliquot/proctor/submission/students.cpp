#include "aliquot/proctor/submission/students.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <span>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "aliquot/io/unicode.hpp"
#include "aliquot/proctor/submission/language.hpp"

namespace aliquot::proctor {
namespace {

/// An entry of the download, and what its path says.
struct Upload {
  Entry entry;
  std::vector<std::string> names;       ///< of its path, less any folders around the whole class
  std::optional<PlatformName> label{};  ///< from the first of them that a platform made
  std::size_t label_depth = 0;

  [[nodiscard]] bool is_folder() const { return entry.kind == Entry::Kind::folder; }
  [[nodiscard]] bool is_loose_file() const { return names.size() == 1 && !is_folder(); }
};

using Uploads = std::vector<Upload>;

bool is_source_name(const std::string& name) {
  return language_of(plain_source_name(name)) != nullptr;
}

Upload read_upload(Entry entry) {
  Upload upload{{}, names_in(entry.path)};
  upload.entry = std::move(entry);
  for (; upload.label_depth < upload.names.size(); ++upload.label_depth) {
    if ((upload.label = read_platform_name(upload.names[upload.label_depth]))) {
      break;
    }
  }
  return upload;
}

/// How many folders lie around the whole class: those that hold everything, if what they hold looks
/// like several students. A folder of source files is one student's, except at the top of a zip,
/// since zipping a folder puts it there.
std::size_t wrapper_depth(const Uploads& uploads, bool is_zip) {
  for (std::size_t depth = 0;; ++depth) {
    std::set<std::string> names;
    bool has_source = false;
    for (const Upload& upload : uploads) {
      if (upload.label && upload.label_depth == depth) {
        return depth;
      }
      if (upload.names.size() > depth) {
        names.insert(upload.names[depth]);
        has_source = has_source || is_source_name(upload.names[depth]);
      }
    }
    if (names.size() != 1 || names.contains("..")) {
      return names.size() > 1 && (!has_source || (is_zip && depth == 1)) ? depth : 0;
    }
  }
}

/// A student's own file may be named like a platform's by chance, so below the top such names count
/// only if most files have them.
void settle_labels(Uploads& uploads, std::size_t wrappers) {
  std::erase_if(uploads, [&](const Upload& upload) { return upload.names.size() <= wrappers; });
  const auto files = std::ranges::count_if(uploads, std::not_fn(&Upload::is_folder));
  const auto labelled = std::ranges::count_if(
      uploads, [](const Upload& upload) { return upload.label && !upload.is_folder(); });
  for (Upload& upload : uploads) {
    if (upload.label_depth > wrappers && 2 * labelled <= files) {
      upload.label.reset();
    }
    const std::size_t dropped = upload.label ? upload.label_depth : wrappers;
    upload.names.erase(upload.names.begin(),
                       upload.names.begin() + static_cast<std::ptrdiff_t>(dropped));
  }
}

std::optional<Receipt> receipt_in(const Entry& entry) {
  constexpr std::size_t longest = std::size_t{1} << 20U;
  std::string text;
  try {
    entry.read([&](std::string_view bytes) {
      if ((text += bytes).size() > longest) {
        throw BadSubmission("too long for a receipt");
      }
    });
  } catch (const BadSubmission&) {
    return std::nullopt;
  }
  return read_receipt(text);
}

/// Blackboard writes `Title_user`, and either may hold a `_`. A receipt says where the title ends;
/// without one, it is what all the names share.
void remove_blackboard_titles(Uploads& uploads) {
  std::optional<std::string> shared;
  std::set<std::string> titles;
  for (Upload& upload : uploads) {
    if (!upload.label || upload.label->platform != Platform::blackboard) {
      continue;
    }
    const std::string& id = upload.label->id;
    const std::string before = shared.value_or(id);
    shared = std::string(id.begin(), std::ranges::mismatch(id, before).in1);
    const bool is_receipt = upload.label->file.empty() && upload.entry.kind == Entry::Kind::file;
    if (const auto receipt = is_receipt ? receipt_in(upload.entry) : std::nullopt;
        receipt && id.ends_with('_' + receipt->user)) {
      titles.insert(id.substr(0, id.size() - receipt->user.size()));
      upload.label->student = receipt->student;
    }
  }
  if (titles.empty() && shared) {
    titles.insert(shared->substr(0, shared->rfind('_') + 1));
  }
  for (Upload& upload : uploads) {
    if (upload.label && upload.label->platform == Platform::blackboard) {
      std::string& id = upload.label->id;
      const auto title = std::ranges::find_if(
          titles, [&](const std::string& text) { return !text.empty() && id.starts_with(text); });
      id.erase(0, title == titles.end() ? id.rfind('_') + 1 : title->size());
    }
  }
}

/// Gives the latest upload of each file its own name back, so that the others can import it. It
/// replaces the first upload. Other counts stay, since `part-1.py` may be a name of its own.
void undo_resubmissions(Entries& files) {
  std::map<std::string, int> latest;
  for (const Entry& file : files) {
    const Resubmission upload = read_resubmission(file.path);
    latest[upload.file] = std::max(latest[upload.file], upload.count);
  }
  std::set<std::string> replaced;
  for (const Entry& file : files) {
    if (latest.contains(file.path) && latest[file.path] > 0) {
      replaced.insert(file.path);
    }
  }
  std::erase_if(files, [&](const Entry& file) {
    const Resubmission upload = read_resubmission(file.path);
    return replaced.contains(upload.file) && upload.count < latest[upload.file];
  });
  for (Entry& file : files) {
    if (const Resubmission upload = read_resubmission(file.path);
        upload.count == latest[upload.file]) {
      file.path = upload.file;
    }
  }
}

/// A path that led out of the download still leads out of the student's folder.
std::string own_path(const Upload& upload) {
  if (upload.entry.path.starts_with('/') ||
      std::ranges::count(names_in(upload.entry.path), "..") > 0) {
    return upload.entry.path;
  }
  std::vector<std::string> names = upload.names;
  if (upload.label) {
    names.front() = upload.label->file;
  } else if (!upload.is_loose_file()) {
    names.front().clear();
  }
  std::erase(names, "");
  return fmt::format("{}", fmt::join(names, "/"));
}

Student student_from(const std::string& id, Uploads uploads) {
  const auto attempt_of = [](const Upload& upload) {
    return upload.label ? upload.label->attempt : "";
  };
  const std::string last_attempt = attempt_of(*std::ranges::max_element(uploads, {}, attempt_of));
  Student student{id};
  bool is_canvas = false;
  for (Upload& upload : uploads) {
    if (upload.label) {
      student.name = upload.label->student.empty() ? student.name : to_utf8(upload.label->student);
      student.is_late = student.is_late || upload.label->is_late;
      is_canvas = upload.label->platform == Platform::canvas;
    }
    if (attempt_of(upload) == last_attempt) {
      const std::string path = own_path(upload);
      // A student's folder that is a link has no path within itself.
      upload.entry.path =
          path.empty() && upload.entry.kind >= Entry::Kind::link ? upload.names.front() : path;
      student.files.push_back(std::move(upload.entry));
    }
  }
  if (is_canvas) {
    undo_resubmissions(student.files);
  }
  student.files = tidied(std::move(student.files));
  return student;
}

bool could_be_work(const Upload& upload) {
  return upload.entry.kind != Entry::Kind::file || is_source_name(upload.names.front()) ||
         is_zip_name(upload.names.front());
}

/// Numbers first, by their value.
auto id_order(const Student& student) {
  const bool is_number = student.id.find_first_not_of("0123456789") == std::string::npos;
  return std::pair(is_number ? student.id.size() : SIZE_MAX, std::string_view(student.id));
}

}  // namespace

ClassList sort_by_student(Entries entries, bool is_zip) {
  Uploads uploads;
  for (Entry& entry : entries) {
    uploads.push_back(read_upload(std::move(entry)));
  }
  settle_labels(uploads, wrapper_depth(uploads, is_zip));
  remove_blackboard_titles(uploads);

  ClassList list;
  const auto labelled =
      std::ranges::find_if(uploads, [](const Upload& upload) { return upload.label.has_value(); });
  list.platform = labelled == uploads.end() ? Platform::none : labelled->label.value().platform;
  // Where students hand in loose files, a document is one's work too. Elsewhere it is a stray.
  const bool has_loose_work =
      list.platform == Platform::none && std::ranges::any_of(uploads, [](const Upload& upload) {
        return upload.is_loose_file() && could_be_work(upload);
      });

  std::map<std::string, Uploads> by_id;
  for (Upload& upload : uploads) {
    const std::string top = upload.names.front();
    if (upload.label) {
      by_id[to_utf8(upload.label->id)].push_back(std::move(upload));
    } else if (top == ".." ||
               (upload.is_loose_file() && !could_be_work(upload) && !has_loose_work)) {
      list.strays.push_back(upload.entry.path);
    } else if (!upload.is_folder() || list.platform == Platform::none) {
      const bool is_file = upload.is_loose_file() && upload.entry.kind == Entry::Kind::file;
      by_id[to_utf8(is_file ? plain_source_name(top).stem().native() : top)].push_back(
          std::move(upload));
    }
  }
  for (auto& [id, own] : by_id) {
    list.students.push_back(student_from(id, std::move(own)));
  }
  std::ranges::sort(list.students, {}, id_order);
  return list;
}

}  // namespace aliquot::proctor
