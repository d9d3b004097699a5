#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "aliquot/proctor/assignment/assignment.hpp"
#include "aliquot/proctor/assignment/saving.hpp"

// An assignment as a folder: a rubric and dialogues, as proctor-assignment(5) describes.
namespace aliquot::proctor {

inline constexpr std::string_view rubric_file = "rubric";
inline constexpr std::string_view dialogue_suffix = ".dialogue";
inline constexpr std::string_view arguments_suffix = ".args";
inline constexpr std::string_view files_folder = "files";

/// Throws Error, with the file and line.
Assignment read_assignment(const std::string& folder);

/// The file, or its namesake with the .txt that Notepad adds unasked if only that exists.
std::filesystem::path as_saved(const std::filesystem::path& file);

/// Adds a file, or all that is in a folder, under this name. Throws Error if it is missing, or if
/// the files then pass their limit.
void add_files(Files& files, const std::filesystem::path& path, const std::filesystem::path& name);

/// The rule that a file belongs to: its name up to the first dot, in lower case.
std::string rule_of(const std::filesystem::path& file);

/// A built-in game as the files of a folder. Rules without examples are left out.
Files files_for(const Assignment& assignment);

}  // namespace aliquot::proctor
