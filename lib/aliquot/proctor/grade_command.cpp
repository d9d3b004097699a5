#include "aliquot/proctor/grade_command.hpp"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <thread>

#include <fmt/format.h>

#include "aliquot/play/answers.hpp"
#include "aliquot/proctor/classroom.hpp"
#include "aliquot/proctor/report/report.hpp"
#include "aliquot/proctor/rubric.hpp"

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

Recipe read_recipe(const Arguments& arguments) {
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
  const auto command = words.subspan(*arguments.dashes);
  return {{command.begin(), command.end()},
          arguments.has("build") ? std::optional(arguments.options.at("build")) : std::nullopt,
          arguments.has("timeout") ? arguments.read("timeout", read_timeout) : default_timeout};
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

std::unique_ptr<Report> choose_report(const Sitting& sitting, const Arguments& arguments,
                                      const RawStreams& raw) {
  arguments.forbid_together("json", "csv");
  if (arguments.has("json")) {
    return json_report(sitting);
  }
  if (arguments.has("csv")) {
    return csv_report(sitting);
  }
  const bool colour = wants_colour(raw);
  return sitting.folders.size() > 1 ? class_report(sitting, colour)
                                    : student_report(sitting, colour);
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

Status grade_command(Paper paper, const Arguments& arguments, Streams& streams) {
  const Recipe recipe = read_recipe(arguments);
  const std::vector<std::string> folders = read_folders(arguments);
  const std::size_t jobs = arguments.has("jobs")
                               ? arguments.read("jobs", read_jobs)
                               : std::max(std::thread::hardware_concurrency(), 1U);
  const Sitting sitting{paper, recipe, folders, streams.out()};
  const std::unique_ptr<Report> report = choose_report(sitting, arguments, streams.raw());
  if (arguments.has("rubric")) {
    LineReader rubric = streams.open(arguments.options.at("rubric"));
    if (const auto left_out = apply_rubric(rubric, paper); !left_out.empty()) {
      streams.warn(rubric.name(), fmt::format("these rules keep their usual points: {}",
                                              fmt::join(left_out, " ")));
    }
  }

  Status status = Status::yes;
  Progress progress(streams, folders.size());
  const auto add = [&](const Grade& grade) {
    if (!grade.started && folders.size() == 1) {
      throw Error(grade.obstacle, grade.submission == "." ? "" : grade.submission);
    }
    progress.clear();
    report->add(grade);
    streams.out().flush();
    status = std::max(status, yes_if(grade.verdict() != Verdict::fail));
  };
  grade_class(paper, recipe, folders, jobs, add,
              [&](std::size_t finished) { progress.show(finished); });
  report->finish();
  return status;
}

}  // namespace aliquot::proctor
