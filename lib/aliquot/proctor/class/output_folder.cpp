#include "aliquot/proctor/class/output_folder.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include <fmt/format.h>

#include "aliquot/io/error.hpp"
#include "aliquot/io/unicode.hpp"
#include "aliquot/proctor/submission/submission.hpp"

namespace aliquot::proctor {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view feedback_folder = "feedback";
constexpr std::string_view saved_folder = ".saved";

}  // namespace

OutputFolder::OutputFolder(fs::path path) : path_(std::move(path)) {
  for (const fs::path& folder : {path_, file(feedback_folder), file(saved_folder)}) {
    if (std::error_code error; fs::create_directories(folder, error), error) {
      throw Error("cannot make the folder: " + error.message(), folder);
    }
  }
  lock_ = {::open(file(saved_folder).c_str(), O_RDONLY | O_CLOEXEC), "cannot lock the results"};
  // Some network file systems have no such locks.
  if (::flock(lock_.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    throw Error("another proctor is using this folder", path_);
  }
}

fs::path OutputFolder::feedback_file(std::string_view id) const {
  return file(feedback_folder) / (file_name_for(id) + ".txt");
}

fs::path OutputFolder::saved_file(std::string_view id) const {
  return file(saved_folder) / (file_name_for(id) + ".json");
}

void OutputFolder::remove_old_feedback(
    const std::function<bool(const fs::path&)>& is_current) const {
  // A file with no saved result is not proctor's.
  for (const fs::directory_entry& saved : fs::directory_iterator(file(saved_folder))) {
    const fs::path feedback = file(feedback_folder) / (saved.path().stem().native() + ".txt");
    if (!is_current(feedback)) {
      fs::remove(feedback);
    }
  }
}

std::string file_name_for(std::string_view id) {
  constexpr std::u32string_view reserved = U"/\\:*?\"<>|%~";
  constexpr std::size_t longest = 200;
  std::string name;
  for (std::string_view rest = id; !rest.empty();) {
    if (name.size() > longest) {
      return fmt::format("{}~{:016x}", name, checksum_of(id));
    }
    const std::string_view before = rest;
    const char32_t character = take_character(rest).value_or(0);
    const bool is_plain = !is_control(character) &&
                          reserved.find(character) == std::u32string_view::npos &&
                          !(name.empty() && (character == '.' || character == '-'));
    for (const char byte : before.substr(0, before.size() - rest.size())) {
      name += is_plain ? std::string(1, byte)
                       : fmt::format("%{:02X}", static_cast<unsigned char>(byte));
    }
  }
  return name;
}

}  // namespace aliquot::proctor
