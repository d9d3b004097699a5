#include "aliquot/proctor/judge/grade.hpp"

#include <array>
#include <cstddef>

namespace aliquot::proctor {

std::string_view name_of(Verdict verdict) {
  constexpr std::array<std::string_view, 4> names{"pass", "review", "blocked", "fail"};
  return names[static_cast<std::size_t>(verdict)];
}

Number Grade::score() const {
  Number sum;
  for (const Mark& mark : marks) {
    sum = sum + mark.score;
  }
  return total.value_or(sum);
}

Number Grade::max_score() const {
  Number sum;
  for (const Mark& mark : marks) {
    sum = sum + mark.max_score;
  }
  return sum;
}

Verdict Grade::verdict() const {
  if (score() < max_score()) {
    return Verdict::fail;
  }
  return rules_with(Verdict::review).empty() ? Verdict::pass : Verdict::review;
}

bool Grade::needs_review() const { return !doubt.empty() || !rules_with(Verdict::review).empty(); }

std::vector<std::string_view> Grade::rules_with(Verdict verdict) const {
  std::vector<std::string_view> ids;
  for (const Mark& mark : marks) {
    if (mark.finding.verdict == verdict && mark.max_score.sign() > 0) {
      ids.push_back(mark.id);
    }
  }
  return ids;
}

void set_command(Assessment& assessment, const std::string& command) {
  for (Finding& finding : assessment.findings) {
    finding.evidence.command = command;
    for (ReviewQuestion& question : finding.questions) {
      question.evidence.command = command;
    }
  }
}

Grade without_hidden(Grade grade) {
  for (Mark& mark : grade.marks) {
    if (mark.is_hidden && !mark.finding.is_untried(grade.why_not_run)) {
      mark.finding = {mark.finding.verdict};
    }
  }
  return grade;
}

}  // namespace aliquot::proctor
