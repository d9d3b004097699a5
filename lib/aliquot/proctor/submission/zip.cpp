#include "aliquot/proctor/submission/zip.hpp"

#include <minizip/unzip.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <memory>
#include <system_error>

#include <fmt/format.h>

#include "aliquot/io/quoting.hpp"
#include "aliquot/io/unicode.hpp"

namespace aliquot::proctor {
namespace {

constexpr std::size_t most_zip_entries = 200'000;
constexpr std::size_t longest_zip_path = 1024;

struct Archive {
  std::string file;
  std::string name;

  [[noreturn]] void refuse(std::string_view fault) const {
    throw BadSubmission(fmt::format("{} {}", printable(name), fault));
  }

  void require(bool is_sound) const {
    if (!is_sound) {
      refuse("is damaged, or is not a zip");
    }
  }

  [[nodiscard]] std::unique_ptr<void, decltype(&::unzClose)> open() const {
    errno = 0;
    unzFile zip = ::unzOpen64(file.c_str());
    if (zip == nullptr && (errno == EMFILE || errno == ENFILE)) {
      throw std::system_error(errno, std::generic_category(), "cannot open a zip");
    }
    require(zip != nullptr);
    return {zip, ::unzClose};
  }
};

void read_zip_entry(const Archive& archive, const unz64_file_pos& position, const Sink& sink) {
  const auto zip = archive.open();
  unz_file_info64 info{};
  archive.require(::unzGoToFilePos64(zip.get(), &position) == UNZ_OK &&
                  ::unzGetCurrentFileInfo64(zip.get(), &info, nullptr, 0, nullptr, 0, nullptr, 0) ==
                      UNZ_OK);
  if ((info.flag & 1U) != 0) {
    archive.refuse("needs a password");
  }
  if (info.compression_method != 0 && info.compression_method != Z_DEFLATED) {
    archive.refuse("is compressed by another method than the usual one, deflate");
  }
  archive.require(::unzOpenCurrentFile(zip.get()) == UNZ_OK);
  std::array<char, 16384> bytes;
  ZPOS64_T total = 0;
  while (const int count = ::unzReadCurrentFile(zip.get(), bytes.data(), bytes.size())) {
    archive.require(count > 0);
    sink({bytes.data(), static_cast<std::size_t>(count)});
    total += static_cast<ZPOS64_T>(count);
  }
  // Closing it compares the checksum.
  archive.require(::unzCloseCurrentFile(zip.get()) == UNZ_OK && total == info.uncompressed_size);
}

}  // namespace

Entries list_zip(const std::filesystem::path& file, const std::string& name) {
  const auto archive = std::make_shared<const Archive>(Archive{file, name});
  const auto zip = archive->open();
  unz_global_info64 whole{};
  ::unzGetGlobalInfo64(zip.get(), &whole);
  if (whole.number_entry > most_zip_entries) {
    archive->refuse(fmt::format("has more than {} entries", most_zip_entries));
  }

  Entries entries;
  for (ZPOS64_T i = 0; i < whole.number_entry; ++i) {
    std::array<char, longest_zip_path + 1> bytes{};
    unz_file_info64 info{};
    unz64_file_pos position{};
    archive->require((i == 0 || ::unzGoToNextFile(zip.get()) == UNZ_OK) &&
                     ::unzGetCurrentFileInfo64(zip.get(), &info, bytes.data(), longest_zip_path,
                                               nullptr, 0, nullptr, 0) == UNZ_OK &&
                     ::unzGetFilePos64(zip.get(), &position) == UNZ_OK);
    std::string path = to_utf8(bytes.data());
    std::ranges::replace(path, '\\', '/');  // as some tools on Windows write it

    Entry::Kind kind = path.ends_with('/') ? Entry::Kind::folder : Entry::Kind::file;
    kind = S_ISLNK(info.external_fa >> 16U) ? Entry::Kind::link : kind;
    kind = info.size_filename > longest_zip_path ? Entry::Kind::unreadable : kind;
    entries.push_back({std::move(path), kind, [archive, position](const Sink& sink) {
                         read_zip_entry(*archive, position, sink);
                       }});
  }
  return tidied(std::move(entries));
}

}  // namespace aliquot::proctor
