#include "aliquot/play/worksheet.hpp"

#include <algorithm>
#include <cstddef>

#include "aliquot/io/quoting.hpp"
#include "aliquot/io/text.hpp"
#include "aliquot/number/short_decimal.hpp"
#include "aliquot/number/spelling.hpp"

namespace aliquot {
namespace {

/// Whether the last cells have numbers wherever a round has them, as in `Lee, Ann,156,3`.
bool ends_like_a_round(const Form& form, Cells cells) {
  const std::size_t count = form.least_cells();
  return cells.size() >= count &&
         std::ranges::equal(cells.last(count), form.fields.first(count),
                            [](std::string_view cell, const Field& field) {
                              return could_be_number(cell) == could_be_number(field.example);
                            });
}

}  // namespace

Worksheet::Line Worksheet::take(std::string_view line) {
  if (header_) {
    header_->split(line, row_);
  } else {
    row_.split(line);
  }
  if (row_.cells().empty()) {
    return Line::empty;
  }
  // A bad row does not close the top: to miss a header below it would misread every row.
  if (header_allowed_) {
    if (auto header = Header::read(form_, row_)) {
      header_ = header;
      titles_allowed_ = false;
      return Line::header;
    }
  }
  titles_allowed_ = titles_allowed_ && is_title();
  return titles_allowed_ ? Line::title : Line::row;
}

std::optional<std::string_view> Worksheet::name() const {
  if (row_.cells().empty()) {
    return std::nullopt;
  }
  if (header_) {
    return header_->name(row_.cells());
  }
  return starts_with_name() ? std::optional(cells().front()) : std::nullopt;
}

Fields Worksheet::fields() {
  if (header_) {
    // A failed look-up leaves #N/A or #REF! behind, and then the mark would be nobody's.
    if (const auto who = name();
        who && who->starts_with('#') && starts_with_letter(who->substr(1))) {
      throw Rejection("That is a spreadsheet's error, not a name.", "name " + quote(*who));
    }
    return {form_, header_->texts(row_.cells())};
  }
  return {form_, form_.by_position(cells().subspan(starts_with_name() ? 1 : 0), equation_)};
}

/// The cells of a row without a header. Leading tabs that make it too long are indentation.
Cells Worksheet::cells() const {
  Cells cells = row_.cells();
  while (row_.separator() == Row::Separator::tab && cells.front().empty() &&
         cells.size() > form_.fields.size()) {
    cells = cells.subspan(1);
  }
  return cells;
}

bool Worksheet::starts_with_name() const {
  if (!form_.marks_pupils || row_.separator() == Row::Separator::blank) {
    return false;
  }
  const Cells all = cells();
  return (all.size() > form_.fields.size() || form_.is_equation(all.subspan(1))) &&
         starts_with_letter(all.front());
}

bool Worksheet::is_title() const {
  const Cells all = row_.cells();
  if (!starts_with_letter(all.front())) {
    return false;
  }
  if (form_.is_equation(all)) {
    return std::ranges::none_of(all, [](auto cell) { return std::ranges::any_of(cell, is_digit); });
  }
  if (ends_like_a_round(form_, all)) {
    return false;
  }
  const bool as_long_as_a_round = form_.fits(all.size() - (starts_with_name() ? 1 : 0));
  return !as_long_as_a_round || std::ranges::none_of(all, could_be_number);
}

Opening judge_opening(const Form& form, std::string_view line) {
  try {
    Worksheet sheet(form);
    const Worksheet::Line kind = sheet.take(line);
    if (kind != Worksheet::Line::row) {
      return kind == Worksheet::Line::header ? Opening::maybe_rows : Opening::answer;
    }
    // The shape decides, not the values: `9 9 9` is a bad row rather than a bad answer.
    const Fields fields = sheet.fields();
    int numbers = 0;
    for (std::size_t i = 0; i < form.fields.size(); ++i) {
      numbers += fields.read(i, could_be_number) ? 1 : 0;
    }
    if (numbers < 2) {
      return Opening::answer;
    }
    return could_be_number(trim(line)) ? Opening::maybe_rows : Opening::round;
  } catch (const Rejection&) {
    return Opening::answer;
  } catch (const BadHeader&) {
    return Opening::answer;
  }
}

}  // namespace aliquot
