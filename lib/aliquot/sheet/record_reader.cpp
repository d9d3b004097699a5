#include "aliquot/sheet/record_reader.hpp"

#include <utility>

#include "aliquot/io/text.hpp"
#include "aliquot/sheet/row.hpp"

namespace aliquot {
namespace {

constexpr std::string_view cell_separators = ",;\t";

/// Whether nothing but spaces stands between the start of `text` and the end of a cell.
bool is_at_cell_end(std::string_view text) {
  const std::size_t next = text.find_first_not_of(' ');
  return next == std::string_view::npos ||
         cell_separators.find(text[next]) != std::string_view::npos;
}

/// Whether nothing but spaces stands between the start of a cell and the end of `text`.
bool is_at_cell_start(std::string_view text) {
  const std::size_t last = text.find_last_not_of(' ');
  return last == std::string_view::npos ||
         cell_separators.find(text[last]) != std::string_view::npos;
}

bool ends_inside_quotes(std::string_view line) {
  for (std::size_t at = line.find('"'); at != std::string_view::npos; at = line.find('"', at + 1)) {
    if (is_at_cell_start(line.substr(0, at))) {
      at = find_closing_quote(line, at + 1);
      if (at == std::string_view::npos) {
        return true;
      }
    }
  }
  return false;
}

bool is_skipped(std::string_view line) {
  return is_empty_or_comment(line) &&
         !(line.starts_with('#') && trim(line) != "#" && is_at_cell_end(line.substr(1)));
}

}  // namespace

std::optional<std::string_view> RecordReader::next() {
  while (true) {
    if (ahead_.empty()) {
      const auto line = lines_.next();
      if (!line) {
        return std::nullopt;
      }
      if (is_skipped(*line)) {
        continue;
      }
      if (!ends_inside_quotes(*line)) {
        place_.line = last_line_ = lines_.line_number();
        return current_ = *line;
      }
      keep_ahead(*line);
    }
    std::size_t used = 0;
    std::optional<Text> record = join_lines(used);
    for (; used > 0; --used) {
      last_line_ = ahead_.front().line;
      bytes_ahead_ -= ahead_.front().text.size() + 1;
      ahead_.pop_front();
    }
    if (record) {
      place_.line = record->line;
      copy_ = std::move(record->text);
      return current_ = copy_;
    }
  }
}

std::optional<std::string> RecordReader::peek(std::size_t index) {
  copy_ = std::string(current_);
  current_ = copy_;
  for (std::size_t at = 0; line_ahead(at) != nullptr;) {
    if (std::optional<Text> record = join_lines(at); record && index-- == 0) {
      return std::move(record->text);
    }
  }
  return std::nullopt;
}

/// Null past the end of the input, or past the limit on looking ahead.
const RecordReader::Text* RecordReader::line_ahead(std::size_t index) {
  if (index == ahead_.size() && bytes_ahead_ <= max_line_bytes) {
    if (const auto line = lines_.next()) {
      keep_ahead(*line);
    }
  }
  return index < ahead_.size() ? &ahead_[index] : nullptr;
}

void RecordReader::keep_ahead(std::string_view line) {
  ahead_.push_back({std::string(line), lines_.line_number()});
  bytes_ahead_ += line.size() + 1;
}

/// Makes a record of the lines ahead from `index` on, and moves `index` past them. There is none
/// if the first line is to be skipped.
std::optional<RecordReader::Text> RecordReader::join_lines(std::size_t& index) {
  Text record = ahead_[index++];
  if (is_skipped(record.text)) {
    return std::nullopt;
  }
  bool open = ends_inside_quotes(record.text);
  for (std::size_t at = index; open && line_ahead(at) != nullptr; ++at) {
    const std::string_view line = ahead_[at].text;
    const std::size_t quote = find_closing_quote(line, 0);
    if (quote == std::string_view::npos) {
      continue;
    }
    if (!is_at_cell_end(line.substr(quote + 1))) {
      break;  // That quote opens a cell of another record.
    }
    for (; index <= at; ++index) {
      record.text.append("\n").append(ahead_[index].text);
    }
    open = ends_inside_quotes(line.substr(quote + 1));
  }
  return record;
}

}  // namespace aliquot
