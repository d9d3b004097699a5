#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>

#include "aliquot/io/line_reader.hpp"
#include "aliquot/io/place.hpp"

namespace aliquot {

/// The records of a sheet, as in RFC 4180: lines, except that a quoted cell may hold line breaks.
/// Row splits a record into its cells:
///
///     RecordReader records(lines);
///     while (const auto record = records.next()) {
///       row.split(*record);
///     }
///
/// A quote is closed by one that ends a cell, within 64 KiB. Otherwise its record stops at the end
/// of the line, Row rejects it, and the lines after it are records of their own.
class RecordReader {
 public:
  explicit RecordReader(LineReader& lines) : lines_(lines), place_{lines.name()} {}

  /// The next record, past empty lines and comments, with LF for each line break. A comment whose
  /// `#` fills a cell is returned, since it may be a header. Throws as LineReader does.
  std::optional<std::string_view> next();

  /// The last record returned. Views of it last until next() or peek().
  [[nodiscard]] std::string_view current() const { return current_; }

  /// A later record, counting from 0, which next() will still return. It looks 64 KiB ahead.
  std::optional<std::string> peek(std::size_t index);

  /// Where the current record starts.
  [[nodiscard]] const Place& place() const { return place_; }

  /// The number of the line on which it ends.
  [[nodiscard]] std::int64_t last_line() const { return last_line_; }

 private:
  struct Text {
    std::string text;
    std::int64_t line;
  };

  const Text* line_ahead(std::size_t index);
  void keep_ahead(std::string_view line);
  std::optional<Text> join_lines(std::size_t& index);

  LineReader& lines_;
  Place place_;
  std::int64_t last_line_ = 0;
  std::string_view current_;
  std::string copy_;        ///< holds `current_` once `lines_` has moved past it
  std::deque<Text> ahead_;  ///< lines that have been read, but not yet returned
  std::size_t bytes_ahead_ = 0;
};

}  // namespace aliquot
