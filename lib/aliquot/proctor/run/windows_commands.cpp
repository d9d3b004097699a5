#include "aliquot/proctor/run/windows_commands.hpp"

#include <fstream>
#include <mutex>

#include "aliquot/proctor/run/process.hpp"
#include "aliquot/proctor/run/scratch.hpp"

namespace aliquot::proctor {

const std::filesystem::path& windows_commands() {
  static const std::filesystem::path folder = [] {
    std::filesystem::path path = scratch_root() / "windows";
    std::filesystem::create_directory(path);
    const std::unique_lock no_forks(fork_mutex());
    std::ofstream(path / "cls") << "#!/bin/sh\n";
    std::filesystem::permissions(path / "cls", std::filesystem::perms::owner_all);
    for (const char* name : {"Cls", "CLS", "pause", "Pause", "PAUSE", "color", "Color", "COLOR",
                             "clear", "title", "chcp", "mode", "cmd"}) {
      std::filesystem::create_symlink("cls", path / name);
    }
    return path;
  }();
  return folder;
}

}  // namespace aliquot::proctor
