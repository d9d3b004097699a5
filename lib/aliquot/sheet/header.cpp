#include "aliquot/sheet/header.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "aliquot/io/error.hpp"
#include "aliquot/io/quoting.hpp"
#include "aliquot/io/text.hpp"
#include "aliquot/number/short_decimal.hpp"

namespace aliquot {
namespace {

/// Lower case, without blanks, underscores or hyphens, so that `Mod 3` and `mod_3` name mod3.
std::string heading_key(std::string_view heading) {
  std::string key = to_lower(heading);
  std::erase_if(key, [](char c) { return c == ' ' || c == '_' || c == '-' || c == '\n'; });
  return key;
}

/// Quizzes from Google and Microsoft Forms repeat each question in two further headings.
bool is_score_or_feedback(std::string_view heading) {
  return heading.ends_with("[Score]") || heading.ends_with("[Feedback]") ||
         heading.starts_with("Points - ") || heading.starts_with("Feedback - ");
}

/// Whether it holds two numbers, other than as a date.
bool resembles_a_problem(std::string_view heading) {
  const std::size_t gap =
      heading.find_first_not_of("0123456789.,", heading.find_first_of("0123456789"));
  return gap != std::string_view::npos && std::ranges::any_of(heading.substr(gap), is_digit) &&
         !is_date(heading) && !is_score_or_feedback(heading);
}

}  // namespace

Header::Header(const RoundLayout& layout, std::optional<std::string_view> name_heading,
               std::string_view record)
    : Header(best_reading(layout, name_heading, record)) {}

Header::Header(const RoundLayout& layout, std::optional<std::string_view> name_heading,
               const Row& row)
    : layout_(&layout),
      name_heading_(name_heading),
      separator_(row.separator()),
      width_(row.width()),
      headings_(row.cells().begin(), row.cells().end()),
      most_cells_(headings_.size()) {
  const std::string name_key = heading_key(name_heading.value_or("name"));
  for (std::size_t at = 0; at < headings_.size(); ++at) {
    const std::string key = heading_key(headings_[at]);
    const auto field = std::ranges::find(layout.fields, key, &Field::name);
    if (layout.has_pupils && key == name_key) {
      repeated_column_ = std::exchange(name_column_, at) ? at : repeated_column_;
    } else if (field != layout.fields.end()) {
      Column& column = columns_[static_cast<std::size_t>(field - layout.fields.begin())];
      field_count_ += column ? 0U : 1U;
      repeated_column_ = std::exchange(column, at) ? at : repeated_column_;
    } else if (layout.find_problem != nullptr && separator_ != Row::Separator::blank &&
               !is_score_or_feedback(headings_[at])) {
      if (const auto problem = layout.find_problem(headings_[at])) {
        questions_.push_back({at, *problem + " ="});
      }
    }
  }
  if (field_count_ >= layout.fields.size()) {
    questions_.clear();
  }
}

Header Header::best_reading(const RoundLayout& layout, std::optional<std::string_view> name_heading,
                            std::string_view record) {
  using enum Row::Separator;
  const auto known = [](const Header& h) { return h.named_count() + h.questions_.size(); };
  Row row;
  row.try_to_split(record);
  Header best(layout, name_heading, row);
  for (const Row::Separator separator : {semicolon, tab, comma}) {
    row.try_to_split(record, separator);
    if (Header header(layout, name_heading, row); known(header) > known(best)) {
      best = std::move(header);
    }
  }
  return best;
}

bool Header::is_complete() const {
  return field_count_ >= layout_->fields.size() || (name_column_ && !questions_.empty());
}

void Header::assign_columns(const Place& place) {
  const auto refuse = [&](const std::string& cause) { throw FileError(cause, place.to_string()); };
  if (repeated_column_) {
    refuse("the header has two columns named " + quote(headings_[*repeated_column_]));
  }
  if (name_heading_ && !name_column_) {
    refuse(fmt::format("the header has no column {} for --name", quote(*name_heading_)));
  }
  if (!questions_.empty()) {
    return;
  }
  for (std::size_t i = 0; i < layout_->fields.size(); ++i) {
    // An unknown column may be the missing field under another name, so no default is safe.
    if (!columns_[i] && named_count() < headings_.size()) {
      take_usual_order(place);
    } else if (!columns_[i] && !layout_->fields[i].has_default) {
      refuse(fmt::format("the header has no column \"{}\"", layout_->fields[i].name));
    }
    if (columns_[i] && i < layout_->least_cells()) {
      least_cells_ = std::max(least_cells_, *columns_[i] + 1);
    }
  }
  shape_ = find_shape();
}

std::optional<RowShape> Header::find_shape() const {
  const std::size_t first = columns_[0].value_or(0);
  const std::size_t count = layout_->fields.size();
  for (std::size_t i = 0; i < count; ++i) {
    if (columns_[i] != first + i || first + i >= width_) {
      return std::nullopt;
    }
  }
  return RowShape{separator_, first, first + count, most_cells_, width_, name_column_};
}

/// Takes the fields in their usual order, after any name, if the known headings agree with that.
void Header::take_usual_order(const Place& place) {
  const std::size_t first = name_column_ ? 1 : 0;
  bool usual = name_column_.value_or(0) == 0;
  std::string missing;
  for (std::size_t i = 0; i < layout_->fields.size(); ++i) {
    if (!columns_[i]) {
      missing += fmt::format("{}\"{}\"", missing.empty() ? "" : " or ", layout_->fields[i].name);
    }
    usual = usual && columns_[i].value_or(first + i) == first + i;
    columns_[i] = first + i;
  }
  if (!usual) {
    throw FileError(fmt::format("the header has no column {}, and its columns are not in the "
                                "usual order \"{}\"; rename or add the column",
                                missing, layout_->synopsis()),
                    place.to_string());
  }
  // With columns to spare, position alone cannot tell which of them to ignore.
  most_cells_ = std::min(most_cells_, first + layout_->fields.size());
}

std::vector<std::string> Header::notes() const {
  std::vector<std::string> notes;
  if (questions_.empty()) {
    return notes;
  }
  if (!name_column_) {
    notes.emplace_back("no column is headed \"name\"; --name says which one names the pupil");
  }
  for (std::size_t at = 0; at < headings_.size(); ++at) {
    if (resembles_a_problem(headings_[at]) &&
        std::ranges::count(questions_, at, &QuestionColumn::column) == 0) {
      notes.push_back(fmt::format("left the column {} unmarked; a question reads like \"7 - 3 =\"",
                                  quote(headings_[at])));
    }
  }
  return notes;
}

bool Header::fits(const Row& row) const {
  return row.cells().size() >= least_cells_ && row.cells().size() <= most_cells_;
}

void Header::split(std::string_view record, Row& row) const {
  // A header split at blanks settles nothing, since blanks also pad the commas of `3, 1, 2`.
  if (separator_ == Row::Separator::blank) {
    row.split(record);
    return;
  }
  row.split_at(record, separator_);
  if (fits(row) || row.width() == width_ || !questions_.empty()) {
    return;
  }
  row.split(record);
  if (!fits(row) && !row.cells().empty()) {
    row.split_at(record, separator_);
  }
}

void Header::check_width(Cells cells) const {
  if (cells.size() > most_cells_) {
    throw Rejection(fmt::format("Too many fields: found {}, but the header accounts for {}.",
                                cells.size(), most_cells_));
  }
}

FieldTexts Header::texts(Cells cells) const {
  FieldTexts texts;
  std::ranges::transform(columns_, texts.begin(), [&](Column at) {
    return at ? std::optional(cell_at(cells, *at)) : std::nullopt;
  });
  return texts;
}

}  // namespace aliquot
