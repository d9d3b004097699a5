#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>

#include "aliquot/proctor/assignment/assignment.hpp"

// An assignment as a folder: a rubric and dialogues, as proctor-assignment(5) describes.
namespace aliquot::proctor {

inline constexpr std::string_view rubric_file = "rubric";
inline constexpr std::string_view dialogue_suffix = ".dialogue";

/// Throws Error, with the file and line.
Assignment read_assignment(const std::string& folder);

/// The rule that a file belongs to: its name up to the first dot, in lower case.
std::string rule_of(const std::filesystem::path& file);

/// The texts of a folder's files, by name. Rules that only code can judge are left out.
std::map<std::string, std::string> files_for(const Assignment& assignment);

/// Makes the folder if need be, and replaces any file of that name in one step. Throws Error.
void write_file(const std::filesystem::path& path, std::string_view text);

}  // namespace aliquot::proctor
