#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include "aliquot/io/writer.hpp"

// Whole files. A failure is an Error that names the file, but a lack of descriptors stays a
// std::system_error, since fewer jobs may cure it.
namespace aliquot::proctor {

namespace fs = std::filesystem;

std::string read_file(const std::filesystem::path& path);
void read_file(const std::filesystem::path& path, const Sink& sink);

/// Empties or makes a file, and its folder, and writes it in place. Throws std::system_error.
Sink file_sink(const std::filesystem::path& path);

/// Replaces a file in one step, so that it is never seen half done. Makes its folder if need be.
void replace_file(const std::filesystem::path& path, const std::function<void(Writer&)>& write);
void replace_file(const std::filesystem::path& path, std::string_view text);

/// The last name in a path, also where it is "." or ends in a slash.
std::string last_name_in(const std::filesystem::path& path);

/// A 32-bit CRC. Stored folders and decisions hold these, so it must not change.
std::uint32_t short_checksum_of(std::string_view bytes);

/// A 64-bit CRC, continued from that of the bytes before.
std::uint64_t checksum_of(std::string_view bytes, std::uint64_t before = 0);

}  // namespace aliquot::proctor
