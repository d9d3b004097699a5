#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include "aliquot/proctor/submission/entry.hpp"

namespace aliquot::proctor {

inline constexpr std::uintmax_t most_submission_bytes = 100U << 20U;
inline constexpr std::uintmax_t most_download_bytes = std::uintmax_t{4} << 30U;

/// The end of a name that shows an archive, such as ".zip" or ".tar.gz"; or nothing.
std::string_view archive_suffix(std::string_view name);

/// All that an archive holds, tidied, if that is at most `most_bytes`. The entries can be read from
/// any thread. `name` stands for it in messages. Throws BadSubmission.
Entries read_archive(const std::filesystem::path& file, const std::string& name,
                     std::uintmax_t most_bytes);

}  // namespace aliquot::proctor
