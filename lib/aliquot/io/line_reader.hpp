#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "aliquot/io/bytes.hpp"
#include "aliquot/io/decoder.hpp"
#include "aliquot/io/place.hpp"

namespace aliquot {

/// The longest line, in bytes of UTF-8 and without its line end.
inline constexpr std::size_t max_line_bytes = std::size_t{64} * 1024;

/// Lines of UTF-8 from text as people save it: with LF, CRLF or CR, in UTF-8, UTF-16 or
/// Windows-1252. It never waits for a byte past the end of the line that it returns.
class LineReader {
 public:
  /// `name` stands for the source in messages.
  LineReader(Source source, std::string name);

  /// The next line, valid until the next call. A failed read is FileError; a NUL or a line past
  /// the limit is Error.
  std::optional<std::string_view> next() { return advance() ? std::optional(line_) : std::nullopt; }

  /// The same, but past empty lines and comments.
  std::optional<std::string_view> next_filled() {
    return advance_to_filled() ? std::optional(line_) : std::nullopt;
  }

  /// Makes the next call return the last line again.
  void put_back() { put_back_ = true; }

  [[nodiscard]] const std::string& name() const { return name_; }

  /// The number of the last line returned, from 1.
  [[nodiscard]] std::int64_t line_number() const { return line_number_; }

  [[nodiscard]] Place where() const { return {name_, line_number_}; }

  /// `FILE:LINE` for the last line returned, or `FILE` before the first.
  [[nodiscard]] std::string place() const { return where().to_string(); }

 private:
  using Chunk = std::array<char, std::size_t{64} * 1024>;

  bool advance();
  bool advance_to_filled();
  [[nodiscard]] std::size_t find_line_end(std::size_t from) const;
  void read_more();
  void take_line(std::size_t end);
  void recode_line();
  [[noreturn]] void refuse(const char* cause) const;

  Source source_;
  std::string name_;
  Decoder decoder_;
  std::unique_ptr<Chunk> chunk_ = std::make_unique_for_overwrite<Chunk>();

  std::string text_;       ///< decoded input; what lies before `start_` is used up
  std::size_t start_ = 0;  ///< where the next line starts
  bool text_is_ascii_ = true;
  bool text_has_only_lfs_ = true;  ///< and so no CR and no NUL
  bool after_cr_ = false;          ///< whether an LF at `start_` belongs to the last line
  bool ended_ = false;

  std::string_view line_;
  std::string recoded_;  ///< holds `line_` if it is not ASCII
  std::int64_t line_number_ = 0;
  bool put_back_ = false;
};

}  // namespace aliquot
