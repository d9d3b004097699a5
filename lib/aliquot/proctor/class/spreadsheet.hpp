#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "aliquot/io/line_reader.hpp"
#include "aliquot/sheet/row.hpp"

namespace aliquot::proctor {

/// A whole CSV file that keeps its bytes, so that it can be written again with a column changed.
class Spreadsheet {
 public:
  /// `name` stands for it in messages. Throws Error.
  Spreadsheet(std::string_view bytes, std::string name, Row::Separator separator);

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] Row::Separator separator() const { return separator_; }
  [[nodiscard]] std::size_t height() const { return rows_.size(); }

  /// A row's cells as a person sees them, in UTF-8.
  [[nodiscard]] const std::vector<std::string>& cells(std::size_t row) const {
    return rows_[row].cells;
  }

  /// Empty if there is no such cell.
  [[nodiscard]] std::string cell(std::size_t row, std::size_t column) const {
    return row < height() && column < cells(row).size() ? cells(row)[column] : "";
  }

  /// `FILE:LINE`.
  [[nodiscard]] std::string place(std::size_t row) const;

  /// The file with these cells, by row, in one column. UTF-16 becomes UTF-8.
  [[nodiscard]] std::string with_column(std::size_t column,
                                        const std::map<std::size_t, std::string>& cells) const;

 private:
  struct Record {
    std::vector<std::string> cells;
    std::size_t first_line;  ///< from 1
    std::size_t last_line;
  };

  std::string name_;
  Row::Separator separator_;
  std::string byte_order_mark_;
  std::string text_;
  std::vector<Record> rows_;
};

/// Calls `take` with each row of a CSV file, and the number of its line. The file starts with at
/// least three headings of `header`, in any separator. Turns a Rejection into an Error at the line.
/// Returns the separator, or nothing if the file has no rows.
std::optional<Row::Separator> read_table(LineReader& file, std::string_view header,
                                         const std::function<void(const Row&, std::int64_t)>& take);

/// Excel reads UTF-8 only after a byte-order mark. Other readers may not expect one, so ASCII gets
/// none.
std::string for_excel(const std::string& csv);

}  // namespace aliquot::proctor
