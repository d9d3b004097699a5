#include "aliquot/proctor/grade_command.hpp"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <variant>

#include "aliquot/proctor/options.hpp"
#include "aliquot/proctor/queue.hpp"
#include "aliquot/proctor/report/report.hpp"
#include "aliquot/proctor/run/process.hpp"
#include "aliquot/proctor/submission/archive.hpp"
#include "aliquot/proctor/submission/assessing.hpp"
#include "aliquot/proctor/submission/given_command.hpp"

namespace aliquot::proctor {
namespace {

/// Whether the operands were meant as a command, as in `proctor grade sum python3 main.py`.
bool lacks_dashes(const Arguments& arguments) {
  if (arguments.before_dashes || arguments.operands.empty()) {
    return false;
  }
  const std::string& word = arguments.operands.front();
  std::error_code ignored;
  return find_on_path(word) && !std::filesystem::is_directory(word, ignored) &&
         archive_suffix(word).empty() && language_of(plain_source_name(word)) == nullptr;
}

/// Nothing if proctor is to find the programs itself.
std::optional<GivenCommand> read_command(const Homework& homework, const Arguments& arguments) {
  const std::span words(arguments.operands);
  if (lacks_dashes(arguments)) {
    throw UsageError("the command to grade goes after --",
                     arguments.without_operands() + " --" + suggest_words(words));
  }
  if (arguments.before_dashes == words.size() ||
      (!arguments.before_dashes && (arguments.has("build") || arguments.has("no-confine")))) {
    throw UsageError("the command to grade goes after --",
                     arguments.without_operands() + suggest_words(words) + " -- python3 main.py");
  }
  if (!arguments.before_dashes) {
    return std::nullopt;
  }
  if (homework.parts.size() > 1) {
    throw UsageError(homework.whole.name + " is several programs, so it takes no command",
                     "proctor grade " + homework.parts.front().name + " --" +
                         suggest_words(words.subspan(*arguments.before_dashes)));
  }
  GivenCommand command{
      {words.begin() + static_cast<std::ptrdiff_t>(*arguments.before_dashes), words.end()}};
  if (arguments.has("build")) {
    command.build = arguments.options.at("build");
  }
  arguments.forbid_together("confine", "no-confine");
  if (arguments.has("confine") || (arguments.before_dashes > 0 && !arguments.has("no-confine"))) {
    command.readable = readable_paths(files_named_by(command), private_paths(homework, arguments));
  }
  return command;
}

/// A command runs in a folder, but proctor finds programs in files too.
std::vector<std::string> read_submissions(const Arguments& arguments) {
  const auto paths = std::span(arguments.operands)
                         .first(arguments.before_dashes.value_or(arguments.operands.size()));
  for (const std::string& path : paths) {
    if (path.empty() || (arguments.before_dashes ? ::access((path + "/.").c_str(), X_OK)
                                                 : ::access(path.c_str(), R_OK)) != 0) {
      throw Error(
          std::string(arguments.before_dashes ? "cannot enter" : "cannot open") +
              " this submission: " + std::generic_category().message(path.empty() ? ENOENT : errno),
          path);
    }
  }
  return paths.empty() ? std::vector<std::string>{"."} : std::vector(paths.begin(), paths.end());
}

bool wants_colour(const RawStreams& raw) {
  const auto setting = [](const char* name) {
    const char* value = std::getenv(name);
    return std::string_view(value == nullptr ? "" : value);
  };
  return raw.out_is_terminal && setting("NO_COLOR").empty() && setting("TERM") != "dumb";
}

std::unique_ptr<Report> choose_report(const ReportContext& context, const Arguments& arguments,
                                      const RawStreams& raw) {
  arguments.forbid_together("json", "csv");
  if (arguments.has("json")) {
    return json_report(context);
  }
  if (arguments.has("csv")) {
    return csv_report(context);
  }
  const bool colour = wants_colour(raw);
  return context.submissions.size() > 1 ? class_report(context, colour)
                                        : student_report(context, colour);
}

/// Grades one submission after another, in the way that the command line asks.
class SubmissionGrader {
 public:
  SubmissionGrader(const Homework& homework, const Arguments& arguments)
      : homework_(homework),
        command_(read_command(homework, arguments)),
        options_(read_judge_options(arguments)),
        toolbox_(private_paths(homework, arguments)),
        partial_(arguments.has("partial")) {}

  [[nodiscard]] bool confines() const { return !command_ || command_->readable; }

  /// Throws MissingTool; and Error if the command cannot start in the only submission.
  Grade grade(const std::string& path, bool is_alone) {
    SubmissionResult result;
    try {
      result = command_
                   ? assess_command(homework_, *command_, path, options_)
                   : assess_submission(homework_, Submission(list_path(path)), toolbox_, options_);
    } catch (const CannotStart& error) {
      if (is_alone) {
        throw Error(error.what(), path == "." ? "" : path);
      }
      result = nothing_run(homework_, error.what());
    }
    Grade grade = award_points(homework_, std::move(result), {partial_});
    grade.submission = path;
    return grade;
  }

 private:
  const Homework& homework_;
  std::optional<GivenCommand> command_;
  JudgeOptions options_;
  Toolbox toolbox_;
  bool partial_;
};

}  // namespace

Status grade_command(Homework homework, const Arguments& arguments, Streams& streams) {
  SubmissionGrader grader(homework, arguments);
  const std::vector<std::string> paths = read_submissions(arguments);
  const std::size_t jobs = read_jobs(arguments);
  const ReportContext context{homework.whole, paths, streams.out()};
  use_rubric(homework, arguments, streams);
  const std::unique_ptr<Report> report = choose_report(context, arguments, streams.raw());
  if (grader.confines()) {
    warn_of_weak_confinement(streams);
  }

  Status status = Status::yes;
  std::vector<std::variant<Grade, MissingTool>> outcomes(paths.size());
  const auto grade = [&](std::size_t i) {
    try {
      outcomes[i] = grader.grade(paths[i], paths.size() == 1);
    } catch (const MissingTool& error) {
      outcomes[i] = error;
    }
  };
  const auto add = [&](std::size_t i) {
    const auto outcome = std::exchange(outcomes[i], {});
    if (const Grade* found = std::get_if<Grade>(&outcome)) {
      report->add(*found);
      streams.out().flush();
      status = std::max(status, yes_if(found->verdict() != Verdict::fail));
    } else {
      streams.warn(paths[i], std::get<MissingTool>(outcome).what());
      status = Status::error;
    }
  };
  grade_in_order(paths.size(), jobs, streams, grade, add);
  report->finish();
  return status;
}

}  // namespace aliquot::proctor
