#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "aliquot/io/quoting.hpp"
#include "aliquot/io/text.hpp"
#include "aliquot/proctor/report/report.hpp"

namespace aliquot::proctor {
namespace {

/// The verdict's name, padded to `width`.
std::string painted(Verdict verdict, bool colour, std::size_t width = 0) {
  constexpr std::array codes{32, 33, 35, 31};  // green, yellow, magenta, red
  const std::string_view name = name_of(verdict);
  const std::string padding(width - std::min(width, name.size()), ' ');
  return (colour ? fmt::format("\x1b[{}m{}\x1b[0m", codes[static_cast<std::size_t>(verdict)], name)
                 : std::string(name)) +
         padding;
}

template <class Rules>
std::size_t rule_width(const Rules& rules) {
  std::size_t width = 12;
  for (const auto& rule : rules) {
    width = std::max(width, rule.id.size());
  }
  return width;
}

/// The message of the first crash that cost points, or nothing.
std::string first_crash(const Grade& grade) {
  const auto crashed = std::ranges::find_if(grade.marks, [](const Mark& mark) {
    return mark.score < mark.max_score && !mark.finding.evidence.crash.empty();
  });
  return crashed == grade.marks.end() ? "" : crashed->finding.evidence.crash;
}

/// Wording that carries no points is worth a remark at most.
Grade without_free_wording(Grade grade) {
  std::erase_if(grade.marks, [&](const Mark& mark) {
    const bool is_free = mark.id == wording_rule && mark.max_score.sign() == 0;
    if (is_free && mark.finding.verdict == Verdict::fail && grade.why_not_run.empty()) {
      grade.remarks.emplace_back("Its wording is not the model's, which costs no points.");
    }
    return is_free;
  });
  return grade;
}

std::string describe_rules(const Grade& grade, bool colour) {
  const std::string crash = first_crash(grade);
  std::string table =
      crash.empty() ? "" : "The program crashed:\n" + labelled("message", crash) + '\n';
  std::string games;
  for (const Mark& mark : grade.marks) {
    const Finding& finding = mark.finding;
    const bool has_game = !finding.evidence.screen.empty();
    table += trim_back(
        fmt::format("{}  {:<{}} {:>5}  {}", painted(finding.verdict, colour, 7), mark.id,
                    rule_width(grade.marks), fraction(mark.score, mark.max_score),
                    has_game || finding.message.empty() ? mark.description : finding.message));
    table += '\n';
    if (has_game) {
      Evidence evidence = finding.evidence;
      evidence.crash = evidence.crash == crash && !crash.empty() ? "as above" : evidence.crash;
      games += fmt::format("\n{} {}: {}\n{}", painted(finding.verdict, colour), mark.id,
                           finding.message, explain(evidence));
    }
  }
  return table + games;
}

}  // namespace

std::string student_report(std::string_view title, const Grade& grade, bool colour) {
  const Grade shown = without_free_wording(grade);
  std::string text;
  if (!shown.why_not_run.empty()) {
    text = shown.why_not_run + '\n' + labelled("message", shown.error_output);
  }
  if (!std::ranges::all_of(shown.marks, [&](const Mark& mark) {
        return mark.finding.is_untried(shown.why_not_run);
      })) {
    text += (text.empty() ? "" : "\n") + describe_rules(shown, colour);
  }
  if (!shown.remarks.empty()) {
    text += fmt::format("\n{}\n", fmt::join(shown.remarks, "\n"));
  }
  if (!shown.doubt.empty()) {
    text += "\nThis mark needs review: " + shown.doubt + ".\n";
  }
  return fmt::format("{}\n{}: {}, {}\n", text, printable(title),
                     fraction(shown.score(), shown.max_score()), painted(shown.verdict(), colour));
}

ClassTable::ClassTable(const Assignment& assignment, std::span<const std::string> submissions,
                       bool colour)
    : rules_(assignment.rules), colour_(colour), tallies_(rules_.size()) {
  constexpr std::size_t widest = 40;
  for (const std::string& submission : submissions) {
    width_ = std::max(width_, std::min(printable(submission).size(), widest));
  }
}

std::string ClassTable::add_row(const Grade& grade) {
  for (std::size_t i = 0; i < grade.marks.size(); ++i) {
    ++tallies_[i][static_cast<std::size_t>(grade.marks[i].finding.verdict)];
  }
  const std::string why = summary(grade);
  return fmt::format("{:<{}}  {:>7}  {}{}\n", printable(grade.submission), width_,
                     fraction(grade.score(), grade.max_score()),
                     painted(grade.verdict(), colour_, why.empty() ? 0 : 8), why) +
         labelled("message", grade.error_output.substr(0, grade.error_output.find('\n', 160)));
}

std::string ClassTable::tallies() const {
  constexpr std::string_view row = "{:<{}} {:>5} {:>7} {:>7} {:>5}\n";
  const std::size_t width = rule_width(rules_);
  std::string text = '\n' + fmt::format(row, "rule", width, "pass", "review", "blocked", "fail");
  for (std::size_t i = 0; i < rules_.size(); ++i) {
    const auto [pass, review, blocked, fail] = tallies_[i];
    text += fmt::format(row, rules_[i].id, width, pass, review, blocked, fail);
  }
  return text;
}

}  // namespace aliquot::proctor
