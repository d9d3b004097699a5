#include "aliquot/proctor/submission/entry.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <set>

#include <boost/algorithm/string/split.hpp>

#include "aliquot/io/error.hpp"
#include "aliquot/proctor/files.hpp"

namespace aliquot::proctor {
namespace {

Entry::Kind kind_of(const fs::directory_entry& entry) {
  if (entry.is_symlink()) {
    return Entry::Kind::link;
  }
  if (entry.is_directory() && ::access(entry.path().c_str(), R_OK | X_OK) == 0) {
    return Entry::Kind::folder;
  }
  return entry.is_regular_file() && ::access(entry.path().c_str(), R_OK) == 0
             ? Entry::Kind::file
             : Entry::Kind::unreadable;
}

Entry file_entry(const fs::path& file, std::string name) {
  return {std::move(name), Entry::Kind::file, [file](const Sink& sink) { read_file(file, sink); }};
}

}  // namespace

std::vector<std::string> names_in(std::string_view path) {
  std::vector<std::string> names;
  boost::split(names, path, [](char c) { return c == '/'; });
  std::erase_if(names, [](const std::string& name) { return name.empty() || name == "."; });
  return names;
}

bool is_clutter(std::string_view path) {
  constexpr auto clutter = std::to_array<std::string_view>(
      {"__MACOSX", "__pycache__", "site-packages", "CMakeFiles", "Thumbs.db", "desktop.ini"});
  const std::vector<std::string> names = names_in(path);
  // A path that climbs out is never passed over in silence.
  return std::ranges::count(names, "..") == 0 &&
         std::ranges::any_of(names, [&](const std::string& name) {
           return name.starts_with('.') || std::ranges::count(clutter, name) > 0;
         });
}

Entries tidied(Entries entries) {
  std::set<fs::path> environments;
  for (const Entry& entry : entries) {
    if (entry.path.ends_with("/pyvenv.cfg")) {
      environments.insert(fs::path(entry.path).parent_path());
    }
  }
  std::erase_if(entries, [&](const Entry& entry) {
    // An environment may have been made in the project's own folder, so only its parts go.
    const auto is_part_of = [&](const fs::path& environment) {
      return std::ranges::any_of(
          std::array{"bin", "Scripts", "lib", "lib64", "Lib", "include"}, [&](const char* part) {
            return (entry.path + '/').starts_with((environment / part / "").native());
          });
    };
    return names_in(entry.path).empty() || is_clutter(entry.path) ||
           std::ranges::any_of(environments, is_part_of);
  });
  std::ranges::stable_sort(entries, {}, &Entry::path);
  return entries;
}

Entries list_path(const fs::path& path) {
  if (::access(path.c_str(), R_OK) != 0) {
    throw Error("cannot open: " + std::generic_category().message(errno), path);
  }
  if (fs::is_regular_file(path)) {
    return {file_entry(path, path.filename())};
  }
  if (!fs::is_directory(path)) {
    throw Error("this is neither a file nor a folder", path);
  }
  Entries entries;
  for (fs::recursive_directory_iterator at(path); at != end(at); ++at) {
    Entry& entry = entries.emplace_back(file_entry(*at, at->path().lexically_relative(path)));
    entry.kind = kind_of(*at);
    if (entry.kind != Entry::Kind::folder || is_clutter(entry.path)) {
      at.disable_recursion_pending();
    }
  }
  return tidied(std::move(entries));
}

}  // namespace aliquot::proctor
