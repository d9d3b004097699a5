#include "aliquot/proctor/options.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "aliquot/play/answers.hpp"
#include "aliquot/proctor/queue.hpp"
#include "aliquot/proctor/run/confinement.hpp"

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

std::size_t read_job_count(std::string_view text) {
  constexpr std::int64_t most = 1024;
  const std::int64_t jobs = read_whole(text).to_int64().value_or(0);
  if (jobs < 1 || jobs > most) {
    throw Rejection(fmt::format("The number of jobs is from 1 to {}.", most));
  }
  return static_cast<std::size_t>(jobs);
}

GivenAnswer read_reply(const std::string& text) {
  const std::size_t equals = text.rfind('=');
  const std::string_view fault = equals == std::string::npos || equals == 0
                                     ? "a reply is TEXT=ANSWER, as in part=1"
                                     : fault_in_answer(text.substr(equals + 1));
  if (!fault.empty()) {
    throw Error(fmt::format("--reply {}: {}", quote(text), fault));
  }
  return {text.substr(0, equals), text.substr(equals + 1)};
}

}  // namespace

JudgeOptions read_judge_options(const Arguments& arguments) {
  JudgeOptions options{arguments.read_if_given("timeout", read_timeout).value_or(default_timeout)};
  constexpr std::size_t most_side_by_side = 4;
  options.side_by_side = arguments.has("jobs") ? 1 : std::min(default_jobs(), most_side_by_side);
  if (arguments.has("reply")) {
    std::ranges::transform(arguments.lists.at("reply"), std::back_inserter(options.replies),
                           read_reply);
  }
  return options;
}

std::size_t read_jobs(const Arguments& arguments) {
  return arguments.read_if_given("jobs", read_job_count).value_or(default_jobs());
}

void use_rubric(Homework& homework, const Arguments& arguments, Streams& streams) {
  if (!arguments.has("rubric")) {
    return;
  }
  LineReader rubric = streams.open(arguments.options.at("rubric"));
  if (const auto left_out = apply_rubric(read_rubric(rubric), homework); !left_out.empty()) {
    streams.warn(rubric.name(),
                 fmt::format("these rules keep their usual points: {}", fmt::join(left_out, " ")));
  }
}

Paths private_paths(const Homework& homework, const Arguments& arguments) {
  Paths paths(arguments.own_operands().begin(), arguments.own_operands().end());
  paths.emplace_back(homework.whole.name);
  for (const char* option : {"rubric", "roster", "out"}) {
    if (arguments.has(option)) {
      paths.emplace_back(arguments.options.at(option));
    }
  }
  return paths;
}

void warn_of_weak_confinement(Streams& streams) {
  if (const std::string warning = confinement_warning(); !warning.empty()) {
    streams.warn("", warning);
  }
}

}  // namespace aliquot::proctor
