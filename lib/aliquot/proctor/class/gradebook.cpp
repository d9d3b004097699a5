#include "aliquot/proctor/class/gradebook.hpp"

#include <algorithm>
#include <cmath>
#include <regex>

#include <fmt/format.h>

#include "aliquot/io/error.hpp"
#include "aliquot/io/quoting.hpp"
#include "aliquot/io/text.hpp"
#include "aliquot/io/unicode.hpp"
#include "aliquot/number/spelling.hpp"

namespace aliquot::proctor {
namespace {

std::optional<Number> number_in_cell(std::string_view cell) {
  const auto parsed = parse_number(cell);
  const Number* number = std::get_if<Number>(&parsed);
  return number != nullptr ? std::optional(*number) : std::nullopt;
}

/// What platforms write where there is no mark yet.
bool is_placeholder(std::string_view cell) {
  return cell.empty() || cell == "-" || is_word(cell, "needs grading") ||
         is_word(cell, "in progress");
}

bool has_decimal_commas(const Spreadsheet& sheet) {
  static const std::regex decimal(R"(\d{1,9},\d{1,2})");
  bool found = false;
  for (std::size_t row = 0; row < sheet.height() && !found; ++row) {
    found = std::ranges::any_of(sheet.cells(row),
                                [](auto& cell) { return std::regex_match(cell, decimal); });
  }
  return found && sheet.separator() != Row::Separator::comma;
}

/// To the nearest hundredth, and up from halfway.
Number scaled(const Number& score, const Number& most, const Number& out_of) {
  const Number hundredths = score / most * out_of * Number(100);
  const auto estimate = std::stod(score.to_string()) / std::stod(most.to_string()) *
                        std::stod(out_of.to_string()) * 100;
  const auto below = static_cast<std::int64_t>(std::floor(estimate));
  return {hundredths - Number(below) < Number(1, 2) ? below : below + 1, 100};
}

}  // namespace

// Canvas writes "HW 3 (4711)", Blackboard "HW 3 [Total Pts: 85 Score] |4711", and D2L
// "HW 3 Points Grade <Numeric MaxPoints:85>".
Gradebook::Gradebook(const Roster& roster, const std::optional<std::string>& heading, Number most,
                     std::optional<Number> out_of)
    : roster_(roster),
      heading_(heading.value_or("Grade")),
      is_chosen_(heading),
      most_(std::move(most)),
      out_of_(std::move(out_of)) {
  const std::string wanted = folded(trim(heading_));
  std::vector<std::size_t> same;
  std::vector<std::size_t> longer;
  for (std::size_t column = 0; column < sheet_.cells(roster.header).size(); ++column) {
    const std::string text = folded(sheet_.cell(roster.header, column));
    if (text == wanted) {
      same.push_back(column);
    } else if (std::ranges::any_of(std::array{" (", " [", " <", " points grade"},
                                   [&](auto rest) { return text.starts_with(wanted + rest); })) {
      longer.push_back(column);
    }
  }
  const std::vector<std::size_t>& found = same.empty() ? longer : same;
  if (found.size() > 1) {
    throw Error(fmt::format("several columns are headed {}; give --column one that is unique",
                            quote(heading_)),
                sheet_.place(roster.header));
  }
  is_new_ = found.empty();
  for (std::size_t row = roster.header; row < sheet_.height(); ++row) {
    column_ = is_new_ ? std::max(column_, sheet_.cells(row).size()) : found.front();
  }
  heading_ = is_new_ ? heading_ : sheet_.cell(roster.header, column_);
  if (column_ == roster.id_column) {
    throw Error(fmt::format("the column {} holds the students' IDs", quote(heading_)),
                sheet_.name());
  }
}

std::optional<std::size_t> Gradebook::points_row() const {
  for (std::size_t row = roster_.header + 1; row < sheet_.height(); ++row) {
    if (roster_.is_points_row(row)) {
      return row;
    }
  }
  return std::nullopt;
}

// Blackboard and D2L have it in the heading, Canvas in a row below, and Moodle in the next column.
std::optional<Number> Gradebook::stated_maximum() const {
  static const std::regex in_heading(R"((?:Total Pts: (?:up to )?|MaxPoints:)([\d.,]{1,20}))");
  if (std::smatch part; std::regex_search(heading_, part, in_heading)) {
    return number_in_cell(part.str(1));
  }
  if (const auto row = points_row()) {
    return number_in_cell(sheet_.cell(*row, column_));
  }
  const auto next = roster_.is_translated() ? column_ + 1 : roster_.column({"maximum grade"});
  for (std::size_t row = roster_.header + 1; next == column_ + 1 && row < sheet_.height(); ++row) {
    if (auto maximum = number_in_cell(sheet_.cell(row, column_ + 1))) {
      return maximum;
    }
  }
  return std::nullopt;
}

std::string Gradebook::refusal() const {
  // Moodle and D2L import only their own columns. Canvas and Blackboard make a new assignment of a
  // new one, which the teacher has to ask for.
  const bool takes_no_column =
      roster_.is_moodle_worksheet || roster_.column({"end-of-line indicator"});
  const bool is_export =
      points_row() || std::ranges::any_of(sheet_.cells(roster_.header), [](auto& heading) {
        return heading.find("[Total Pts: ") != std::string::npos;
      });
  if (is_new_ && (takes_no_column || (is_export && !is_chosen_))) {
    return fmt::format("there is no column {}; add --column with the heading of the marks",
                       quote(heading_));
  }
  const auto maximum = stated_maximum();
  if (maximum && maximum->sign() > 0 && (out_of_ ? *out_of_ > *maximum : most_ != *maximum)) {
    return fmt::format(
        "the marks are out of {0}, but the column's maximum is {1}; add --out-of {1}",
        out_of_.value_or(most_).to_string(), maximum->to_string());
  }
  return "";
}

std::string Gradebook::description() const {
  return fmt::format("the {}column {}", is_new_ ? "new " : "", quote(heading_));
}

Gradebook::Filled Gradebook::fill(const std::map<std::size_t, Number>& scores) const {
  const auto spelled = [mark = has_decimal_commas(sheet_) ? ',' : '.'](const Number& score) {
    std::string text = score.to_string();
    std::ranges::replace(text, '.', mark);
    return text;
  };
  Filled filled;
  std::map<std::size_t, std::string> cells;
  if (is_new_) {
    cells[roster_.header] = spreadsheet_cell(heading_);
    for (std::size_t row = roster_.header + 1; row < sheet_.height(); ++row) {
      cells[row] = roster_.is_points_row(row) ? spelled(out_of_.value_or(most_)) : "";
    }
  }
  for (const auto& [row, score] : scores) {
    const Number mark = out_of_ && most_.sign() > 0 ? scaled(score, most_, *out_of_) : score;
    const std::string old = sheet_.cell(row, column_);
    if (number_in_cell(old) || is_placeholder(old)) {
      filled.replaced += is_placeholder(old) || number_in_cell(old) == mark ? 0U : 1U;
      cells[row] = spelled(mark);
    } else {
      filled.kept.push_back(fmt::format("{} ({})", roster_.id_in(row), old));
    }
  }
  filled.bytes = sheet_.with_column(column_, cells);
  return filled;
}

}  // namespace aliquot::proctor
