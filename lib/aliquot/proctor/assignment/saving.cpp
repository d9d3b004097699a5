#include "aliquot/proctor/assignment/saving.hpp"

#include <fstream>

#include "aliquot/proctor/files.hpp"

namespace aliquot::proctor {
namespace {

constexpr std::string_view checksum_file = ".recorded";

}  // namespace

RecordedFolder::RecordedFolder(std::filesystem::path path) : path_(std::move(path)) {
  std::ifstream list(path_ / checksum_file);
  std::uint32_t sum = 0;
  for (std::string name; list >> sum >> std::ws && std::getline(list, name);) {
    checksums_[name] = sum;
  }
}

std::vector<std::string> RecordedFolder::keep_edited(Files& files) const {
  std::vector<std::string> kept;
  for (const auto& [name, text] : files) {
    const std::string present =
        std::filesystem::exists(path_ / name) ? read_file(path_ / name) : text;
    if (present != text &&
        (!checksums_.contains(name) || checksums_.at(name) != short_checksum_of(present))) {
      kept.push_back(name);
    }
  }
  for (const std::string& name : kept) {
    files.erase(name);
  }
  return kept;
}

void RecordedFolder::write(const Files& files) {
  for (const auto& [name, text] : files) {
    replace_file(path_ / name, text);
    checksums_[name] = short_checksum_of(text);
  }
  std::string list;
  for (const auto& [name, sum] : checksums_) {
    list += std::to_string(sum) + ' ' + name + '\n';
  }
  replace_file(path_ / checksum_file, list);
}

}  // namespace aliquot::proctor
