#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <filesystem>

#include "aliquot/proctor/command.hpp"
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
  GivenCommand command{{words.begin() + std::ssize(arguments.own_operands()), words.end()}};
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
  const std::span paths = arguments.own_operands();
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

/// A command that cannot start is an error if there is one submission, and a mark of 0 among
/// several.
SubmissionResult try_command(const Homework& homework, const GivenCommand& command,
                             const std::string& path, const JudgeOptions& options, bool is_alone) {
  try {
    return assess_command(homework, command, path, options);
  } catch (const CannotStart& error) {
    if (is_alone) {
      throw Error(error.what(), path == "." ? "" : path);
    }
    return nothing_run(homework, error.what());
  }
}

/// Prints the grades as they come, in the form that the command line asks for.
class GradePrinter {
 public:
  GradePrinter(const Assignment& assignment, std::span<const std::string> paths,
               const Arguments& arguments, Streams& streams)
      : title_(assignment.name),
        out_(streams.out()),
        colour_(wants_colour(streams.raw())),
        is_json_(arguments.has("json")) {
    arguments.forbid_together("json", "csv");
    if (arguments.has("csv")) {
      csv_header_ = csv_header(assignment, false);
    } else if (!is_json_ && paths.size() > 1) {
      table_.emplace(assignment, paths, colour_);
    }
  }

  void print(const Grade& grade) {
    if (is_json_) {
      write_json(out_, title_, grade, false);
    } else if (csv_header_) {
      // The header waits for a grade, so that an error before that leaves the output empty.
      out_ << std::exchange(*csv_header_, "") << csv_row(grade, false);
    } else {
      out_ << (table_ ? table_->add_row(grade) : student_report(title_, grade, colour_));
    }
    out_.flush();
  }

  void finish() { out_ << (table_ ? table_->tallies() : ""); }

 private:
  std::string title_;
  Writer& out_;
  bool colour_;
  bool is_json_;
  std::optional<std::string> csv_header_;
  std::optional<ClassTable> table_;
};

}  // namespace

Status grade_command(Homework homework, const Arguments& arguments, Streams& streams) {
  const std::optional<GivenCommand> command = read_command(homework, arguments);
  const JudgeOptions options = read_judge_options(arguments);
  const std::vector<std::string> paths = read_submissions(arguments);
  const std::size_t jobs = read_jobs(arguments);
  use_rubric(homework, arguments, streams);
  GradePrinter printer(homework.whole, paths, arguments, streams);
  if (!command || command->readable) {
    warn_of_weak_confinement(streams);
  }

  Toolbox toolbox(private_paths(homework, arguments));
  std::vector<SubmissionResult> results(paths.size());
  std::vector<std::string> faults(paths.size());  // of this machine
  const auto assess_one = [&](std::size_t i) {
    try {
      results[i] =
          command ? try_command(homework, *command, paths[i], options, paths.size() == 1)
                  : assess_submission(homework, Submission(list_path(paths[i])), toolbox, options);
    } catch (const MissingTool& error) {
      faults[i] = error.what();
    }
  };
  Status status = Status::yes;
  const auto report = [&](std::size_t i) {
    if (!faults[i].empty()) {
      streams.warn(paths[i], faults[i]);
      status = Status::error;
      return;
    }
    Grade grade = award_points(homework, std::move(results[i]), {arguments.has("partial")});
    grade.submission = paths[i];
    printer.print(grade);
    status = std::max(status, yes_if(grade.verdict() != Verdict::fail));
  };
  grade_in_order(paths.size(), jobs, streams, assess_one, report);
  printer.finish();
  return status;
}

}  // namespace aliquot::proctor
