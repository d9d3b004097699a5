#include "aliquot/proctor/class/results.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "aliquot/io/quoting.hpp"
#include "aliquot/io/unicode.hpp"
#include "aliquot/proctor/class/review.hpp"
#include "aliquot/proctor/files.hpp"
#include "aliquot/proctor/report/html.hpp"
#include "aliquot/proctor/report/report.hpp"

namespace aliquot::proctor {
namespace {

constexpr const char* gradebook_file = "gradebook.csv";

std::string feedback_file(const Student& student) {
  return "feedback/" + file_name_for(student.id) + ".txt";
}

/// Whether there is anything to report: work, or a row of overrides.csv.
bool takes_part(const Course& course, std::size_t student) {
  return course.students[student].work ||
         std::ranges::count(course.overrides, student, &Override::student) > 0;
}

/// Ties each row to the work that it judged, and marks those whose work has changed. A new row is
/// about the work in the last report, since that is what the teacher has seen.
std::vector<Override> tie_overrides(const Course& course, const ClassGrader& grader,
                                    Ledger& ledger) {
  const auto checksum = [&](const Student& student) {
    return student.work ? grader.outcome(*student.work).checksum : "";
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
  ResultWriter(const Course& course, const ClassGrader& grader, OutputFolder& folder,
               DecisionFile& decisions)
      : course_(course), grader_(grader), folder_(folder), decisions_(decisions) {
    for (std::size_t i = 0; i < course.students.size(); ++i) {
      const Student& student = course.students[i];
      if (student.work && !grader.outcome(*student.work).fault.empty()) {
        faults_[grader.outcome(*student.work).fault].push_back(student.id);
      } else if (takes_part(course, i)) {
        graded_.push_back(i);
      }
    }
  }

  void hold_review(Streams& streams) {
    review(
        graded_, [&](std::size_t i) { return grade_of(i); }, decisions_, streams);
  }

  void add_up() {
    std::map<std::size_t, Number> scores;
    for (const std::size_t i : graded_) {
      const Grade grade = grade_of(i);
      overview_.add(grade);
      with_questions_ += has_questions(grade) ? 1U : 0U;
      if (const auto row = course_.students[i].row;
          row && (course_.students[i].work || is_marked_by_hand(i))) {
        scores[*row] = grade.score();
      }
    }
    if (course_.gradebook && course_.gradebook->refusal().empty()) {
      filled_ = course_.gradebook->fill(scores);
    }
  }

  void write_files() {
    OutputFolder::Names names{"grades.jsonl", "grades.csv", "report.html"};
    for (const std::size_t i : graded_) {
      names.insert(feedback_file(course_.students[i]));
    }
    if (filled_) {
      names.insert(gradebook_file);
    }
    folder_.start_writing(names);
    replace_file(folder_.file("grades.jsonl"), [&](Writer& out) { write(out, json_report); });
    write_csv();
    write_page_and_feedback();
    if (filled_) {
      replace_file(folder_.file(gradebook_file), filled_->bytes);
    }
    // After a refusal, an old gradebook must not be there to import by mistake.
    std::error_code missing;
    const bool spares_gradebook =
        !course_.roster ||
        equivalent(folder_.file(gradebook_file), course_.roster->sheet.name(), missing);
    folder_.finish_writing(names, {spares_gradebook ? gradebook_file : ""});
  }

  Status sum_up(Streams& streams) const {
    const auto now = std::ranges::count_if(graded_, [&](std::size_t i) {
      return course_.students[i].work && grader_.outcome(*course_.students[i].work).is_new;
    });
    const std::string gradebook = folder_.file(gradebook_file);
    Writer& out = streams.out();
    out << fmt::format("{}: {}\nGraded {} now, and kept {} from before. See {}\n",
                       printable(title_), overview_.headline(), now, std::ssize(graded_) - now,
                       printable(folder_.file("report.html").native()));
    if (filled_) {
      out << fmt::format("The marks are in {} of {}\n", course_.gradebook->description(),
                         printable(gradebook));
    } else if (!course_.roster && std::filesystem::exists(gradebook)) {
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

 private:
  [[nodiscard]] bool is_marked_by_hand(std::size_t student) const {
    return std::ranges::any_of(overrides_, [&](const Override& row) {
      return row.student == student && row.score && !row.is_stale;
    });
  }

  [[nodiscard]] SubmissionResult result_of(const Student& student) const {
    return student.work ? grader_.result(*student.work)
                        : nothing_run(course_.homework, "the download has no work");
  }

  [[nodiscard]] Grade grade_of(std::size_t i) const {
    const Student& student = course_.students[i];
    Grade grade = award_points(course_.homework, result_of(student),
                               {course_.partial, decisions_.decisions()});
    grade.submission = student.id;
    grade.name = student.name;
    grade.is_late = student.work && course_.download.works[*student.work].is_late;
    grade.doubt += (grade.doubt.empty() || student.doubt.empty() ? "" : "; ") + student.doubt;
    apply_overrides(overrides_, i, grade);
    return grade;
  }

  void write(Writer& out, decltype(json_report) make_report) const {
    const ReportContext context{course_.homework.whole, {}, out, true};
    const std::unique_ptr<Report> report = make_report(context);
    for (const std::size_t i : graded_) {
      report->add(grade_of(i));
    }
    out.flush();
  }

  /// Excel reads UTF-8 only after a byte-order mark, which other readers may not expect.
  void write_csv() const {
    std::string text;
    Writer out(string_sink(text));
    write(out, csv_report);
    replace_file(folder_.file("grades.csv"), (is_ascii(text) ? "" : "\uFEFF") + text);
  }

  void write_page_and_feedback() const {
    Assignment assignment = course_.homework.whole;
    assignment.name = title_;
    replace_file(folder_.file("report.html"), [&](Writer& html) {
      HtmlReport page(html, title_, overview_, notes());
      for (const std::size_t i : graded_) {
        const Student& student = course_.students[i];
        const Grade grade = grade_of(i);
        page.add(grade, result_of(student).games);
        replace_file(folder_.file(feedback_file(student)), [&](Writer& out) {
          out << printable(student.name) << (student.name.empty() ? "" : "\n\n");
          student_report({assignment, {}, out}, false)->add(without_hidden(grade));
        });
      }
      page.finish();
    });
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
      if (!takes_part(course_, i)) {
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
  const ClassGrader& grader_;
  OutputFolder& folder_;
  DecisionFile& decisions_;
  std::size_t with_questions_ = 0;  ///< how many students --review would ask about
  std::string title_ = title_of(course_.homework.whole.name);
  std::vector<Override> overrides_ = tie_overrides(course_, grader_, folder_.ledger());
  std::vector<std::size_t> graded_;                         ///< the students who get a record
  std::map<std::string, std::vector<std::string>> faults_;  ///< the IDs that each one left out
  Overview overview_;
  std::optional<Gradebook::Filled> filled_;
};

}  // namespace

OutputFolder::Names result_files(const Course& course) {
  OutputFolder::Names names{"grades.jsonl", "grades.csv", "report.html"};
  if (course.gradebook) {
    names.insert(gradebook_file);
  }
  for (std::size_t i = 0; i < course.students.size(); ++i) {
    if (takes_part(course, i)) {
      names.insert(feedback_file(course.students[i]));
    }
  }
  return names;
}

Status write_results(const Course& course, const ClassGrader& grader, OutputFolder& folder,
                     DecisionFile& decisions, Streams& streams) {
  ResultWriter writer(course, grader, folder, decisions);
  if (course.reviews) {
    writer.hold_review(streams);
  }
  writer.add_up();
  writer.write_files();
  return writer.sum_up(streams);
}

}  // namespace aliquot::proctor
