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
    if (is_translated_) {
      find_translated_columns();
    }
    const IdIndex works(download.works);
    for (std::size_t row = roster.header + 1; row < sheet_.height(); ++row) {
      if (const std::string id = roster.id_in(row); !id.empty()) {
        rows_.push_back({composed(id), name_in(row), std::nullopt, row});
        work_by_id_.push_back(works.find(id));
      }
    }
    goes_by_name_ = (download.layout == Layout::d2l || download.layout == Layout::moodle) &&
                    !roster.is_moodle_worksheet &&
                    std::ranges::none_of(work_by_id_, [](auto work) { return work.has_value(); });
  }

  std::vector<Student> match() && {
    std::vector<Student> unlisted;
    for (std::size_t i = 0; i < download_.works.size(); ++i) {
      if (const Work& work = download_.works[i]; !give_to_team(i) && !give_to_student(i)) {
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
    rows_.insert(rows_.end(), unlisted.begin(), unlisted.end());
    return std::move(rows_);
  }

 private:
  /// In any language, the names follow the IDs, and the teams come later.
  void find_translated_columns() {
    const auto holds_a_name = [&](std::size_t column) {
      for (std::size_t row = roster_.header + 1; row < sheet_.height(); ++row) {
        if (std::ranges::any_of(download_.works, [&](const Work& work) {
              return is_same_name(sheet_.cell(row, column), work.name);
            })) {
          return true;
        }
      }
      return false;
    };
    if (holds_a_name(1)) {
      name_ = 1;
      return;
    }
    for (std::size_t column = 2; !team_ && column < sheet_.cells(roster_.header).size(); ++column) {
      team_ = holds_a_name(column) ? std::optional(column) : std::nullopt;
    }
    // An anonymous worksheet has only the status between them.
    name_ = team_ == 2 || (!team_ && is_anonymous()) ? name_ : 1;
  }

  [[nodiscard]] bool is_anonymous() const {
    return names_agree(download_.works.front().name, sheet_.cell(roster_.header + 1, 0));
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

  /// A team's number is no participant's, so it is known by its name.
  bool give_to_team(std::size_t work) {
    std::string team;
    for (Student& student : rows_) {
      const std::string name = cell(*student.row, team_);
      if (!team_ || !is_same_name(name, download_.works[work].name)) {
        continue;
      }
      if (!team.empty() && name != team) {
        throw Error(
            fmt::format("the download does not tell the team {} from {}", quote(name), quote(team)),
            sheet_.place(*student.row));
      }
      team = name;
      give(work, student);
    }
    return !team.empty();
  }

  bool give_to_student(std::size_t index) {
    const Work& work = download_.works[index];
    Student* owner = nullptr;
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      if (goes_by_name_ ? !is_same_name(rows_[i].name, work.name) : work_by_id_[i] != index) {
        continue;
      }
      if (owner != nullptr) {
        throw Error(fmt::format("this row and {} both fit {} in the download",
                                printable(sheet_.place(*owner->row)), quote(work.id)),
                    sheet_.place(*rows_[i].row));
      }
      owner = &rows_[i];
    }
    if (owner != nullptr) {
      owner->doubt = check_name(work, *owner);
      owner->id = work.id;
      give(index, *owner);
    }
    return owner != nullptr;
  }

  /// Returns any doubt that remains.
  [[nodiscard]] std::string check_name(const Work& work, const Student& student) const {
    const std::string id_cell = cell(*student.row, roster_.id_column);
    // Where marking is anonymous, Moodle's name for everyone is "Participant".
    if (work.name.empty() || names_agree(work.name, student.name) ||
        (roster_.is_moodle_worksheet && names_agree(work.name, id_cell))) {
      return "";
    }
    if (student.name.empty() && !team_ && !is_translated_) {
      return work.doubt;
    }
    if (download_.layout == Layout::canvas && std::ranges::none_of(rows_, [&](const Student& row) {
          return names_agree(work.name, row.name);
        })) {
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
  bool is_translated_ = roster_.is_moodle_worksheet && !roster_.column({"identifier"});
  bool goes_by_name_ = false;
  std::optional<std::size_t> name_ =
      roster_.column({"name", "full name", "student", "student name"});
  std::optional<std::size_t> first_name_ = roster_.column({"first name", "given name"});
  std::optional<std::size_t> last_name_ = roster_.column({"last name", "surname", "family name"});
  std::optional<std::size_t> team_ =
      download_.layout == Layout::moodle ? roster_.column({"group"}) : std::nullopt;
  std::vector<Student> rows_;
  std::vector<std::optional<std::size_t>> work_by_id_;  ///< for each of `rows_`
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
