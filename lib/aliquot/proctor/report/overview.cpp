#include "aliquot/proctor/report/overview.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "aliquot/proctor/report/report.hpp"

namespace aliquot::proctor {
namespace {

// One reply often raises the same question in every rule, so only the first is quoted.
std::string reason_for_review(const Grade& grade) {
  std::vector<std::string> reasons{grade.why_not_run, grade.doubt};
  std::vector<std::string_view> more;
  for (const Mark& mark : grade.marks) {
    if (mark.finding.verdict == Verdict::review && mark.max_score.sign() > 0) {
      if (reasons.size() == 2) {
        reasons.push_back(mark.id + ": " + mark.finding.message);
      } else {
        more.push_back(mark.id);
      }
    }
  }
  reasons.push_back(more.empty() ? "" : fmt::format("also {}", fmt::join(more, ", ")));
  std::erase(reasons, "");
  return fmt::format("{}", fmt::join(reasons, "; "));
}

}  // namespace

void Overview::add(const Grade& grade) {
  if (grade.needs_review()) {
    concerns.push_back({scores.size(), grade.submission, grade.name,
                        fraction(grade.score(), grade.max_score()), reason_for_review(grade)});
  }
  scores.push_back(grade.score());
  max_score = grade.max_score();
  not_run += grade.why_not_run.empty() ? 0U : 1U;
  for (const Mark& mark : grade.marks) {
    if (mark.finding.verdict == Verdict::fail && mark.max_score.sign() > 0 &&
        !mark.finding.is_untried(grade.why_not_run)) {
      mistakes[mark.id].description = mark.description;
      ++mistakes[mark.id].students;
    }
  }
}

std::string Overview::headline() const {
  if (scores.empty()) {
    return count_of_students(0);
  }
  std::vector<Number> sorted = scores;
  std::sort(sorted.begin(), sorted.end());
  const Number median = (sorted[sorted.size() / 2] + sorted[(sorted.size() - 1) / 2]) / Number(2);
  const Number sum = std::accumulate(sorted.begin(), sorted.end(), Number());
  return fmt::format("{}; mean {:.1f}, median {}, of {}", count_of_students(sorted.size()),
                     std::stod(sum.to_string()) / static_cast<double>(sorted.size()),
                     median.to_string(), max_score.to_string());
}

std::string count_of_students(std::size_t count) {
  return fmt::format("{} student{}", count, count == 1 ? "" : "s");
}

}  // namespace aliquot::proctor
