#include "aliquot/proctor/class/roster.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <regex>
#include <set>
#include <tuple>

#include <fmt/format.h>

#include "aliquot/io/decoder.hpp"
#include "aliquot/io/error.hpp"
#include "aliquot/io/quoting.hpp"
#include "aliquot/io/text.hpp"

namespace aliquot::proctor {
namespace {

constexpr std::size_t most_title_rows = 20;

/// By Platform. A download of plain folders may go with any of them.
constexpr std::array<std::string_view, 4> id_headings{"", "id", "identifier", "username"};

bool is_id_heading(std::string_view text, Platform platform) {
  const auto matches = [&](std::string_view word) { return !word.empty() && is_word(text, word); };
  return platform == Platform::none ? std::ranges::any_of(id_headings, matches)
                                    : matches(id_headings[static_cast<std::size_t>(platform)]);
}

/// Moodle writes "Participant 123", in the course's language.
std::string id_in(const RawRow& row, std::size_t column, Platform platform) {
  const std::string text = row.text(column);
  const std::size_t digits = text.find_last_not_of("0123456789") + 1;
  return platform == Platform::moodle && digits < text.size() ? text.substr(digits) : text;
}

/// One way to read the sheet, and the evidence for it.
struct IdColumn {
  char separator = ',';
  std::size_t column = 0;
  std::optional<std::size_t> header{};  ///< the row, if the column has the platform's heading
  std::size_t students = 0;             ///< how many of the download's it holds
  Platform platform = Platform::none;

  [[nodiscard]] auto merit() const {
    const bool is_platforms = header && platform != Platform::none;
    return std::tuple(is_platforms && students > 0, students, header.has_value());
  }
};

IdColumn weigh_column(const RawSheet& sheet, std::size_t column, Platform platform,
                      const StudentIndex& students) {
  IdColumn result{.separator = sheet.separator, .column = column, .platform = platform};
  std::set<std::size_t> found;
  for (std::size_t i = 0; i < sheet.rows.size(); ++i) {
    const RawRow& row = sheet.rows[i];
    if (!result.header && i <= most_title_rows && is_id_heading(row.text(column), platform)) {
      result.header = i;
    }
    // Split at the wrong separator, a whole row is one cell, which may end in a number.
    const bool is_whole_row =
        row.text(column).find_first_of(",;\t") != std::string::npos && platform == Platform::moodle;
    if (const auto student = students.find(id_in(row, column, platform));
        student && !is_whole_row) {
      found.insert(*student);
    }
  }
  result.students = found.size();
  return result;
}

std::size_t width_of(std::span<const RawRow> rows) {
  std::size_t width = 0;
  for (const RawRow& row : rows) {
    width = std::max(width, row.cells.size());
  }
  return width;
}

/// The column with the platform's heading, if it has any of the students; or else the one that has
/// the most. That also tells which separator the sheet uses.
IdColumn find_id_column(std::string_view text, Platform platform, const StudentIndex& students) {
  constexpr std::size_t widest = 1000;
  IdColumn best;
  for (const char separator : {',', ';', '\t'}) {
    const RawSheet sheet = split_sheet(text, separator);
    for (std::size_t column = 0; column < std::min(width_of(sheet.rows), widest); ++column) {
      const IdColumn next = weigh_column(sheet, column, platform, students);
      best = next.merit() > best.merit() ? next : best;
    }
  }
  return best;
}

std::size_t filled_cells(const RawRow& row) {
  std::size_t count = 0;
  for (std::size_t column = 0; column < row.cells.size(); ++column) {
    count += row.text(column).empty() ? 0U : 1U;
  }
  return count;
}

/// Under a heading of the user's own, the header is the first row that is as full as any. A title
/// has fewer cells.
std::size_t fullest_row(const RawSheet& sheet) {
  const auto top = std::span(sheet.rows).first(std::min(sheet.rows.size(), most_title_rows));
  return static_cast<std::size_t>(std::ranges::max_element(top, {}, filled_cells) - top.begin());
}

bool is_points_row(const RawRow& row) { return is_word(row.text(0), "points possible"); }

bool has_decimal_commas(const RawSheet& sheet) {
  static const std::regex decimal(R"("?\d{1,9},\d{1,2}"?)");
  return sheet.separator != ',' && std::ranges::any_of(sheet.rows, [](const RawRow& row) {
           return std::ranges::any_of(
               row.cells, [](const std::string& cell) { return std::regex_match(cell, decimal); });
         });
}

}  // namespace

Roster::Roster(std::string_view bytes, const std::string& name, Platform platform,
               const StudentIndex& students, const std::optional<std::string>& heading)
    : heading_(heading.value_or("Grade")) {
  std::string text;
  Decoder decoder;
  decoder.decode(bytes, text);
  decoder.finish(text);
  byte_order_mark_ = text == bytes ? "" : "\xEF\xBB\xBF";
  if (text.find('\0') != std::string::npos) {
    throw Error("this is not text; save the roster as CSV", name);
  }

  const IdColumn ids = find_id_column(text, platform, students);
  sheet_ = split_sheet(text, ids.separator);
  if (sheet_.open_quote > 0) {
    throw Error("a double quote is not closed", fmt::format("{}:{}", name, sheet_.open_quote));
  }
  if (ids.students == 0) {
    throw Error("no column holds the ID of any student in the download", name);
  }
  header_ = ids.header.value_or(fullest_row(sheet_));
  for (std::size_t i = 0; i < sheet_.rows.size(); ++i) {
    const RawRow& row = sheet_.rows[i];
    const std::string id = id_in(row, ids.column, platform);
    const auto student = students.find(id);
    if (student && i <= header_ && !ids.header) {
      throw Error("a student stands before any header; add a row of headings",
                  fmt::format("{}:{}", name, row.line));
    }
    if (i > header_ && student) {
      rows_of_.emplace(*student, i);
    } else if (i > header_ && !id.empty() && !is_points_row(row)) {
      absent_.push_back(id);
    }
  }
  find_mark_column(name);
  if (mark_column_ == ids.column) {
    throw Error(fmt::format("the column {} holds the students' IDs", quote(heading_)), name);
  }
}

// Canvas writes "Homework 3 (4711)", and Blackboard "Homework 3 [Total Pts: 85 Score] |4711".
void Roster::find_mark_column(const std::string& name) {
  const RawRow& header = sheet_.rows[header_];
  const std::string wanted = to_lower(std::string(trim(heading_)));
  std::vector<std::size_t> same;
  std::vector<std::size_t> longer;
  for (std::size_t column = 0; column < header.cells.size(); ++column) {
    const std::string text = to_lower(header.text(column));
    if (text == wanted) {
      same.push_back(column);
    } else if (text.starts_with(wanted + " (") || text.starts_with(wanted + " [")) {
      longer.push_back(column);
    }
  }
  const std::vector<std::size_t>& found = same.empty() ? longer : same;
  if (found.size() > 1) {
    throw Error(fmt::format("several columns are headed {}; give --column one that is unique",
                            quote(heading_)),
                fmt::format("{}:{}", name, header.line));
  }
  adds_column_ = found.empty();
  mark_column_ = adds_column_ ? width_of(std::span(sheet_.rows).subspan(header_)) : found.front();
  heading_ = adds_column_ ? heading_ : header.text(mark_column_);
}

// Blackboard has it in the heading, Canvas in a row below, and Moodle in a column of its own.
std::optional<double> Roster::maximum() const {
  constexpr std::string_view in_heading = "[Total Pts: ";
  const std::size_t at = heading_.find(in_heading);
  std::string text = at == std::string::npos ? "" : heading_.substr(at + in_heading.size());
  if (header_ + 1 < sheet_.rows.size() && !adds_column_) {
    const RawRow& header = sheet_.rows[header_];
    for (const RawRow& row : std::span(sheet_.rows).subspan(header_ + 1)) {
      if (is_points_row(row)) {
        text = row.text(mark_column_);
      }
    }
    if (is_word(header.text(mark_column_ + 1), "maximum grade")) {
      text = sheet_.rows[header_ + 1].text(mark_column_ + 1);
    }
  }
  std::ranges::replace(text, ',', '.');
  const double most = std::strtod(text.c_str(), nullptr);
  return most > 0 ? std::optional(most) : std::nullopt;
}

std::string Roster::filled(std::span<const std::optional<Number>> scores,
                           const Number& most) const {
  RawSheet sheet = sheet_;
  const auto put = [&](RawRow& row, std::string cell) {
    row.cells.resize(std::max(row.cells.size(), mark_column_ + 1));
    row.cells[mark_column_] = std::move(cell);
  };
  const auto spelled = [mark = has_decimal_commas(sheet) ? ',' : '.'](const Number& score) {
    std::string text = score.to_string();
    std::ranges::replace(text, '.', mark);
    return text;
  };
  if (adds_column_) {
    for (RawRow& row : std::span(sheet.rows).subspan(header_)) {
      if (row.cells != std::vector<std::string>{""}) {
        put(row, is_points_row(row) ? spelled(most) : "");
      }
    }
    put(sheet.rows[header_], spreadsheet_cell(heading_));
  }
  for (const auto& [student, row] : rows_of_) {
    if (const std::optional<Number>& score = scores[student]) {
      put(sheet.rows[row], spelled(*score));
    }
  }
  return byte_order_mark_ + join_sheet(sheet);
}

}  // namespace aliquot::proctor
