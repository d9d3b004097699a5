#include "aliquot/proctor/grade_command.hpp"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <thread>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "aliquot/play/answers.hpp"
#include "aliquot/proctor/assignment/rubric.hpp"
#include "aliquot/proctor/judge/evidence.hpp"
#include "aliquot/proctor/queue.hpp"
#include "aliquot/proctor/report/explanation.hpp"
#include "aliquot/proctor/report/report.hpp"
#include "aliquot/proctor/run/terminal.hpp"

namespace aliquot::proctor {
namespace {

constexpr std::chrono::seconds default_timeout{5};

Duration read_timeout(std::string_view text) {
  constexpr std::int64_t day = 86'400;
  const Number seconds = read_number(text);
  const auto milliseconds = (seconds * Number(1000)).to_int64();
  if (!milliseconds || seconds.sign() <= 0 || seconds > Number(day)) {
    throw Rejection(
        fmt::format("The time limit is from 0.001 to {} seconds, to three places.", day));
  }
  return std::chrono::milliseconds(*milliseconds);
}

std::size_t read_jobs(std::string_view text) {
  constexpr std::int64_t most = 1024;
  const std::int64_t jobs = read_whole(text).to_int64().value_or(0);
  if (jobs < 1 || jobs > most) {
    throw Rejection(fmt::format("The number of jobs is from 1 to {}.", most));
  }
  return static_cast<std::size_t>(jobs);
}

std::vector<std::string> read_command(const Arguments& arguments) {
  const std::span words(arguments.operands);
  if (!arguments.dashes || *arguments.dashes == words.size()) {
    const bool are_folders = std::ranges::all_of(words, [](const std::string& word) {
      std::error_code ignored;
      return std::filesystem::is_directory(word, ignored);
    });
    throw UsageError(
        "the command to grade goes after --",
        arguments.without_operands() + (are_folders ? suggest_words(words) + " -- python3 main.py"
                                                    : " --" + suggest_words(words)));
  }
  return {words.begin() + static_cast<std::ptrdiff_t>(*arguments.dashes), words.end()};
}

Reply read_reply(const std::string& text) {
  const std::size_t equals = text.rfind('=');
  const std::string_view fault = equals == std::string::npos || equals == 0
                                     ? "a reply is TEXT=ANSWER, as in part=1"
                                     : fault_in_answer(text.substr(equals + 1));
  if (!fault.empty()) {
    throw Error(fmt::format("--reply {}: {}", quote(text), fault));
  }
  return {text.substr(0, equals), text.substr(equals + 1)};
}

/// How every submission is built, run and scored.
struct GradeOptions {
  std::vector<std::string> command;
  std::optional<std::string> build;  ///< a command for sh
  JudgeOptions judge;
  bool partial = false;
};

/// Throws CannotStart; whatever else the submission does is a result.
Assessment build_and_assess(const Assignment& assignment, const GradeOptions& options,
                            const std::string& folder) {
  if (options.build) {
    const Duration limit = std::max<Duration>(std::chrono::minutes(1), 12 * options.judge.timeout);
    const Conversation build =
        run_without_input({{"/bin/sh", "-c", *options.build}, folder}, limit);
    if (!build.is_clean()) {
      return not_run(assignment, "the build " + build.ending(), excerpt(build.output()));
    }
  }
  const Command command{options.command, folder};
  const Runner runner = [&](const Keyboard& keyboard, const RunOptions& run) {
    return converse(command, keyboard, run);
  };
  return assess(assignment, runner, options.judge);
}

Grade grade_folder(const Assignment& assignment, const GradeOptions& options,
                   const std::string& folder, bool is_alone) {
  Assessment assessment;
  try {
    assessment = build_and_assess(assignment, options, folder);
  } catch (const CannotStart& error) {
    if (is_alone) {
      throw Error(error.what(), folder == "." ? "" : folder);
    }
    assessment = not_run(assignment, error.what());
  }
  Grade grade = award_points(assignment, std::move(assessment), options.partial);
  grade.submission = folder;
  grade.command = shell_words(options.command);
  if (folder != ".") {
    grade.command = fmt::format(
        "(cd {} && {})", shell_word((folder.starts_with('-') ? "./" : "") + folder), grade.command);
  }
  return grade;
}

std::vector<std::string> read_folders(const Arguments& arguments) {
  const auto folders = std::span(arguments.operands).first(arguments.dashes.value_or(0));
  for (const std::string& folder : folders) {
    if (folder.empty() || ::access((folder + "/.").c_str(), X_OK) != 0) {
      throw Error("cannot enter this submission: " +
                      std::generic_category().message(folder.empty() ? ENOENT : errno),
                  folder);
    }
  }
  return folders.empty() ? std::vector<std::string>{"."}
                         : std::vector(folders.begin(), folders.end());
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

/// A line on the terminal that rewrites itself.
class Progress {
 public:
  Progress(Streams& streams, std::size_t total)
      : streams_(streams), total_(total), shown_(streams.raw().err_is_terminal && total > 1) {}

  void show(std::size_t finished) { write(fmt::format("graded {} of {}", finished, total_)); }
  void clear() { write(std::string(width_, ' ')); }

 private:
  void write(const std::string& text) {
    if (shown_) {
      width_ = text.size();
      streams_.write_error(text + '\r');
    }
  }

  Streams& streams_;
  std::size_t total_;
  bool shown_;
  std::size_t width_ = 0;
};

}  // namespace

JudgeOptions read_judge_options(const Arguments& arguments) {
  JudgeOptions options{arguments.has("timeout") ? arguments.read("timeout", read_timeout)
                                                : default_timeout};
  if (arguments.has("reply")) {
    std::ranges::transform(arguments.lists.at("reply"), std::back_inserter(options.replies),
                           read_reply);
  }
  return options;
}

Status grade_command(Assignment assignment, const Arguments& arguments, Streams& streams) {
  const GradeOptions options{
      read_command(arguments),
      arguments.has("build") ? std::optional(arguments.options.at("build")) : std::nullopt,
      read_judge_options(arguments), arguments.has("partial")};
  const std::vector<std::string> folders = read_folders(arguments);
  const std::size_t jobs = arguments.has("jobs")
                               ? arguments.read("jobs", read_jobs)
                               : std::max(std::thread::hardware_concurrency(), 1U);
  const ReportContext context{assignment, folders, streams.out()};
  const std::unique_ptr<Report> report = choose_report(context, arguments, streams.raw());
  if (arguments.has("rubric")) {
    LineReader rubric = streams.open(arguments.options.at("rubric"));
    if (const auto left_out = apply_rubric(read_rubric(rubric), assignment); !left_out.empty()) {
      streams.warn(rubric.name(), fmt::format("these rules keep their usual points: {}",
                                              fmt::join(left_out, " ")));
    }
  }

  Status status = Status::yes;
  Progress progress(streams, folders.size());
  const auto add = [&](const Grade& grade) {
    progress.clear();
    report->add(grade);
    streams.out().flush();
    status = std::max(status, yes_if(grade.verdict() != Verdict::fail));
  };
  end_commands_on_signals();
  grade_in_order(
      folders.size(), jobs,
      [&](std::size_t i) {
        return grade_folder(assignment, options, folders[i], folders.size() == 1);
      },
      add, [&](std::size_t finished) { progress.show(finished); });
  report->finish();
  return status;
}

}  // namespace aliquot::proctor
