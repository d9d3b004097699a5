#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <string_view>

namespace aliquot {

/// Where bytes come from. A call waits for at least one byte and returns how many it stored, or
/// 0 at the end. A failure is a std::system_error.
using Source = std::function<std::size_t(std::span<char>)>;

/// Where bytes go. A call takes all of them, or throws Error.
using Sink = std::function<void(std::string_view)>;

/// Reads a descriptor that stays the caller's.
Source descriptor_source(int descriptor);

/// Opens `path` at once; the file is closed with the last copy of the source.
Source file_source(const std::string& path);

Source string_source(std::string bytes);

/// Writes a descriptor that stays the caller's, through short writes and interruptions.
Sink descriptor_sink(int descriptor);

/// Appends to `bytes`, which must outlive the sink.
Sink string_sink(std::string& bytes);

}  // namespace aliquot
