#pragma once

#include <filesystem>
#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "aliquot/io/bytes.hpp"

// What a folder or an archive holds, listed the same way for both.
namespace aliquot::proctor {

/// A submission's files cannot be used. what() says why, for its student.
class BadSubmission : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Entry {
  enum class Kind { file, folder, link, unreadable };

  std::string path;  ///< with / between its names; one from an archive may lead anywhere
  Kind kind = Kind::file;

  /// Passes on a file's bytes. Throws BadSubmission.
  std::function<void(const Sink&)> read{};
};

using Entries = std::vector<Entry>;

/// The names in a path, without empty ones and ".".
std::vector<std::string> names_in(std::string_view path);

/// Whether a path is or lies in something that editors, systems and tools leave behind.
bool is_clutter(std::string_view path);

/// Sorts the entries, and drops the clutter and any Python environment.
Entries tidied(Entries entries);

/// One file, or all that is beneath a folder, tidied. Links in the folder are listed but not
/// followed. Throws Error if it cannot be opened.
Entries list_path(const std::filesystem::path& path);

}  // namespace aliquot::proctor
