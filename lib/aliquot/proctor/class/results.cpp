#include "aliquot/proctor/class/results.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "aliquot/io/quoting.hpp"
#include "aliquot/proctor/class/review.hpp"
#include "aliquot/proctor/files.hpp"
#include "aliquot/proctor/report/html.hpp"
#include "aliquot/proctor/report/report.hpp"

namespace aliquot::proctor {
namespace {

constexpr const char* gradebook_file = "gradebook.csv";

std::string feedback_file(std::string_view id) { return "feedback/" + file_name_for(id) + ".txt"; }

/// Those with anything to report: work, or a row of overrides.csv.
std::vector<std::size_t> taking_part(const Course& course) {
  std::vector<std::size_t> students;
  for (std::size_t i = 0; i < course.students.size(); ++i) {
    if (course.students[i].work ||
        std::ranges::count(course.overrides, i, &Override::student) > 0) {
      students.push_back(i);
    }
  }
  return students;
}

OutputFolder::Names report_files(const Course& course, std::span<const std::size_t> students,
                                 bool has_gradebook) {
  OutputFolder::Names names{"grades.jsonl", "grades.csv", "report.html"};
  if (has_gradebook) {
    names.insert(gradebook_file);
  }
  for (const std::size_t i : students) {
    names.insert(feedback_file(course.students[i].id));
  }
  return names;
}

/// Ties each row to the work that it judged, and marks those whose work has changed. A new row is
/// about the work in the last report, since that is what the teacher has seen.
std::vector<Override> tie_overrides(const Course& course, std::span<const WorkStatus> works,
                                    Ledger& ledger) {
  const auto checksum = [&](const Student& student) {
    return student.work ? works[*student.work].checksum : "";
  };
  const Ledger::Checksums tied = std::exchange(ledger.overrides, {});
  std::vector<Override> overrides = course.overrides;
  for (Override& row : overrides) {
    const Student& student = course.students[row.student];
    const auto seen = ledger.work.emplace(file_name_for(student.id), checksum(student)).first;
    ledger.overrides[row.key] = tied.contains(row.key) ? tied.at(row.key) : seen->second;
    row.is_stale = ledger.overrides[row.key] != checksum(student);
  }
  for (const Student& student : course.students) {
    ledger.work[file_name_for(student.id)] = checksum(student);
  }
  return overrides;
}

class ResultWriter {
 public:
  ResultWriter(const Course& course, std::span<const WorkStatus> works, OutputFolder& folder,
               DecisionFile& decisions)
      : course_(course),
        folder_(folder),
        decisions_(decisions),
        overrides_(tie_overrides(course, works, folder.ledger())) {
    for (const std::size_t i : taking_part(course)) {
      const Student& student = course.students[i];
      const WorkStatus status = student.work ? works[*student.work] : WorkStatus();
      if (status.fault.empty()) {
        graded_.push_back(i);
      } else {
        faults_[status.fault].push_back(student.id);
      }
      graded_now_ += status.is_new ? 1U : 0U;
    }
  }

  Status write(Streams& streams) {
    if (course_.reviews) {
      review(
          graded_, [&](std::size_t i) { return grade_of(i, result_of(i)); }, decisions_, streams);
    }
    add_up();
    write_files();
    return sum_up(streams);
  }

 private:
  [[nodiscard]] SubmissionResult result_of(std::size_t student) const {
    const std::optional<std::size_t> work = course_.students[student].work;
    if (!work) {
      return nothing_run(course_.homework, "the download has no work");
    }
    const fs::path file = folder_.saved_file(course_.download.works[*work].id);
    std::optional<SavedResult> saved = read_saved(file, course_.homework);
    if (!saved) {
      throw Error("this was changed while proctor ran", file);
    }
    return std::move(saved->result);
  }

  [[nodiscard]] Grade grade_of(std::size_t i, SubmissionResult result) const {
    const Student& student = course_.students[i];
    Grade grade = award_points(course_.homework, std::move(result),
                               {course_.partial, decisions_.decisions()});
    grade.submission = student.id;
    grade.name = student.name;
    grade.is_late = student.work && course_.download.works[*student.work].is_late;
    grade.doubt += (grade.doubt.empty() || student.doubt.empty() ? "" : "; ") + student.doubt;
    apply_overrides(overrides_, i, grade);
    return grade;
  }

  void add_up() {
    std::map<std::size_t, Number> scores;  // by row of the roster
    for (const std::size_t i : graded_) {
      const Grade grade = grade_of(i, result_of(i));
      overview_.add(grade);
      with_questions_ += has_questions(grade) ? 1U : 0U;
      const bool is_marked_by_hand = std::ranges::any_of(overrides_, [&](const Override& row) {
        return row.student == i && row.score && !row.is_stale;
      });
      if (const Student& student = course_.students[i];
          student.row && (student.work || is_marked_by_hand)) {
        scores[*student.row] = grade.score();
      }
    }
    if (course_.gradebook && course_.gradebook->refusal().empty()) {
      filled_ = course_.gradebook->fill(scores);
    }
  }

  void write_files() {
    const OutputFolder::Names names = report_files(course_, graded_, filled_.has_value());
    folder_.start_writing(names);
    replace_file(folder_.file("report.html"), [&](Writer& html) {
      replace_file(folder_.file("grades.jsonl"), [&](Writer& json) { write_students(html, json); });
    });
    if (filled_) {
      replace_file(folder_.file(gradebook_file), filled_->bytes);
    }
    // After a refusal, an old gradebook must not be there to import by mistake.
    std::error_code missing;
    const bool spares_gradebook =
        !course_.roster ||
        equivalent(folder_.file(gradebook_file), course_.roster->sheet.name(), missing);
    folder_.finish_writing(names, spares_gradebook ? gradebook_file : "");
  }

  /// Writes every report in one pass, since each result has to be read from the disk.
  void write_students(Writer& html, Writer& json) const {
    std::string csv = csv_header(course_.homework.whole, true);
    write_html_top(html, title_, overview_, notes());
    for (std::size_t at = 0; at < graded_.size(); ++at) {
      const SubmissionResult result = result_of(graded_[at]);
      const Grade grade = grade_of(graded_[at], result);
      write_html_student(html, at, grade, result.games);
      write_json(json, course_.homework.whole.name, grade, true);
      csv += csv_row(grade, true);
      replace_file(folder_.file(feedback_file(grade.submission)),
                   printable(grade.name) + (grade.name.empty() ? "" : "\n\n") +
                       student_report(title_, without_hidden(grade), false));
    }
    html << html_end;
    replace_file(folder_.file("grades.csv"), for_excel(csv));
  }

  Status sum_up(Streams& streams) const {
    const std::string gradebook = folder_.file(gradebook_file);
    Writer& out = streams.out();
    out << fmt::format("{}: {}\nGraded {} now, and kept {} from before. See {}\n",
                       printable(title_), overview_.headline(), graded_now_,
                       graded_.size() - graded_now_,
                       printable(folder_.file("report.html").native()));
    if (filled_) {
      out << fmt::format("The marks are in {} of {}\n", course_.gradebook->description(),
                         printable(gradebook));
    } else if (!course_.roster && fs::exists(gradebook)) {
      streams.warn(gradebook, "not updated, since --roster is missing");
    }
    out << fmt::format("{}\n", fmt::join(notes(), "\n"))
        << (overview_.concerns.empty() ? "Nobody needs a look.\n" : "These need a look:\n");
    for (const Overview::Concern& concern : overview_.concerns) {
      out << fmt::format("  {}{}{}, {}: {}\n", printable(concern.id),
                         concern.name.empty() ? "" : " ", printable(concern.name), concern.score,
                         concern.reason);
    }
    if (with_questions_ > 0) {
      out << fmt::format("Run this again with --review to answer the questions about {}.\n",
                         count_of_students(with_questions_));
    }
    for (const auto& [fault, ids] : faults_) {
      streams.warn("", fmt::format("no record for {}: {}", count_of_students(ids.size()), fault));
    }
    if (course_.gradebook && !filled_) {
      streams.warn(course_.roster->sheet.name(),
                   "no gradebook was written: " + course_.gradebook->refusal());
      return Status::error;
    }
    return faults_.empty() ? Status::yes : Status::error;
  }

  [[nodiscard]] std::vector<std::string> notes() const {
    const bool is_github = course_.roster && !course_.roster->id_prefix.empty();
    std::vector<std::string> notes{fmt::format(
        "The layout is {}", is_github ? "GitHub Classroom" : name_of(course_.download.layout))};
    const auto note = [&](std::string_view what, const std::vector<std::string>& names) {
      if (!names.empty()) {
        notes.push_back(printable(fmt::format("{}: {}", what, fmt::join(names, ", "))));
      }
    };
    if (filled_ && filled_->replaced > 0) {
      notes.push_back(fmt::format("Earlier marks that were replaced: {}", filled_->replaced));
    }
    if (filled_) {
      note("Left as the roster has them", filled_->kept);
    }
    std::vector<std::string> absent;
    std::vector<std::string> unlisted;
    for (std::size_t i = 0; i < course_.students.size(); ++i) {
      const Student& student = course_.students[i];
      if (!student.work && !std::ranges::binary_search(graded_, i)) {
        absent.push_back(student.id);
      } else if (course_.roster && !student.row) {
        unlisted.push_back(student.id);
      }
    }
    note("Passed over, as no student's", course_.download.strays);
    note("In the roster, but handed nothing in", absent);
    note("Handed in, but not in the roster", unlisted);
    for (const auto& [fault, ids] : faults_) {
      note("Not graded, through a fault of this machine", ids);
    }
    return notes;
  }

  const Course& course_;
  OutputFolder& folder_;
  DecisionFile& decisions_;
  std::size_t graded_now_ = 0;
  std::size_t with_questions_ = 0;  ///< how many students --review would ask about
  std::string title_ = last_name_in(course_.homework.whole.name);
  std::vector<Override> overrides_;
  std::vector<std::size_t> graded_;                         ///< the students who get a record
  std::map<std::string, std::vector<std::string>> faults_;  ///< the IDs that each one left out
  Overview overview_;
  std::optional<Gradebook::Filled> filled_;
};

}  // namespace

OutputFolder::Names result_files(const Course& course) {
  return report_files(course, taking_part(course), course.gradebook.has_value());
}

Status write_results(const Course& course, std::span<const WorkStatus> works, OutputFolder& folder,
                     DecisionFile& decisions, Streams& streams) {
  return ResultWriter(course, works, folder, decisions).write(streams);
}

}  // namespace aliquot::proctor
