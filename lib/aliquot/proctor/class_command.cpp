#include <numeric>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "aliquot/io/text.hpp"
#include "aliquot/play/answers.hpp"
#include "aliquot/proctor/class/results.hpp"
#include "aliquot/proctor/command.hpp"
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
  if (std::error_code missing; fs::equivalent(out, arguments.operands[0], missing)) {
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
  Course course{.homework = homework,
                .download = read_download(arguments.operands.front(), hidden,
                                          arguments.read_if_given("layout", read_layout)),
                .partial = arguments.has("partial"),
                .reviews = arguments.has("review")};
  if (arguments.has("roster")) {
    const std::string& path = arguments.options.at("roster");
    course.roster = read_roster(read_file(path), path, course.download);
    course.gradebook.emplace(*course.roster, arguments.read_if_given("column", composed),
                             total_points(homework.whole),
                             arguments.read_if_given("out-of", read_maximum));
  }
  course.students = list_students(course.download, course.roster);

  OutputFolder folder(arguments.options.at("out"), homework.whole.name);
  const fs::path overrides = folder.file("overrides.csv");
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
  const auto works =
      grade_works(homework, course.download.works, folder, options, hidden, jobs, streams);
  return write_results(course, works, folder, decisions, streams);
}

}  // namespace aliquot::proctor
