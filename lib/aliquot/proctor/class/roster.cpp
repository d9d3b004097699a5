#include "aliquot/proctor/class/roster.hpp"

#include <algorithm>
#include <regex>
#include <tuple>

#include <fmt/format.h>

#include "aliquot/io/error.hpp"
#include "aliquot/io/quoting.hpp"
#include "aliquot/io/text.hpp"
#include "aliquot/proctor/class/identity.hpp"

namespace aliquot::proctor {
namespace {

/// A plain download may go with any platform's roster.
bool is_id_heading(std::string_view text, Layout layout) {
  constexpr auto headings = std::to_array<std::pair<Layout, std::string_view>>({
      {Layout::plain, "github_username"},
      {Layout::canvas, "id"},
      {Layout::moodle, "identifier"},
      {Layout::blackboard, "username"},
      {Layout::d2l, "orgdefinedid"},
  });
  return std::ranges::any_of(headings, [&](const auto& heading) {
    return (layout == Layout::plain || layout == heading.first) && is_word(text, heading.second);
  });
}

/// Near the top, the fullest row that has a heading for IDs; or else the fullest. A title has fewer
/// cells.
std::size_t find_header(const Spreadsheet& sheet) {
  constexpr std::size_t most_title_rows = 20;
  const auto merit = [&](std::size_t row) {
    const auto& cells = sheet.cells(row);
    return std::pair(
        std::ranges::any_of(cells, [](auto& cell) { return is_id_heading(cell, Layout::plain); }),
        std::ssize(cells) - std::ranges::count(cells, ""));
  };
  std::size_t best = 0;
  for (std::size_t row = 1; row < std::min(sheet.height(), most_title_rows); ++row) {
    best = merit(row) > merit(best) ? row : best;
  }
  return best;
}

/// The 7 of "Participant 7", or nothing.
std::string participant_number(const std::string& cell) {
  constexpr std::size_t longest = 100;
  static const std::regex participant(R"([^\d,;\t]{3,}([1-9]\d*))");
  std::smatch part;
  return cell.size() < longest && std::regex_match(cell, part, participant) ? part.str(1) : "";
}

bool holds_participants(const Roster& roster, std::size_t column) {
  int lead = 0;  // how many more cells name a participant than hold something else
  for (std::size_t row = roster.header + 1; row < roster.sheet.height(); ++row) {
    if (const std::string cell = roster.sheet.cell(row, column); !cell.empty()) {
      lead += participant_number(cell).empty() ? -1 : 1;
    }
  }
  return lead > 0;
}

/// Each start, up to a hyphen, that the folders share: `hw-` and `hw-1-` for `hw-1-a`, `hw-1-b`.
std::vector<std::string> github_prefixes(const Download& download) {
  std::string shared;
  for (const Work& work : download.works) {
    if (work.id.find('-') != std::string::npos) {
      shared = shared.empty() ? work.id : shared;
      shared.erase(std::ranges::mismatch(shared, work.id).in1, shared.end());
    }
  }
  std::vector<std::string> prefixes{""};
  for (auto at = shared.find('-'); at != std::string::npos; at = shared.find('-', at + 1)) {
    prefixes.push_back(shared.substr(0, at + 1));
  }
  return prefixes;
}

/// One way to read the sheet, and the evidence for it.
struct RosterReading {
  Row::Separator separator;
  std::size_t column;
  bool is_moodle_worksheet;
  std::string prefix;
  bool is_headed;
  std::size_t width;
  std::map<std::size_t, std::size_t> row_of_work{};
};

std::vector<RosterReading> readings_of(Roster roster, const Download& download) {
  const Spreadsheet& sheet = roster.sheet;
  const IdIndex works(download.works);
  std::vector<RosterReading> readings;
  const std::vector<std::string>& headings = sheet.cells(roster.header);
  for (std::size_t column = 0; column < headings.size(); ++column) {
    const bool is_headed = is_id_heading(headings[column], download.layout);
    // Translated, Moodle's column is known by its place and its cells.
    const bool is_moodles =
        download.layout == Layout::moodle &&
        (is_headed || (column == 0 && roster.column({"name", "student"}) != 0)) &&
        holds_participants(roster, column);
    roster.id_column = column;
    roster.is_moodle_worksheet = is_moodles;
    for (const std::string& prefix : is_word(headings[column], "github_username")
                                         ? github_prefixes(download)
                                         : std::vector<std::string>{""}) {
      roster.id_prefix = prefix;
      RosterReading& reading = readings.emplace_back(RosterReading{
          sheet.separator(), column, is_moodles, prefix, is_headed || is_moodles, headings.size()});
      for (std::size_t row = is_headed ? roster.header + 1 : 0; row < sheet.height(); ++row) {
        if (const auto work = works.find(roster.id_in(row))) {
          reading.row_of_work.emplace(*work, row);
        }
      }
    }
  }
  return readings;
}

bool contradicts(const RosterReading& a, const RosterReading& b) {
  return a.separator == b.separator && std::ranges::any_of(a.row_of_work, [&](const auto& found) {
           return b.row_of_work.contains(found.first) &&
                  b.row_of_work.at(found.first) != found.second;
         });
}

}  // namespace

std::optional<std::size_t> Roster::column(std::initializer_list<std::string_view> headings) const {
  for (std::size_t at = 0; at < sheet.cells(header).size(); ++at) {
    if (std::ranges::count(headings, to_lower(sheet.cell(header, at))) > 0) {
      return at;
    }
  }
  return std::nullopt;
}

bool Roster::is_points_row(std::size_t row) const {
  return is_word(sheet.cell(row, 0), "points possible");
}

std::string Roster::id_in(std::size_t row) const {
  const std::string cell = is_points_row(row) ? "" : sheet.cell(row, id_column);
  if (is_moodle_worksheet) {
    return participant_number(cell);
  }
  return cell.empty() ? "" : id_prefix + cell.substr(cell.starts_with('#') ? 1 : 0);
}

Roster read_roster(std::string_view bytes, const std::string& name, const Download& download) {
  const auto split_at = [&](Row::Separator separator) {
    Roster roster{Spreadsheet(bytes, name, separator)};
    if (roster.sheet.height() == 0) {
      throw Error("this roster is empty", name);
    }
    roster.header = find_header(roster.sheet);
    return roster;
  };
  std::vector<RosterReading> readings;
  for (const auto sign : {Row::Separator::comma, Row::Separator::semicolon, Row::Separator::tab}) {
    std::ranges::move(readings_of(split_at(sign), download), std::back_inserter(readings));
  }
  // The platform's own column, if it has any student; or else the column that has the most.
  const RosterReading best = std::ranges::max(readings, {}, [&](const RosterReading& each) {
    const bool is_platforms =
        download.layout != Layout::plain && each.is_headed && !each.row_of_work.empty();
    return std::tuple(is_platforms || each.is_moodle_worksheet, each.row_of_work.size(),
                      each.is_headed, each.width);
  });
  Roster roster = split_at(best.separator);
  roster.id_column = best.column;
  roster.is_moodle_worksheet = best.is_moodle_worksheet;
  roster.id_prefix = best.prefix;
  for (const auto& [work, row] : best.row_of_work) {
    if (row <= roster.header) {
      throw Error("a student stands before any header; add a row of headings",
                  roster.sheet.place(row));
    }
  }
  for (const RosterReading& other : readings) {
    if ((other.is_headed || !best.is_headed) && contradicts(best, other)) {
      throw Error(fmt::format("the columns {} and {} give an ID to different students; remove one",
                              quote(roster.sheet.cell(roster.header, best.column)),
                              quote(roster.sheet.cell(roster.header, other.column))),
                  roster.sheet.place(roster.header));
    }
  }
  return roster;
}

}  // namespace aliquot::proctor
