#include "aliquot/proctor/class_command.hpp"

#include <numeric>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "aliquot/io/text.hpp"
#include "aliquot/play/answers.hpp"
#include "aliquot/proctor/class/results.hpp"
#include "aliquot/proctor/files.hpp"
#include "aliquot/proctor/options.hpp"

namespace aliquot::proctor {
namespace {

void check_class_options(const Arguments& arguments) {
  if (!arguments.has("out") || arguments.options.at("out").empty()) {
    throw UsageError("class needs a folder for its results",
                     arguments.without({"out"}) + " --out marks");
  }
  for (const char* option : {"column", "out-of"}) {
    if (arguments.has(option) &&
        (!arguments.has("roster") || trim(arguments.options.at(option)).empty())) {
      throw UsageError(fmt::format("--{} needs a value, and a roster", option),
                       arguments.without({option}));
    }
  }
  const std::string& out = arguments.options.at("out");
  if (std::error_code missing; std::filesystem::equivalent(out, arguments.operands[0], missing)) {
    throw Error("the results need another folder than the download", out);
  }
}

Layout read_layout(std::string_view text) {
  for (std::size_t i = 0; i < layout_names.size(); ++i) {
    if (is_word(text, to_lower(layout_names[i]))) {
      return static_cast<Layout>(i);
    }
  }
  throw Rejection(fmt::format("The layouts are {}.", fmt::join(layout_names, ", ")));
}

Number read_maximum(std::string_view text) {
  constexpr std::int64_t most = 1'000'000;
  Number maximum = read_number(text);
  if (maximum.sign() <= 0 || maximum > Number(most) || !(maximum * Number(100)).is_whole()) {
    throw Rejection(fmt::format("The maximum is from 0.01 to {}, to two places.", most));
  }
  return maximum;
}

template <class Read>
auto read_if_given(const Arguments& arguments, const std::string& option, Read reader) {
  return arguments.has(option) ? std::optional(arguments.read(option, reader)) : std::nullopt;
}

Number total_points(const Assignment& assignment) {
  return std::accumulate(assignment.rules.begin(), assignment.rules.end(), Number(),
                         [](const Number& sum, const Rule& rule) { return sum + rule.points; });
}

}  // namespace

Status class_command(Homework homework, const Arguments& arguments, Streams& streams) {
  // All the input is read first, so that a mistake in it shows before any grading.
  check_class_options(arguments);
  const std::size_t jobs = read_jobs(arguments);
  const JudgeOptions options = read_judge_options(arguments);
  use_rubric(homework, arguments, streams);
  const Paths hidden = private_paths(homework, arguments);
  const Download download = read_download(arguments.operands.front(), hidden,
                                          read_if_given(arguments, "layout", read_layout));
  std::optional<Roster> roster;
  std::optional<Gradebook> gradebook;
  if (arguments.has("roster")) {
    const std::string& path = arguments.options.at("roster");
    roster = read_roster(read_file(path), path, download);
    gradebook.emplace(*roster, read_if_given(arguments, "column", composed),
                      total_points(homework.whole),
                      read_if_given(arguments, "out-of", read_maximum));
  }
  Course course{homework,
                download,
                roster,
                gradebook,
                list_students(download, roster),
                {},
                arguments.has("partial"),
                arguments.has("review")};

  OutputFolder folder(arguments.options.at("out"), homework.whole.name);
  const std::filesystem::path overrides = folder.file("overrides.csv");
  const bool has_overrides = exists(symlink_status(overrides));
  if (has_overrides) {
    LineReader file = streams.open(overrides);
    course.overrides = read_overrides(file, homework.whole, IdIndex(course.students));
  }
  DecisionFile decisions(folder.file("decisions.csv"), streams);
  folder.check_replaceable(result_files(course));
  folder.save_ledger();
  if (!has_overrides) {
    replace_file(overrides, overrides_header);
  }

  warn_of_weak_confinement(streams);
  ClassGrader grader(homework, download, folder, options, hidden);
  std::vector<std::size_t> works(download.works.size());
  std::iota(works.begin(), works.end(), 0);
  grader.grade(works, jobs, streams);
  return write_results(course, grader, folder, decisions, streams);
}

}  // namespace aliquot::proctor
