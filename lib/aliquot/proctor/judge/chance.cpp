#include "aliquot/proctor/judge/chance.hpp"

namespace aliquot::proctor {
namespace {

constexpr int repeats = 6;

bool varies(Program& program, const Answers& answers) {
  for (int attempt = 1; attempt <= repeats; ++attempt) {
    if (program.run(answers, attempt).out != program.run(answers).out) {
      return true;
    }
  }
  return false;
}

/// Whether the rule fails on the same case each time that it is judged from new runs.
bool persists(const Rule& rule, Exam& exam, const Answers& answers) {
  for (int i = 0; i < repeats; ++i) {
    exam.program.forget();
    const Finding again = rule.judge(exam);
    if (again.verdict != Verdict::fail || !again.run || again.run->answers != answers) {
      return false;
    }
  }
  return true;
}

}  // namespace

Finding judge_despite_chance(const Rule& rule, Exam& exam) {
  Finding finding = rule.judge(exam);
  if (finding.verdict != Verdict::fail || rule.chance == Chance::no_excuse || !finding.run ||
      finding.run->was_killed() || !varies(exam.program, finding.run->answers) ||
      (rule.chance == Chance::judge_again && persists(rule, exam, finding.run->answers))) {
    return finding;
  }
  finding.verdict = Verdict::review;
  finding.message = "prints something else each time, too much so for proctor to settle this";
  return finding;
}

}  // namespace aliquot::proctor
