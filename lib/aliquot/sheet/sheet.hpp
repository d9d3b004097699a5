#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "aliquot/play/round_layout.hpp"
#include "aliquot/sheet/header.hpp"
#include "aliquot/sheet/record_reader.hpp"
#include "aliquot/sheet/row.hpp"

namespace aliquot {

/// Says what each record of one file is. The first rule that fits wins:
///
/// 1. A header names every field, or has a name column and a question.
/// 2. Without a number in it, it may name less: one field or question at the top, or two later on.
/// 3. A title starts with a word, is not shaped like a round, and is at the top or over a header.
/// 4. A summary is named Total or Average.
/// 5. Anything else is a row, so that a mistyped round is rejected rather than lost.
class Sheet {
 public:
  enum class Kind { empty, header, title, summary, row };

  /// `name_heading` is from --name.
  Sheet(const RoundLayout& layout, RecordReader& records,
        std::optional<std::string_view> name_heading = std::nullopt)
      : layout_(layout), records_(records), name_heading_(name_heading) {}

  /// Takes the reader's current record. Throws Rejection if it cannot be split, and FileError for
  /// a header that cannot be followed.
  Kind take();

  /// Notes that a round was played, after which a header must name more to be taken for one. A
  /// rejected row does not count, since it may have been a title above the header.
  void count_round() {
    has_rounds_ = true;
    extend_table();
  }

  [[nodiscard]] const Row& row() const { return row_; }

  /// The header of the current table, if it has one.
  [[nodiscard]] const std::optional<Header>& header() const { return header_; }

  /// Whether the title just taken could be a header in other words, as `a,b,answer` could.
  bool title_resembles_header();

 private:
  void split();
  std::optional<std::string> peek(std::size_t index);
  void extend_table() { table_end_ = records_.last_line(); }
  bool take_header();
  bool is_header(const Header& header);
  bool fits_next_record(const Header& header);
  bool is_title();
  bool stands_over_header();

  const RoundLayout& layout_;
  RecordReader& records_;
  std::optional<std::string_view> name_heading_;
  Row row_;
  std::optional<Header> header_;
  std::int64_t table_end_ = 0;  ///< the last line of a header or row; 0 at the top of the file
  bool has_rounds_ = false;
};

}  // namespace aliquot
