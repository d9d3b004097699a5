#pragma once

#include <string>
#include <string_view>

#include "aliquot/io/bytes.hpp"
#include "aliquot/io/error.hpp"
#include "aliquot/io/line_reader.hpp"
#include "aliquot/io/writer.hpp"

namespace aliquot {

/// What messages and records call standard input.
inline constexpr std::string_view standard_input_name = "stdin";

/// A program's three standard streams, passed in so that a test can supply its own.
struct RawStreams {
  Source in;
  Sink out;
  Sink err;
  bool in_is_terminal = false;
  bool out_is_terminal = false;
  bool err_is_terminal = false;

  /// Those of this process.
  static RawStreams standard();
};

/// A tool's input and output. Pending output is flushed before any wait for standard
/// input and before any write to standard error, so the three streams stay in order.
class Streams {
 public:
  Streams(std::string_view tool, RawStreams raw);
  Streams(const Streams&) = delete;
  Streams& operator=(const Streams&) = delete;
  ~Streams() = default;

  [[nodiscard]] const RawStreams& raw() const { return raw_; }
  Writer& out() { return out_; }

  /// Opens a file, or standard input for `-`. Throws FileError.
  LineReader open(const std::string& path);

  /// Writes to standard error. A failure there is ignored, since there is nowhere to report it.
  void write_error(std::string_view text);

  /// Writes `tool:PLACE: message` or, without a place, `tool: message` to standard error.
  void warn(std::string_view place, std::string_view message);
  void warn(const Error& error) { warn(error.place(), error.what()); }

 private:
  std::string_view tool_;
  RawStreams raw_;
  Writer out_;
};

}  // namespace aliquot
