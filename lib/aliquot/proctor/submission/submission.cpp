#include "aliquot/proctor/submission/submission.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "aliquot/io/quoting.hpp"
#include "aliquot/proctor/files.hpp"
#include "aliquot/proctor/submission/archive.hpp"

namespace aliquot::proctor {
namespace {

constexpr FolderSize largest_submission{most_submission_bytes, 5000};
constexpr int most_nested_archives = 4;
constexpr std::size_t most_nested_folders = 30;

/// The entry's path in its plainest form. Throws BadSubmission unless it is safe to write.
fs::path safe_path(const Entry& entry, const fs::path& into) {
  const auto refuse = [&](std::string_view fault) {
    throw BadSubmission(fmt::format("{} {}", printable((into / entry.path).native()), fault));
  };
  const std::vector<std::string> names = names_in(entry.path);
  if (entry.path.starts_with('/') || std::ranges::count(names, "..") > 0) {
    refuse("leads out of the submission's folder");
  }
  if (entry.kind == Entry::Kind::link) {
    refuse("is a link, not a file");
  }
  if (entry.kind == Entry::Kind::unreadable) {
    refuse("cannot be read");
  }
  fs::path path = into;
  for (const std::string& name : names) {
    path /= name;
  }
  if (names_in(path.native()).size() > most_nested_folders) {
    refuse(fmt::format("lies more than {} folders deep", most_nested_folders));
  }
  return path;
}

/// Whether a file could not be made because of its name, rather than the machine.
bool is_bad_name(const std::error_code& error) {
  return error == std::errc::filename_too_long || error == std::errc::not_a_directory ||
         error == std::errc::is_a_directory || error == std::errc::file_exists;
}

}  // namespace

Submission::Submission(const Entries& entries) {
  try {
    unpack(entries, "", 0);
  } catch (const BadSubmission& error) {
    refusal_ = error.what();
    checksum_ = checksum_of(refusal_);
  }
  // An archive may hold a file twice.
  std::ranges::sort(files_);
  files_.erase(std::unique(files_.begin(), files_.end()), files_.end());
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than most_nested_archives
void Submission::unpack(const Entries& entries, const fs::path& into, int depth) {
  for (const Entry& entry : entries) {
    const fs::path path = safe_path(entry, into);
    if (++size_.files > largest_submission.files) {
      throw BadSubmission(
          fmt::format("the submission has more than {} files", largest_submission.files));
    }
    checksum_ = checksum_of(path.native() + '\0', checksum_);
    try {
      if (entry.kind == Entry::Kind::folder) {
        fs::create_directories(folder() / path);
      } else if (archive_suffix(entry.path).empty()) {
        write(entry, folder() / path);
        files_.push_back(path);
      } else if (depth < most_nested_archives) {
        const ScratchFolder aside;
        write(entry, aside.path() / "archive");
        unpack(read_archive(aside.path() / "archive", path, most_submission_bytes), path,
               depth + 1);
      } else {
        throw BadSubmission(
            fmt::format("archives are nested more than {} deep", most_nested_archives));
      }
    } catch (const std::system_error& error) {
      if (!is_bad_name(error.code())) {
        throw;
      }
      throw BadSubmission(
          fmt::format("{} cannot be unpacked: {}", quote(path.native()), error.code().message()));
    }
  }
}

// The bytes are counted as they come, since an archive may lie about their number.
void Submission::write(const Entry& entry, const fs::path& file) {
  const Sink sink = file_sink(file);
  entry.read([&](std::string_view bytes) {
    if ((size_.bytes += bytes.size()) > largest_submission.bytes) {
      throw BadSubmission(fmt::format("the submission unpacks to more than {} MiB",
                                      largest_submission.bytes >> 20U));
    }
    checksum_ = checksum_of(bytes, checksum_);
    sink(bytes);
  });
}

}  // namespace aliquot::proctor
