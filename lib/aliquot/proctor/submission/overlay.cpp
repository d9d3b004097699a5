#include "aliquot/proctor/submission/overlay.hpp"

#include <algorithm>
#include <mutex>

#include "aliquot/proctor/files.hpp"
#include "aliquot/proctor/run/scratch.hpp"
#include "aliquot/proctor/run/terminal.hpp"

namespace aliquot::proctor {

namespace fs = std::filesystem;

void put_files(const Files& files, const fs::path& folder) {
  for (const auto& [name, text] : files) {
    // A link on the way would lead the writing out of the folder.
    fs::path path = folder;
    for (const fs::path& part : fs::path(name)) {
      if (!fs::is_directory(fs::symlink_status(path /= part)) || path == folder / name) {
        fs::remove_all(path);
      }
    }
    file_sink(path)(text);
  }
}

Command overlay(Command command, const Files& files, const fs::path& empty) {
  const fs::path folder = fs::absolute(command.folder);
  for (const fs::path& entry : fs::directory_iterator(folder)) {
    fs::create_symlink(entry, empty / entry.filename());
  }
  for (std::string& word : command.words) {
    // Python looks for modules beside the real file, so the one that is run is a copy.
    if (std::error_code none;
        word.find('/') == std::string::npos && fs::is_regular_file(folder / word, none)) {
      const std::lock_guard writing(fork_mutex());
      fs::remove(empty / word);
      fs::copy_file(folder / word, empty / word);
    } else if (word.starts_with("../")) {
      word = folder / word;
    }
  }
  put_files(files, empty);
  command.folder = empty;
  const char* const modules = std::getenv("PYTHONPATH");
  command.environment.push_back("PYTHONPATH=" + empty.string() +
                                (modules == nullptr ? "" : ':' + std::string(modules)));
  return command;
}

Runner runner_with_files(const Command& command, const Files& files) {
  return [command, &files](const Keyboard& keyboard, const RunOptions& options) {
    if (files.empty()) {
      return converse(command, keyboard, options);
    }
    const ScratchFolder scratch;
    return converse(overlay(command, files, scratch.path()), keyboard, options);
  };
}

}  // namespace aliquot::proctor
