#include "aliquot/proctor/files.hpp"

#include <fcntl.h>

#include <array>

#include <boost/crc.hpp>

#include "aliquot/io/descriptor.hpp"
#include "aliquot/io/error.hpp"

namespace aliquot::proctor {
namespace {

[[noreturn]] void throw_file_error(const std::system_error& error, const std::string& what,
                                   const fs::path& path) {
  if (error.code() == std::errc::too_many_files_open ||
      error.code() == std::errc::too_many_files_open_in_system) {
    throw std::system_error(error);
  }
  throw Error(what + ": " + error.code().message(), path);
}

}  // namespace

void read_file(const fs::path& path, const Sink& sink) {
  try {
    const Source source = file_source(path);
    std::array<char, 16384> bytes;
    while (const std::size_t count = source(bytes)) {
      sink({bytes.data(), count});
    }
  } catch (const std::system_error& error) {
    throw_file_error(error, "cannot read", path);
  }
}

std::string read_file(const fs::path& path) {
  std::string text;
  read_file(path, string_sink(text));
  return text;
}

Sink file_sink(const fs::path& path) {
  fs::create_directories(fs::absolute(path).parent_path());
  const auto file = std::make_shared<Descriptor>(
      ::open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666), "cannot write a file");
  return [file, sink = descriptor_sink(file->number())](std::string_view bytes) { sink(bytes); };
}

void replace_file(const fs::path& path, const std::function<void(Writer&)>& write) {
  const fs::path draft = path.parent_path() / ('.' + path.filename().native() + ".new");
  try {
    Writer out(file_sink(draft));
    write(out);
    out.flush();
    fs::rename(draft, path);
  } catch (const Error& error) {
    ::unlink(draft.c_str());
    throw Error(error.what(), error.place().empty() ? path.native() : error.place());
  } catch (const std::system_error& error) {
    ::unlink(draft.c_str());
    throw_file_error(error, "cannot write", path);
  }
}

void replace_file(const fs::path& path, std::string_view text) {
  replace_file(path, [&](Writer& out) { out << text; });
}

std::string last_name_in(const fs::path& path) {
  return (fs::absolute(path) / "").lexically_normal().parent_path().filename();
}

std::uint32_t short_checksum_of(std::string_view bytes) {
  boost::crc_32_type crc;
  crc.process_bytes(bytes.data(), bytes.size());
  return crc.checksum();
}

std::uint64_t checksum_of(std::string_view bytes, std::uint64_t before) {
  boost::crc_optimal<64, 0x42F0E1EBA9EA3693> crc(before);
  crc.process_bytes(bytes.data(), bytes.size());
  return crc.checksum();
}

}  // namespace aliquot::proctor
