#include "aliquot/proctor/class/spreadsheet.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "aliquot/io/error.hpp"
#include "aliquot/io/text.hpp"
#include "aliquot/io/unicode.hpp"
#include "aliquot/play/rejection.hpp"
#include "aliquot/sheet/record_reader.hpp"

namespace aliquot::proctor {

Spreadsheet::Spreadsheet(std::string_view bytes, std::string name, Row::Separator separator)
    : name_(std::move(name)), separator_(separator) {
  Decoder decoder;
  decoder.decode(bytes, text_);
  decoder.finish(text_);
  byte_order_mark_ = text_ == bytes ? "" : "\xEF\xBB\xBF";
  if (text_.find('\0') != std::string::npos) {
    throw Error("this is not text; save it as CSV", name_);
  }
  LineReader lines(string_source(text_), name_);
  RecordReader records(lines);
  Row row;
  while (const auto record = records.next()) {
    try {
      row.split_at(*record, separator);
    } catch (const Rejection& rejection) {
      throw Error(rejection.reason(), records.place().to_string());
    }
    rows_.push_back({{row.cells().begin(), row.cells().end()},
                     static_cast<std::size_t>(records.place().line),
                     static_cast<std::size_t>(records.last_line())});
    rows_.back().cells.resize(row.width());
  }
}

std::string Spreadsheet::place(std::size_t row) const {
  return fmt::format("{}:{}", name_, rows_[row].first_line);
}

std::string Spreadsheet::with_column(std::size_t column,
                                     const std::map<std::size_t, std::string>& cells) const {
  std::vector<std::pair<std::size_t, std::size_t>> lines;  // where each starts and ends
  for (std::size_t start = 0; start < text_.size();) {
    const std::size_t end = std::min(text_.find_first_of("\r\n", start), text_.size());
    lines.emplace_back(start, end);
    start = end + (text_.compare(end, 2, "\r\n") == 0 ? 2 : 1);
  }
  const std::string_view text = text_;
  std::string bytes = byte_order_mark_;
  std::size_t copied = 0;
  for (const auto& [row, cell] : cells) {
    const std::size_t start = lines[rows_[row].first_line - 1].first;
    const std::size_t end = lines[rows_[row].last_line - 1].second;
    auto written = Row::split_as_written(text.substr(start, end - start), separator_);
    written.resize(std::max(written.size(), column + 1));
    written[column] = cell;
    bytes += fmt::format("{}{}", text.substr(copied, start - copied),
                         fmt::join(written, std::string(1, static_cast<char>(separator_))));
    copied = end;
  }
  return bytes += text.substr(copied);
}

std::optional<Row::Separator> read_table(
    LineReader& file, std::string_view header,
    const std::function<void(const Row&, std::int64_t)>& take) {
  const auto headings = Row::split_as_written(header, Row::Separator::comma);
  RecordReader records(file);
  Row row;
  std::optional<Row::Separator> separator;
  while (const auto record = records.next()) {
    try {
      separator ? row.split_at(*record, *separator) : row.split(*record);
      const auto cells = row.cells();
      if (cells.empty() || record->starts_with("sep=")) {
        continue;
      }
      const auto [cell, heading] = std::ranges::mismatch(cells, headings, is_word);
      if (cells.size() >= 3 && (cell == cells.end() || heading == headings.end())) {
        separator = row.separator();
      } else if (separator) {
        take(row, records.place().line);
      } else {
        throw Rejection(fmt::format("The first row must be {}.", header));
      }
    } catch (const Rejection& rejection) {
      throw Error(rejection.reason(), records.place().to_string());
    }
  }
  return separator;
}

std::string for_excel(const std::string& csv) { return is_ascii(csv) ? csv : "\uFEFF" + csv; }

}  // namespace aliquot::proctor
