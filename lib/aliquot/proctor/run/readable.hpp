#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

// Which files a confined program may read, besides its own.
namespace aliquot::proctor {

using Paths = std::vector<std::filesystem::path>;

/// The PATH, or its usual value if it is not set.
std::string search_path();

/// The executable file that a shell would run for this word, as an absolute path.
std::optional<std::filesystem::path> find_on_path(const std::string& word);

/// The system's folders, those on the PATH, and these tools, each with the libraries that are
/// installed beside it. Nothing in `hidden` is beneath any of them.
Paths readable_paths(const Paths& tools, const Paths& hidden);

}  // namespace aliquot::proctor
