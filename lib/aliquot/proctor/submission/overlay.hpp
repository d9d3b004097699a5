#pragma once

#include <filesystem>

#include "aliquot/proctor/assignment/saving.hpp"
#include "aliquot/proctor/run/conversation.hpp"
#include "aliquot/proctor/run/process.hpp"

// How a command gets the assignment's files, without any change to the folder that it was given.
namespace aliquot::proctor {

/// Writes the files into a scratch folder, in place of any of the same names.
void put_files(const Files& files, const std::filesystem::path& folder);

/// Fills an empty folder with the files, and with links to all else that the command's folder
/// holds. Returns the command as it would run there.
Command overlay(Command command, const Files& files, const std::filesystem::path& empty);

/// Runs an unconfined command: as it stands if there are no files, or else in a fresh overlay each
/// time. `files` must outlive it.
Runner runner_with_files(const Command& command, const Files& files);

}  // namespace aliquot::proctor
