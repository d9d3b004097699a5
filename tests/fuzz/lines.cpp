// The line decoder, against the C library's iconv(3).

#include <iconv.h>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "fuzz/require.hpp"
#include "unit/support.hpp"

namespace aliquot::testing {
namespace {

/// Nothing if the bytes are not valid in their encoding.
std::optional<std::string> convert(std::string bytes, const char* from, const char* to) {
  std::string text(4 * bytes.size(), '\0');
  char* in = bytes.data();
  char* out = text.data();
  std::size_t left = bytes.size();
  std::size_t room = text.size();
  iconv_t converter = ::iconv_open(to, from);
  ::iconv(converter, &in, &left, &out, &room);
  ::iconv_close(converter);
  return left == 0 ? std::optional(text.substr(0, text.size() - room)) : std::nullopt;
}

void check_lines(const std::string& bytes) {
  const Words lines = read_lines(string_source(bytes));
  for (const std::size_t piece : {1U, 3U}) {
    require(read_lines(in_pieces(bytes, piece)) == lines, "the size of a read changes nothing");
  }
  for (const std::string& line : lines) {
    require(line.find_first_of("\r\n\0", 0, 3) == std::string::npos, "a line has no end or NUL");
    require(convert(line, "UTF-8", "UTF-16LE").has_value(), "a line is UTF-8");
  }

  const auto utf16 = convert(bytes, "UTF-8", "UTF-16LE");
  if (!utf16 || bytes.starts_with("\uFEFF")) {
    return;
  }
  require(read_lines(string_source("\xFF\xFE" + *utf16)) == lines, "UTF-16 reads like UTF-8");
  if (bytes.find_first_of("\r\0", 0, 2) == std::string::npos) {
    require(join(lines, "\n") + (bytes.ends_with('\n') ? "\n" : "") == bytes, "no text is lost");
  }
}

}  // namespace
}  // namespace aliquot::testing

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  aliquot::testing::check_lines({data, data + size});
  return 0;
}
