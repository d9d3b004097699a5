#include "aliquot/proctor/assignment/saving.hpp"

#include <cstdint>
#include <fstream>
#include <iterator>

#include <boost/crc.hpp>

#include "aliquot/proctor/assignment/folder.hpp"

namespace aliquot::proctor {
namespace {

std::uint32_t checksum(const std::string& text) {
  boost::crc_32_type crc;
  crc.process_bytes(text.data(), text.size());
  return crc.checksum();
}

std::string contents_of(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  return std::filesystem::is_regular_file(path) ? std::string(std::istreambuf_iterator(file), {})
                                                : "";
}

}  // namespace

std::vector<std::string> save_keeping_edits(const std::filesystem::path& folder,
                                            const std::map<std::string, std::string>& files,
                                            bool force) {
  const std::filesystem::path list = folder / ".recorded";
  std::map<std::string, std::uint32_t> written;
  std::ifstream old_list(list);
  std::uint32_t sum = 0;
  for (std::string name; old_list >> sum >> std::ws && std::getline(old_list, name);) {
    written[name] = sum;
  }

  std::vector<std::string> kept;
  for (const auto& [name, text] : files) {
    const std::string present = contents_of(folder / name);
    const bool is_edited = std::filesystem::exists(folder / name) && present != text &&
                           (!written.contains(name) || written[name] != checksum(present));
    if (is_edited && !force) {
      kept.push_back(name);
    } else {
      write_file(folder / name, text);
      written[name] = checksum(text);
    }
  }
  std::string new_list;
  for (const auto& [name, crc] : written) {
    new_list += std::to_string(crc) + ' ' + name + '\n';
  }
  write_file(list, new_list);
  return kept;
}

}  // namespace aliquot::proctor
