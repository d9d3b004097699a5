#include "aliquot/proctor/run/readable.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <set>
#include <sstream>

#include "aliquot/proctor/run/scratch.hpp"

namespace aliquot::proctor {
namespace {

namespace fs = std::filesystem;

using PathSet = std::set<fs::path>;

Paths folders_on_path() {
  std::istringstream list(search_path());
  Paths folders;
  for (std::string folder; std::getline(list, folder, ':');) {
    if (folder.starts_with('/')) {
      folders.emplace_back(folder);
    }
  }
  return folders;
}

bool is_within(const fs::path& path, const fs::path& folder) {
  return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first ==
         folder.end();
}

/// Adds the path with its links resolved, if it exists.
void add_real_path(PathSet& paths, const fs::path& path) {
  std::error_code missing;
  if (const fs::path real = fs::canonical(path, missing); !missing) {
    paths.insert(real);
  }
}

/// What the programs in a folder need. The parent of `bin` may be a home folder, so only its usual
/// parts are added. The parent of `shims` belongs to a version manager, such as pyenv.
void add_installation(PathSet& paths, const fs::path& folder) {
  const fs::path plain = (folder / "").parent_path();
  if (plain.filename() == "shims") {
    add_real_path(paths, plain.parent_path());
  } else if (plain.filename() == "bin") {
    for (const char* part : {"bin", "lib", "lib64", "libexec", "include", "conf", "pyvenv.cfg"}) {
      add_real_path(paths, plain.parent_path() / part);
    }
    // GCC keeps more in a folder that is named after its target, as in x86_64-pc-linux-gnu.
    std::error_code error;
    for (fs::directory_iterator at(plain.parent_path(), error); !error && at != end(at);
         at.increment(error)) {
      if (at->path().filename().native().ends_with("-linux-gnu")) {
        add_real_path(paths, *at);
      }
    }
  }
}

/// Landlock can only allow. So a folder that holds something hidden is allowed entry by entry.
void add_all_but(Paths& allowed, const fs::path& top, const PathSet& hidden) {
  for (Paths waiting{top}; !waiting.empty();) {
    const fs::path path = std::move(waiting.back());
    waiting.pop_back();
    const auto next = hidden.lower_bound(path);
    if (next == hidden.end() || !is_within(*next, path)) {
      allowed.push_back(path);
    } else if (*next != path) {
      for (const auto& entry :
           fs::directory_iterator(path, fs::directory_options::skip_permission_denied)) {
        if (!entry.is_symlink()) {
          waiting.push_back(entry);
        }
      }
    }
  }
}

}  // namespace

std::string search_path() {
  const char* setting = std::getenv("PATH");
  return setting == nullptr ? "/usr/bin:/bin" : setting;
}

std::optional<fs::path> find_on_path(const std::string& word) {
  const bool is_path = word.find('/') != std::string::npos;
  for (const fs::path& folder : is_path ? Paths{fs::current_path()} : folders_on_path()) {
    const fs::path file = folder / word;
    if (std::error_code ignored;
        fs::is_regular_file(file, ignored) && ::access(file.c_str(), X_OK) == 0) {
      return file;
    }
  }
  return std::nullopt;
}

Paths readable_paths(const Paths& tools, const Paths& hidden) {
  PathSet wanted;
  for (const char* folder : {"/usr", "/bin", "/sbin", "/lib", "/lib64", "/etc", "/proc", "/sys",
                             "/snap", "/nix/store"}) {
    add_real_path(wanted, folder);
  }
  for (const fs::path& folder : folders_on_path()) {
    add_real_path(wanted, folder);
    add_installation(wanted, folder);
  }
  for (const fs::path& tool : tools) {
    std::error_code ignored;
    add_real_path(wanted, tool);
    add_installation(wanted, tool.parent_path());
    add_installation(wanted, fs::canonical(tool, ignored).parent_path());
  }

  PathSet unwanted{scratch_root()};
  for (const fs::path& path : hidden) {
    add_real_path(unwanted, path);
  }
  Paths allowed;
  for (const fs::path& path : wanted) {
    if (std::ranges::none_of(allowed, [&](const fs::path& old) { return is_within(path, old); })) {
      add_all_but(allowed, path, unwanted);
    }
  }
  return allowed;
}

}  // namespace aliquot::proctor
