#include "aliquot/sheet/sheet.hpp"

#include <algorithm>
#include <utility>

#include "aliquot/io/text.hpp"
#include "aliquot/number/short_decimal.hpp"
#include "aliquot/number/spelling.hpp"
#include "aliquot/sheet/bare_row.hpp"
#include "aliquot/sheet/summary.hpp"

namespace aliquot {
namespace {

constexpr std::size_t max_records_between_tables = 8;

/// True of most rows and of no header, so it spares them the search for headings.
bool has_two_plain_numbers(Cells cells) {
  int count = 0;
  for (const std::string_view cell : cells) {
    const auto is_numeral = [](char c) { return is_digit(c) || c == '.' || c == ','; };
    const std::string_view digits = cell.substr(cell.starts_with('-') ? 1 : 0);
    if (!digits.empty() && std::ranges::all_of(digits, is_numeral) && ++count == 2) {
      return true;
    }
  }
  return false;
}

/// Whether the last cells have numbers wherever a round has them, as in `Lee, Ann,156,3`.
bool ends_like_a_round(const RoundLayout& layout, Cells cells) {
  const std::size_t count = layout.least_cells();
  return cells.size() >= count && std::ranges::equal(cells.last(count), layout.fields.first(count),
                                                     [](std::string_view cell, const Field& field) {
                                                       return could_be_number_in_cell(cell) ==
                                                              could_be_number(field.example);
                                                     });
}

/// Whether it starts with a word, and is not shaped like a round. Requires a row with cells.
bool reads_like_a_title(const RoundLayout& layout, const Row& row) {
  const Cells cells = row.cells();
  if (!starts_with_letter(cells.front())) {
    return false;
  }
  if (layout.is_equation(cells)) {
    return std::ranges::none_of(cells, [](auto c) { return std::ranges::any_of(c, is_digit); });
  }
  return !ends_like_a_round(layout, cells) &&
         (!layout.fits(read_bare_row(layout, row).fields.size()) ||
          std::ranges::none_of(cells, could_be_number));
}

}  // namespace

Sheet::Kind Sheet::take() {
  if (is_empty_or_comment(records_.current())) {
    return take_header() ? Kind::header : Kind::empty;
  }
  split();
  if (row_.cells().empty()) {
    return Kind::empty;
  }
  if (!has_rounds_ || !has_two_plain_numbers(row_.cells())) {
    if (take_header()) {
      return Kind::header;
    }
    if (is_title()) {
      return Kind::title;
    }
  }
  extend_table();
  const std::string_view name = header_ ? header_->name(row_.cells()) : "";
  return is_summary(row_.cells(), name) ? Kind::summary : Kind::row;
}

void Sheet::split() {
  if (header_) {
    header_->split(records_.current(), row_);
  } else {
    row_.split(records_.current());
  }
}

std::optional<std::string> Sheet::peek(std::size_t index) {
  std::optional<std::string> record = records_.peek(index);
  row_.try_to_split(records_.current(),
                    row_.separator());  // since a peek moves the text of the cells
  return record;
}

bool Sheet::take_header() {
  Header header(layout_, name_heading_, records_.current());
  if (!is_header(header)) {
    return false;
  }
  header.assign_columns(records_.place());
  header_ = std::move(header);
  extend_table();
  return true;
}

bool Sheet::is_header(const Header& header) {
  if (is_empty_or_comment(records_.current())) {
    // `#` heads a column of row numbers, unless the rows have no such column.
    Row next;
    const std::string record = peek(0).value_or("");
    next.try_to_split(record, header.separator());
    return header.is_complete() && next.width() > header.named_count() &&
           could_be_number(next.cells().empty() ? "" : next.cells().front());
  }
  if (header.is_complete()) {
    return true;
  }
  if (std::ranges::any_of(header.headings(), could_be_number)) {
    return false;
  }
  const bool is_prose = header.separator() == Row::Separator::blank || header.headings().size() < 2;
  if (has_rounds_) {
    // Among rows, one word is too little to go by: a pupil may be called Max.
    const bool repeats_form = header_ && !header.questions().empty() &&
                              header.headings().front() == header_->headings().front();
    return !is_prose && (header.named_count() >= 2 || repeats_form);
  }
  // "Guess the sum" and "Weeks 3 - 4" are titles, unless a row fits below them.
  if (!header.questions().empty()) {
    return fits_next_record(header);
  }
  return header.field_count() > 0 && (!is_prose || fits_next_record(header));
}

/// Whether the next record is a row with a cell, filled or not, for each heading. Below words
/// between blanks, it must be split at blanks too.
bool Sheet::fits_next_record(const Header& header) {
  const std::string record = peek(0).value_or("");
  const bool is_prose = header.separator() == Row::Separator::blank;
  Row next;
  next.try_to_split(record, is_prose ? std::nullopt : std::optional(header.separator()));
  const Cells cells = next.cells();
  const std::size_t headings = header.headings().size();
  if (cells.size() > headings || next.width() < headings || layout_.is_equation(cells) ||
      std::ranges::none_of(cells, could_be_number_in_cell)) {
    return false;
  }
  return !is_prose ||
         (next.separator() == Row::Separator::blank && !reads_like_a_title(layout_, next));
}

bool Sheet::is_title() {
  if (!reads_like_a_title(layout_, row_)) {
    return false;
  }
  if (table_end_ == 0) {
    return true;
  }
  // An absent pupil's row is as wide as the table, and has no empty line above it.
  const bool in_table =
      records_.place().line == table_end_ + 1 && (!header_ || row_.width() == header_->width());
  return !in_table && stands_over_header();
}

/// Whether only titles and empty rows come before the next complete header.
bool Sheet::stands_over_header() {
  Row row;
  for (std::size_t ahead = 0; ahead < max_records_between_tables; ++ahead) {
    const std::string record = peek(ahead).value_or("");
    if (Header(layout_, name_heading_, record).is_complete()) {
      return true;
    }
    row.try_to_split(record);
    if (!row.cells().empty() && !reads_like_a_title(layout_, row)) {
      break;
    }
  }
  return false;
}

bool Sheet::title_resembles_header() {
  return table_end_ == 0 && layout_.fits(read_bare_row(layout_, row_).fields.size()) &&
         fits_next_record(Header(layout_, name_heading_, records_.current()));
}

}  // namespace aliquot
