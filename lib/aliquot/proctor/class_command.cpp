#include "aliquot/proctor/class_command.hpp"

#include <atomic>
#include <map>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "aliquot/io/text.hpp"
#include "aliquot/proctor/class/output_folder.hpp"
#include "aliquot/proctor/class/overrides.hpp"
#include "aliquot/proctor/class/roster.hpp"
#include "aliquot/proctor/class/saved.hpp"
#include "aliquot/proctor/files.hpp"
#include "aliquot/proctor/options.hpp"
#include "aliquot/proctor/queue.hpp"
#include "aliquot/proctor/report/html.hpp"
#include "aliquot/proctor/report/report.hpp"
#include "aliquot/proctor/submission/assessing.hpp"
#include "aliquot/proctor/submission/download.hpp"

namespace aliquot::proctor {
namespace {

namespace fs = std::filesystem;

void check_class_options(const Arguments& arguments) {
  if (!arguments.has("out") || arguments.options.at("out").empty()) {
    throw UsageError("class needs a folder for its results",
                     arguments.without({"out"}) + " --out marks");
  }
  if (arguments.has("column") &&
      (!arguments.has("roster") || trim(arguments.options.at("column")).empty())) {
    throw UsageError("--column needs a heading, and a roster to look for it in",
                     arguments.without({"column"}));
  }
  const fs::path out = arguments.options.at("out");
  std::error_code missing;
  if (fs::equivalent(out, arguments.operands.front(), missing)) {
    throw Error("the results need another folder than the download", out);
  }
  if (arguments.has("roster") &&
      fs::equivalent(out / "grades.csv", arguments.options.at("roster"), missing)) {
    throw Error("the results would replace this roster; rename it", arguments.options.at("roster"));
  }
}

std::vector<std::string> ids_in(const ClassList& list) {
  std::vector<std::string> ids;
  std::ranges::transform(list.students, std::back_inserter(ids), &Student::id);
  return ids;
}

std::optional<Roster> read_roster(const Arguments& arguments, const ClassList& list) {
  if (!arguments.has("roster")) {
    return std::nullopt;
  }
  const std::string& path = arguments.options.at("roster");
  const auto heading = arguments.has("column")
                           ? std::optional(to_utf8(arguments.options.at("column")))
                           : std::nullopt;
  try {
    return Roster(read_file(path), path, list.platform, StudentIndex(ids_in(list)), heading);
  } catch (const std::system_error& error) {
    throw Error("cannot read: " + error.code().message(), path);
  }
}

/// Adds "What: a, b" to the notes, unless there are no names.
void add_note(std::vector<std::string>& notes, std::string_view what,
              std::vector<std::string> names) {
  if (!names.empty()) {
    std::ranges::transform(names, names.begin(), printable);
    notes.push_back(fmt::format("{}: {}", what, fmt::join(names, ", ")));
  }
}

/// One run of `proctor class`. Results go to the disk as they come, and the reports read them back
/// one at a time. So memory stays small, and a resumed run writes just what an unbroken one does.
class ClassRun {
 public:
  /// Reads all the input, so that a mistake in it shows before any grading.
  ClassRun(const Homework& homework, const Arguments& arguments, Streams& streams)
      : homework_(homework),
        options_(read_judge_options(arguments)),
        partial_(arguments.has("partial")),
        toolbox_(private_paths(homework, arguments)),
        list_(read_download(arguments.operands.front(), private_paths(homework, arguments))),
        roster_(read_roster(arguments, list_)),
        folder_(arguments.options.at("out")),
        faults_(list_.students.size()) {
    const fs::path path = folder_.file("overrides.csv");
    if (!fs::exists(fs::symlink_status(path))) {
      replace_file(path, [](Writer& out) { out << overrides_header; });
    }
    LineReader file = streams.open(path);
    overrides_ = read_overrides(file, homework.whole, StudentIndex(ids_));
  }

  void grade_all(std::size_t jobs, Streams& streams) {
    grade_in_order(
        ids_.size(), jobs, streams, [this](std::size_t i) { grade_student(i); },
        [this](std::size_t i) {
          if (faults_[i].empty()) {
            graded_.push_back(i);
            overview_.add(grade_of(i, saved_result(i)));
          }
        });
  }

  void write_reports() const {
    write_records("grades.jsonl", json_report);
    write_records("grades.csv", csv_report);
    replace_file(folder_.file("report.html"), [&](Writer& out) {
      HtmlReport page(out, homework_.whole.name, overview_, notes());
      for (const std::size_t i : graded_) {
        const SubmissionResult result = saved_result(i);
        page.add(grade_of(i, result), result.games);
      }
      page.finish();
    });

    std::vector<std::optional<Number>> scores(ids_.size());
    std::set<fs::path> feedback;
    for (std::size_t i = 0; i < graded_.size(); ++i) {
      scores[graded_[i]] = overview_.scores[i];
      feedback.insert(folder_.feedback_file(ids_[graded_[i]]));
    }
    folder_.remove_old_feedback([&](const fs::path& file) { return feedback.contains(file); });
    if (roster_) {
      const std::string gradebook = roster_->filled(scores, overview_.max_score);
      replace_file(folder_.file("gradebook.csv"), [&](Writer& out) { out << gradebook; });
    }
  }

  /// Ends with who needs a look.
  Status sum_up(Streams& streams) const {
    Writer& out = streams.out();
    out << fmt::format("{}: {}\nGraded {} now, and kept {} from before. See {}\n",
                       printable(homework_.whole.name), overview_.headline(), graded_now_.load(),
                       graded_.size() - graded_now_,
                       printable(folder_.file("report.html").native()));
    if (roster_) {
      out << fmt::format("The marks are in the {}column {} of {}\n",
                         roster_->adds_column() ? "new " : "", quote(roster_->heading()),
                         printable(folder_.file("gradebook.csv").native()));
    } else if (fs::exists(folder_.file("gradebook.csv"))) {
      streams.warn(folder_.file("gradebook.csv").native(),
                   "not updated, since --roster is missing");
    }
    for (const std::string& note : notes()) {
      out << note << '\n';
    }
    out << (overview_.concerns.empty() ? "Nobody needs a look.\n" : "These need a look:\n");
    for (const Overview::Concern& concern : overview_.concerns) {
      out << fmt::format("  {}{}{}, {}: {}\n", printable(concern.id),
                         concern.name.empty() ? "" : " ", printable(concern.name), concern.score,
                         concern.reason);
    }
    std::map<std::string, std::size_t> faults;
    for (const std::string& fault : faults_) {
      ++faults[fault];
    }
    faults.erase("");
    for (const auto& [fault, count] : faults) {
      streams.warn("", fmt::format("no record for {}: {}", count_of_students(count), fault));
    }
    return faults.empty() ? Status::yes : Status::error;
  }

 private:
  /// Several threads run this at once.
  void grade_student(std::size_t i) {
    const Submission submission(list_.students[i].files);
    const std::string fingerprint =
        fmt::format("{:016x}-{:016x}", checksum_, submission.checksum());
    const std::optional<SavedResult> old = load(i);
    const bool is_due = !old || old->fingerprint != fingerprint;
    if (is_due) {
      try {
        const SubmissionResult result =
            assess_submission(homework_, submission, toolbox_, options_);
        const std::string text = write_saved({result.is_provisional ? "" : fingerprint, result});
        replace_file(folder_.saved_file(ids_[i]), [&](Writer& out) { out << text; });
      } catch (const MissingTool& error) {
        faults_[i] = error.what();
        return;
      }
    }
    const Grade grade = grade_of(i, saved_result(i));
    replace_file(folder_.feedback_file(ids_[i]), [&](Writer& out) {
      student_report({homework_.whole, ids_, out}, false)->add(grade);
    });
    graded_now_ += is_due ? 1 : 0;
  }

  [[nodiscard]] std::optional<SavedResult> load(std::size_t i) const {
    const fs::path path = folder_.saved_file(ids_[i]);
    std::optional<SavedResult> saved =
        fs::exists(path) ? read_saved(read_file(path)) : std::nullopt;
    const std::size_t rules = nothing_run(homework_, "").assessment.findings.size();
    return saved && saved->result.assessment.findings.size() == rules ? saved : std::nullopt;
  }

  [[nodiscard]] SubmissionResult saved_result(std::size_t i) const {
    std::optional<SavedResult> saved = load(i);
    if (!saved) {
      throw Error("this was changed while proctor ran", folder_.saved_file(ids_[i]));
    }
    return std::move(saved->result);
  }

  [[nodiscard]] Grade grade_of(std::size_t i, SubmissionResult result) const {
    Grade grade = award_points(homework_, std::move(result), partial_);
    grade.submission = ids_[i];
    grade.name = list_.students[i].name;
    grade.is_late = list_.students[i].is_late;
    apply_overrides(overrides_, i, grade);
    return grade;
  }

  void write_records(std::string_view name, decltype(json_report) make_report) const {
    replace_file(folder_.file(name), [&](Writer& out) {
      const ReportContext context{homework_.whole, ids_, out, true};
      const std::unique_ptr<Report> report = make_report(context);
      for (const std::size_t i : graded_) {
        report->add(grade_of(i, saved_result(i)));
      }
    });
  }

  [[nodiscard]] std::vector<std::string> notes() const {
    std::vector<std::string> unlisted;
    std::vector<std::string> ungraded;
    for (std::size_t i = 0; i < ids_.size(); ++i) {
      unlisted.insert(unlisted.end(), roster_ && !roster_->has(i) ? 1 : 0, ids_[i]);
      ungraded.insert(ungraded.end(), faults_[i].empty() ? 0 : 1, ids_[i]);
    }
    std::vector<std::string> notes;
    const std::string total = overview_.max_score.to_string();
    if (const auto most = roster_ ? roster_->maximum() : std::nullopt;
        most && !graded_.empty() && *most != std::stod(total)) {
      notes.push_back(fmt::format(
          "The marks are out of {}, but the roster's maximum is {}; they are not scaled", total,
          *most));
    }
    add_note(notes, "Passed over, as no student's", list_.strays);
    add_note(notes, "In the roster, but handed nothing in",
             roster_ ? roster_->absent() : std::vector<std::string>());
    add_note(notes, "Handed in, but not in the roster", unlisted);
    add_note(notes, "Not graded, for want of a compiler or interpreter", ungraded);
    return notes;
  }

  const Homework& homework_;
  JudgeOptions options_;
  bool partial_;
  std::uint64_t checksum_ = checksum_of(homework_, options_);
  Toolbox toolbox_;
  ClassList list_;
  std::vector<std::string> ids_ = ids_in(list_);
  std::optional<Roster> roster_;
  OutputFolder folder_;
  std::vector<Override> overrides_;

  std::vector<std::string> faults_;  ///< for each student, why there is no record, if there is none
  std::vector<std::size_t> graded_;  ///< the students who have one
  std::atomic<std::size_t> graded_now_ = 0;
  Overview overview_;
};

}  // namespace

Status class_command(Homework homework, const Arguments& arguments, Streams& streams) {
  check_class_options(arguments);
  const std::size_t jobs = read_jobs(arguments);
  use_rubric(homework, arguments, streams);
  ClassRun run(homework, arguments, streams);
  warn_of_weak_confinement(streams);
  run.grade_all(jobs, streams);
  run.write_reports();
  return run.sum_up(streams);
}

}  // namespace aliquot::proctor
