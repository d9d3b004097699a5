#include "aliquot/io/streams.hpp"

#include <unistd.h>

#include <system_error>
#include <utility>

#include "aliquot/io/quoting.hpp"

namespace aliquot {
namespace {

/// Longer than any path that can be opened, so a real file's name is never cut short.
constexpr std::size_t longest_place = 4200;

}  // namespace

RawStreams RawStreams::standard() {
  return {descriptor_source(STDIN_FILENO), descriptor_sink(STDOUT_FILENO),
          descriptor_sink(STDERR_FILENO),  ::isatty(STDIN_FILENO) == 1,
          ::isatty(STDOUT_FILENO) == 1,    ::isatty(STDERR_FILENO) == 1};
}  // NOLINT(clang-analyzer-cplusplus.NewDeleteLeaks): it loses track inside std::function

Streams::Streams(std::string_view tool, RawStreams raw)
    : tool_(tool), raw_(std::move(raw)), out_(raw_.out) {}

LineReader Streams::open(const std::string& path) {
  // A named file may be a pipe too, so opening it and reading it may both wait.
  out_.flush();
  Source source;
  try {
    source = path == "-" ? Source(std::ref(raw_.in)) : file_source(path);
  } catch (const std::system_error& error) {
    throw FileError("cannot open: " + error.code().message(), path);
  }
  const auto flush_then_read = [this, source = std::move(source)](std::span<char> bytes) {
    out_.flush();
    return source(bytes);
  };
  return {flush_then_read, path == "-" ? std::string(standard_input_name) : path};
}

void Streams::write_error(std::string_view text) {
  out_.flush();
  try {
    raw_.err(text);
  } catch (const Error&) {
    return;
  }
}

void Streams::warn(std::string_view place, std::string_view message) {
  std::string line(tool_);
  if (!place.empty()) {
    line += ':' + (place.size() > longest_place ? quote(place) : printable(place));
  }
  write_error(line.append(": ").append(message).append("\n"));
}

}  // namespace aliquot
