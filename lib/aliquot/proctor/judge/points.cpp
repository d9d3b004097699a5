#include "aliquot/proctor/judge/points.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "aliquot/proctor/judge/evidence.hpp"
#include "aliquot/proctor/judge/questions.hpp"

namespace aliquot::proctor {
namespace {

// A rule that builds on one that has failed for certain says nothing by failing too.
void relate_rules(const std::vector<Rule>& rules, std::vector<Finding>& findings,
                  const std::string& why_not_run) {
  const std::vector<Finding> before = findings;
  const auto is_lost = [&](const std::string& id) {
    const auto rule = std::ranges::find(rules, id, &Rule::id);
    return rule != rules.end() &&
           !before[static_cast<std::size_t>(rule - rules.begin())].keeps_points() &&
           !before[static_cast<std::size_t>(rule - rules.begin())].rests_on_questions;
  };
  for (std::size_t i = 0; i < rules.size(); ++i) {
    if (findings[i].verdict == Verdict::fail && !findings[i].is_untried(why_not_run) &&
        is_lost(rules[i].needs)) {
      findings[i] = blocked_until(rules[i].needs + " passes");
    }
  }
}

/// In hundredths of a point, rounded down, so that a failed rule never earns them all.
Number share_of(const Number& points, const Finding& finding) {
  const std::int64_t millionths = (points * Number(1'000'000)).to_int64().value_or(0);
  const int earned = std::clamp(finding.results_earned, 0, finding.results_possible - 1);
  return {millionths * earned / finding.results_possible / 10'000, 100};
}

}  // namespace

Assessment not_run(const Assignment& assignment, std::string why_not_run,
                   std::string error_output) {
  std::vector<Finding> findings(assignment.rules.size(), {Verdict::fail, why_not_run});
  return {std::move(findings), std::move(why_not_run), std::move(error_output),
          "it did not run here, but may have run for its student"};
}

Grade award_points(const Assignment& assignment, Assessment assessment, const Scoring& scoring) {
  for (Finding& finding : assessment.findings) {
    apply_decisions(finding, scoring.decisions);
  }
  Grade grade{"",
              {},
              std::move(assessment.why_not_run),
              std::move(assessment.error_output),
              std::move(assessment.doubt),
              std::move(assessment.remarks)};
  relate_rules(assignment.rules, assessment.findings, grade.why_not_run);
  std::vector<std::string_view> unproven;
  for (std::size_t i = 0; i < assignment.rules.size(); ++i) {
    const Rule& rule = assignment.rules[i];
    Finding& finding = assessment.findings[i];
    const bool gets_partial_credit = scoring.is_partial && finding.verdict == Verdict::fail &&
                                     finding.results_possible > 0 && rule.id != again_rule;
    if (rule.points.sign() == 0 || !(finding.rests_on_questions || gets_partial_credit)) {
      finding.questions.clear();
    } else if (!finding.keeps_points() &&
               (finding.rests_on_questions || !finding.questions.empty())) {
      unproven.push_back(rule.id);
    }
    const Number score = finding.keeps_points() ? rule.points
                         : gets_partial_credit  ? share_of(rule.points, finding)
                                                : Number();
    grade.marks.push_back(
        {rule.id, rule.description, score, rule.points, std::move(finding), rule.is_hidden});
  }
  if (!unproven.empty() && grade.doubt.empty()) {
    grade.doubt = fmt::format("the points lost in {} are not proven", fmt::join(unproven, ", "));
  }
  return grade;
}

}  // namespace aliquot::proctor
