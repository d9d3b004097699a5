#include "aliquot/proctor/class/students.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "aliquot/io/error.hpp"
#include "aliquot/io/quoting.hpp"
#include "aliquot/io/text.hpp"
#include "aliquot/io/unicode.hpp"
#include "aliquot/proctor/class/identity.hpp"

namespace aliquot::proctor {
namespace {

/// Gives each work to its rows of the roster: by team, or by ID, or, where a platform's roster
/// lacks the download's IDs altogether, by name.
class Matcher {
 public:
  Matcher(const Download& download, const Roster& roster)
      : download_(download), roster_(roster), sheet_(roster.sheet) {
    if (roster_.is_translated()) {
      find_translated_columns();
    }
    const IdIndex works(download.works);
    for (std::size_t row = roster.header + 1; row < sheet_.height(); ++row) {
      const std::string id = roster.id_in(row);
      if (id.empty()) {
        continue;
      }
      if (const auto work = works.find(id)) {
        by_id_[*work].push_back(listed_.size());
      }
      by_name_[words_of_name(name_in(row))].push_back(listed_.size());
      by_team_[words_of_name(cell(row, team_))].push_back(listed_.size());
      listed_.push_back({composed(id), name_in(row), std::nullopt, row});
    }
    by_name_.erase(NameWords());
    by_team_.erase(NameWords());
    goes_by_name_ = (download.layout == Layout::d2l || download.layout == Layout::moodle) &&
                    !roster.is_moodle_worksheet && by_id_.empty();
  }

  std::vector<Student> match() && {
    std::vector<Student> unlisted;
    for (std::size_t i = 0; i < download_.works.size(); ++i) {
      const Work& work = download_.works[i];
      const NameWords name = words_of_name(work.name);
      // A team's number is no participant's, so a team is known by its name.
      if (by_team_.contains(name)) {
        give_to_team(i, by_team_[name]);
      } else if (const Rows& rows = goes_by_name_ ? by_name_[name] : by_id_[i]; !rows.empty()) {
        give_to_student(i, rows);
      } else {
        unlisted.push_back({work.id, work.name, i, std::nullopt, "the roster has no row for it"});
      }
    }
    if (unlisted.size() == download_.works.size()) {
      throw Error(
          fmt::format("no column holds the ID of any student in the download, such as {}; its "
                      "layout was read as {}",
                      quote(unlisted.front().id), name_of(download_.layout)),
          sheet_.name());
    }
    listed_.insert(listed_.end(), unlisted.begin(), unlisted.end());
    return std::move(listed_);
  }

 private:
  using Rows = std::vector<std::size_t>;  ///< positions in `listed_`

  /// A translated worksheet's headings are unknown, so its columns are found by the download's
  /// names.
  /// In any language, the students' names follow the IDs, and the teams come later.
  void find_translated_columns() {
    std::set<NameWords> names;
    for (const Work& work : download_.works) {
      names.insert(words_of_name(work.name));
    }
    names.erase(NameWords());
    const std::size_t width = sheet_.cells(roster_.header).size();
    std::size_t column = width;  // the first that holds any of those names
    for (std::size_t row = roster_.header + 1; row < sheet_.height(); ++row) {
      for (std::size_t at = 1; at < column; ++at) {
        column = names.contains(words_of_name(sheet_.cell(row, at))) ? at : column;
      }
    }
    team_ = column > 1 && column < width ? column : team_;
    // An anonymous worksheet has the status in place of the names, and the teams next.
    name_ = column != 2 && column < width ? 1 : name_;
  }

  [[nodiscard]] std::string cell(std::size_t row, std::optional<std::size_t> column) const {
    return column ? sheet_.cell(row, *column) : "";
  }

  [[nodiscard]] std::string name_in(std::size_t row) const {
    return composed(name_ ? cell(row, name_)
                          : trim(cell(row, first_name_) + ' ' + cell(row, last_name_)));
  }

  void give(std::size_t work, Student& student) const {
    if (student.work) {
      throw Error(
          fmt::format("both {} and {} in the download would go to this row",
                      quote(download_.works[*student.work].id), quote(download_.works[work].id)),
          sheet_.place(*student.row));
    }
    student.work = work;
    student.name = student.name.empty() ? download_.works[work].name : student.name;
  }

  void give_to_team(std::size_t work, const Rows& members) {
    const std::string team = cell(*listed_[members.front()].row, team_);
    for (const std::size_t member : members) {
      const std::size_t row = *listed_[member].row;
      if (cell(row, team_) != team) {
        throw Error(fmt::format("the download does not tell this row's team from {}", quote(team)),
                    sheet_.place(row));
      }
      give(work, listed_[member]);
    }
  }

  void give_to_student(std::size_t index, const Rows& rows) {
    const Work& work = download_.works[index];
    Student& student = listed_[rows.front()];
    if (rows.size() > 1) {
      throw Error(fmt::format("this row and {} both fit {} in the download",
                              printable(sheet_.place(*student.row)), quote(work.id)),
                  sheet_.place(*listed_[rows[1]].row));
    }
    student.doubt = check_name(work, student);
    student.id = work.id;
    give(index, student);
  }

  /// Returns any doubt that remains.
  [[nodiscard]] std::string check_name(const Work& work, const Student& student) const {
    const std::string id_cell = cell(*student.row, roster_.id_column);
    // Where marking is anonymous, Moodle's name for everyone is "Participant".
    if (work.name.empty() || names_agree(work.name, student.name) ||
        (roster_.is_moodle_worksheet && names_agree(work.name, id_cell))) {
      return "";
    }
    if (student.name.empty() && !team_ && !roster_.is_translated()) {
      return work.doubt;
    }
    if (download_.layout == Layout::canvas &&
        std::ranges::none_of(
            listed_, [&](const Student& row) { return names_agree(work.name, row.name); })) {
      return fmt::format("the download names {}; if that is a group, the others in it have no mark",
                         quote(work.name));
    }
    throw Error(fmt::format("this row is {}, but the download gives the ID {} to {}",
                            quote(student.name.empty() ? id_cell : student.name),
                            printable(work.id), quote(work.name)),
                sheet_.place(*student.row));
  }

  const Download& download_;
  const Roster& roster_;
  const Spreadsheet& sheet_;
  bool goes_by_name_ = false;
  std::optional<std::size_t> name_ =
      roster_.column({"name", "full name", "student", "student name"});
  std::optional<std::size_t> first_name_ = roster_.column({"first name", "given name"});
  std::optional<std::size_t> last_name_ = roster_.column({"last name", "surname", "family name"});
  std::optional<std::size_t> team_ =
      download_.layout == Layout::moodle ? roster_.column({"group"}) : std::nullopt;
  std::vector<Student> listed_;
  std::map<std::size_t, Rows> by_id_;  ///< for each work
  std::map<NameWords, Rows> by_name_;
  std::map<NameWords, Rows> by_team_;
};

/// Numbers first, by their value.
auto id_order(const Student& student) {
  const bool is_number = student.id.find_first_not_of("0123456789") == std::string::npos;
  return std::pair(is_number ? student.id.size() : SIZE_MAX, std::string_view(student.id));
}

}  // namespace

std::vector<Student> list_students(const Download& download, const std::optional<Roster>& roster) {
  std::vector<Student> students;
  if (roster) {
    students = Matcher(download, *roster).match();
  } else {
    for (const Work& work : download.works) {
      students.push_back({work.id, work.name, students.size(), std::nullopt, work.doubt});
    }
  }
  std::ranges::stable_sort(students, {}, id_order);
  return students;
}

}  // namespace aliquot::proctor
