#include "aliquot/proctor/grade.hpp"

#include <algorithm>
#include <utility>

#include "aliquot/proctor/judge/chance.hpp"

namespace aliquot::proctor {
namespace {

Duration build_limit(Duration timeout) {
  return std::max<Duration>(std::chrono::minutes(1), 12 * timeout);
}

Grade zero(const Paper& paper, const std::string& folder, const std::string& obstacle) {
  Grade grade{folder, {}, obstacle};
  for (const Rule& rule : paper.rules) {
    grade.marks.push_back({&rule, {Verdict::fail, obstacle}});
  }
  return grade;
}

}  // namespace

Number Grade::score() const {
  Number total;
  for (const Mark& mark : marks) {
    total = total + mark.score();
  }
  return total;
}

Number Grade::max_score() const {
  Number total;
  for (const Mark& mark : marks) {
    total = total + mark.rule->points;
  }
  return total;
}

Verdict Grade::verdict() const {
  if (score() < max_score()) {
    return Verdict::fail;
  }
  return rules_with(Verdict::review).empty() ? Verdict::pass : Verdict::review;
}

std::vector<std::string_view> Grade::rules_with(Verdict verdict) const {
  std::vector<std::string_view> ids;
  for (const Mark& mark : marks) {
    if (mark.finding.verdict == verdict && mark.rule->points.sign() > 0) {
      ids.push_back(mark.rule->id);
    }
  }
  return ids;
}

std::vector<Mark> sit(const Paper& paper, Program& program) {
  program.slow_down_if_better(paper.cases.front().answers);
  Exam exam{paper, program};
  std::vector<Mark> marks;
  for (const Rule& rule : paper.rules) {
    Finding finding = judge_despite_chance(rule, exam);
    // A program may lose its input only in a later round, or after a bad answer.
    if (finding.verdict == Verdict::fail && finding.run && !finding.run->is_clean() &&
        finding.run->end != Run::End::timed_out &&
        program.slow_down_if_better(finding.run->answers)) {
      finding = judge_despite_chance(rule, exam);
    }
    if (finding.verdict == Verdict::fail && !rule.needs.empty() &&
        std::ranges::all_of(rule.needs, [&](std::string_view id) { return exam.has_lost(id); })) {
      finding = blocked_by(rule.needs.front());
    }
    if (!finding.keeps_points()) {
      exam.lost.push_back(rule.id);
    }
    marks.push_back({&rule, std::move(finding)});
  }
  return marks;
}

Grade grade(const Paper& paper, const Recipe& recipe, const std::string& folder,
            Supervisor& supervisor) {
  try {
    if (recipe.build) {
      const Run build = run_process(supervisor, {{"/bin/sh", "-c", *recipe.build}, folder}, {},
                                    Pace::all_at_once, build_limit(recipe.timeout));
      if (!build.is_clean()) {
        Grade failed = zero(paper, folder, "the build " + build.ending());
        failed.details = excerpt(build.err.empty() ? build.out : build.err);
        return failed;
      }
    }
    const Command command{recipe.command, folder};
    const auto runner = [&](const Answers& answers, Pace pace, Duration limit) {
      return run_process(supervisor, command, answers, pace, limit);
    };
    Program program(runner, recipe.timeout);
    return {folder, sit(paper, program)};
  } catch (const CannotStart& error) {
    Grade failed = zero(paper, folder, error.what());
    failed.started = false;
    return failed;
  }
}

}  // namespace aliquot::proctor
