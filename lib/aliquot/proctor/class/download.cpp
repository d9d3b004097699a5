#include "aliquot/proctor/class/download.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "aliquot/io/error.hpp"
#include "aliquot/io/quoting.hpp"
#include "aliquot/io/text.hpp"
#include "aliquot/io/unicode.hpp"
#include "aliquot/proctor/submission/archive.hpp"
#include "aliquot/proctor/submission/language.hpp"

namespace aliquot::proctor {
namespace {

namespace fs = std::filesystem;

using Names = std::vector<std::string>;

bool is_source_name(const std::string& name) {
  return language_of(plain_source_name(name)) != nullptr;
}

/// An entry of the download, and what its path says in one layout.
struct Upload {
  Entry entry;
  Names names;                   ///< of its path, from the student's own file or folder down
  Names around{};                ///< the folders above that
  std::optional<Label> label{};  ///< of its first name

  [[nodiscard]] bool is_folder() const { return entry.kind == Entry::Kind::folder; }
  [[nodiscard]] bool is_loose_file() const {
    return names.size() == 1 && entry.kind == Entry::Kind::file;
  }
  [[nodiscard]] bool is_document() const {
    return is_loose_file() && !is_source_name(names[0]) && archive_suffix(names[0]).empty();
  }
  void start_at(Names::iterator name) {
    around.assign(names.begin(), name);
    names.erase(names.begin(), name);
  }
};

using Uploads = std::vector<Upload>;

/// How many folders lie around a plain class: those that hold everything, if what they hold looks
/// like several students. A folder of source files is one student's, except at the top of an
/// archive, since packing a folder puts it there.
std::size_t wrapper_depth(const Uploads& uploads, bool is_archive) {
  for (std::size_t depth = 0;; ++depth) {
    std::set<std::string> names;
    for (const Upload& upload : uploads) {
      if (upload.names.size() > depth) {
        names.insert(upload.names[depth]);
      }
    }
    if (names.size() != 1 || names.contains("..")) {
      const bool has_source = std::ranges::any_of(names, is_source_name);
      return names.size() > 1 && (!has_source || (is_archive && depth == 1)) ? depth : 0;
    }
  }
}

Uploads read_uploads(const Entries& entries, bool is_archive, Layout layout) {
  Uploads uploads;
  std::optional<Names> top;  // the folders around the class
  for (const Entry& entry : entries) {
    Upload& upload = uploads.emplace_back(Upload{entry, names_in(entry.path)});
    // Canvas labels files, never folders.
    auto name = layout == Layout::canvas ? upload.names.end() - (upload.is_folder() ? 0 : 1)
                                         : upload.names.begin();
    while (name != upload.names.end() && !(upload.label = read_label(layout, *name))) {
      ++name;
    }
    if (upload.label) {
      upload.start_at(name);
      top = top.value_or(upload.around);
      top->erase(std::ranges::mismatch(*top, upload.around).in1, top->end());
    }
  }
  const auto depth =
      static_cast<std::ptrdiff_t>(top ? top->size() : wrapper_depth(uploads, is_archive));
  for (Upload& upload : uploads) {
    if (!upload.label && (!top || std::ranges::mismatch(*top, upload.names).in1 == top->end())) {
      upload.start_at(upload.names.begin() + std::min(depth, std::ssize(upload.names)));
    }
  }
  std::erase_if(uploads, [&](const Upload& upload) {
    return upload.names.empty() || (top && !upload.label && upload.is_folder());
  });
  return uploads;
}

/// An ID that goes with two names, if there is one. No platform writes that.
std::optional<std::string> id_with_two_names(const Uploads& uploads) {
  std::map<std::string, std::string> names;
  for (const Upload& upload : uploads) {
    if (const auto& label = upload.label;
        label && names.emplace(label->id, label->name).first->second != label->name) {
      return label->id;
    }
  }
  return std::nullopt;
}

/// Whether all the work is named as the platform names it. Throws Error if only most of it is.
bool fits_layout(const Uploads& uploads, Layout layout) {
  std::set<std::string> labelled;
  std::set<std::string> others;
  std::set<std::string> ids;
  std::set<Names> folders;
  for (const Upload& upload : uploads) {
    if (upload.label) {
      labelled.insert(upload.names.front());
      ids.insert(upload.label->id);
      folders.insert(upload.around);
    } else if (!upload.is_document()) {
      others.insert(upload.names.front());
    }
  }
  // Students' own names can look like Canvas's, as hw_3_1_sum.py does; but Canvas's are flat.
  const bool is_scattered = layout == Layout::canvas && folders.size() > 1;
  if (labelled.size() <= others.size() || (is_scattered && ids.size() <= folders.size()) ||
      (layout == Layout::canvas && id_with_two_names(uploads))) {
    return false;
  }
  if (!others.empty() || is_scattered) {
    throw Error(fmt::format(
        "most names are {}'s, but {}; add --layout {} or --layout plain", name_of(layout),
        others.empty() ? "they lie in several folders" : "not " + quote(*others.begin()),
        to_lower(name_of(layout))));
  }
  return true;
}

Layout recognise_layout(const Entries& entries, bool is_archive) {
  for (const Layout layout : {Layout::moodle, Layout::blackboard, Layout::d2l, Layout::canvas}) {
    if (fits_layout(read_uploads(entries, is_archive, layout), layout)) {
      return layout;
    }
  }
  return Layout::plain;
}

std::optional<Label> receipt_in(const Entry& entry) {
  constexpr std::size_t enough = 1000;
  std::string text;
  try {
    entry.read([&](std::string_view bytes) { text += bytes.substr(0, enough - text.size()); });
  } catch (const BadSubmission&) {
    return std::nullopt;
  }
  return read_receipt(text);
}

/// Blackboard writes `Title_user`, and either may hold a `_`. A receipt says where the title ends;
/// without one, it is what all the names share.
void remove_blackboard_titles(Uploads& uploads) {
  std::vector<Label*> labels;
  std::string shared;
  std::set<std::string> titles;
  for (Upload& upload : uploads) {
    if (!upload.label) {
      continue;
    }
    Label& label = *labels.emplace_back(&*upload.label);
    shared = labels.size() == 1 ? label.id : shared;
    shared.erase(std::ranges::mismatch(shared, label.id).in1, shared.end());
    const bool is_receipt = label.file.empty() && upload.entry.kind == Entry::Kind::file;
    if (const auto receipt = is_receipt ? receipt_in(upload.entry) : std::nullopt;
        receipt && label.id.ends_with('_' + receipt->id)) {
      titles.insert(label.id.substr(0, label.id.size() - receipt->id.size()));
      label.name = receipt->name;
    }
  }
  if (titles.empty()) {
    titles.insert(shared.substr(0, shared.rfind('_') + 1));
  }
  for (Label* label : labels) {
    const auto title = std::ranges::find_if(titles, [&](const std::string& text) {
      return !text.empty() && label->id.starts_with(text);
    });
    label->id.erase(0, title == titles.end() ? label->id.rfind('_') + 1 : title->size());
  }
}

/// Gives `util-1.py` its own name back, so that others can import it, unless a file has that name.
void remove_canvas_suffixes(Entries& files) {
  for (auto file = files.rbegin(); file != files.rend(); ++file) {
    const std::string plain = without_canvas_suffix(file->path);
    file->path = std::ranges::count(files, plain, &Entry::path) == 0 ? plain : file->path;
  }
}

/// A path that led out of the download still leads out of the student's folder.
std::string own_path(const Upload& upload) {
  if (upload.entry.path.starts_with('/') ||
      std::ranges::count(names_in(upload.entry.path), "..") > 0) {
    return upload.entry.path;
  }
  Names names = upload.names;
  if (upload.label || !upload.is_loose_file()) {
    names.front() = upload.label ? upload.label->file : "";
  }
  std::erase(names, "");
  // A student's folder that is a link has no path within itself.
  return names.empty() && upload.entry.kind >= Entry::Kind::link
             ? upload.names.front()
             : fmt::format("{}", fmt::join(names, "/"));
}

Work work_from(const std::string& id, const Uploads& uploads, Layout layout) {
  const auto label_of = [](const Upload& upload) { return upload.label.value_or(Label()); };
  const auto attempt_of = [&](const Upload& upload) { return label_of(upload).attempt; };
  const std::string last_attempt = attempt_of(std::ranges::max(uploads, {}, attempt_of));
  Work work{id};
  for (const Upload& upload : uploads) {
    const Label label = label_of(upload);
    work.name = label.name.empty() ? work.name : composed(label.name);
    work.is_late = work.is_late || label.is_late;
    if (!label.other_id.empty()) {
      work.doubt = fmt::format(
          "the ID is {} if a file's own name starts with a number; if so, rename it, and if not, "
          "add --layout canvas",
          label.other_id);
    }
    if (!upload.label || label.attempt == last_attempt) {
      work.files.push_back({own_path(upload), upload.entry.kind, upload.entry.read});
    }
  }
  work.files = tidied(std::move(work.files));
  if (layout == Layout::canvas) {
    remove_canvas_suffixes(work.files);
  }
  work.files = tidied(std::move(work.files));
  return work;
}

std::string id_of(const Upload& upload) {
  const std::string& name = upload.names.front();
  if (upload.label || !upload.is_loose_file()) {
    return composed(upload.label ? upload.label->id : name);
  }
  const std::size_t suffix = archive_suffix(name).size();
  return composed(suffix > 0 ? name.substr(0, name.size() - suffix)
                             : plain_source_name(name).stem().native());
}

/// Several files under one name may be several students', such as lab_3_1001_a.py and
/// lab_3_1002_b.py.
void doubt_class_of_one(Download& download) {
  const Work& first = download.works.front();
  const bool has_one_name =
      !first.name.empty() && std::ranges::all_of(download.works, [&](const Work& work) {
        return work.name == first.name;
      });
  if (download.works.size() > 1 ? has_one_name : first.files.size() > 1) {
    for (Work& work : download.works) {
      work.doubt = "every file in the download has one owner's name; if so, add --layout " +
                   to_lower(name_of(download.layout));
    }
  }
}

Entries list_folder_without(const fs::path& folder, const Paths& left_out) {
  Entries entries = list_path(folder);
  for (const fs::path& path : left_out) {
    // The folders on the way to it go too, since they may have been made just for it.
    const std::string inside = fs::relative(fs::absolute(path), folder) / "";
    std::erase_if(entries, [&](const Entry& entry) {
      return (entry.path + '/').starts_with(inside) || inside.starts_with(entry.path + '/');
    });
  }
  return entries;
}

}  // namespace

Download sort_download(const Entries& entries, bool is_archive, std::optional<Layout> layout) {
  Download download{layout ? *layout : recognise_layout(entries, is_archive), {}, {}};
  Uploads uploads = read_uploads(entries, is_archive, download.layout);
  if (const auto id = id_with_two_names(uploads)) {
    throw Error(fmt::format("the ID {} goes with two names; see --layout", quote(*id)));
  }
  if (download.layout != Layout::plain &&
      std::ranges::none_of(uploads, [](const Upload& each) { return each.label.has_value(); })) {
    throw Error(fmt::format("no name here is {}'s; see --layout", name_of(download.layout)));
  }
  if (download.layout == Layout::blackboard) {
    remove_blackboard_titles(uploads);
  }
  // Where students hand in loose files, a document is one's work too. Elsewhere it is a stray.
  const bool takes_documents =
      download.layout == Layout::plain && std::ranges::any_of(uploads, [](const Upload& upload) {
        return upload.is_loose_file() && !upload.is_document();
      });
  std::map<std::string, Uploads> by_id;
  for (const Upload& upload : uploads) {
    if (!upload.label && (upload.names[0] == ".." || (upload.is_document() && !takes_documents))) {
      download.strays.push_back(upload.entry.path);
    } else {
      by_id[id_of(upload)].push_back(upload);
    }
  }
  for (const auto& [id, own] : by_id) {
    download.works.push_back(work_from(id, own, download.layout));
  }
  if (download.works.empty()) {
    throw Error("this download holds no student's file or folder");
  }
  if (download.layout == Layout::plain || download.layout == Layout::canvas) {
    doubt_class_of_one(download);
  }
  for (Work& work : download.works) {
    work.doubt = layout ? "" : work.doubt;  // The teacher has vouched for the names.
  }
  return download;
}

Download read_download(const std::string& path, const Paths& left_out,
                       std::optional<Layout> layout) {
  try {
    const bool is_archive = fs::is_regular_file(path);
    return sort_download(is_archive ? read_archive(path, "this file", most_download_bytes)
                                    : list_folder_without(path, left_out),
                         is_archive, layout);
  } catch (const BadSubmission& error) {
    throw Error(error.what(), path);
  } catch (const Error& error) {
    throw Error(error.what(), error.place().empty() ? path : error.place());
  }
}

}  // namespace aliquot::proctor
