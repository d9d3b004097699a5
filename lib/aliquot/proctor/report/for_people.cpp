#include <algorithm>
#include <array>
#include <cstddef>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "aliquot/io/quoting.hpp"
#include "aliquot/io/text.hpp"
#include "aliquot/proctor/report/explanation.hpp"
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

std::size_t rule_width(const Assignment& assignment) {
  std::size_t width = 12;
  for (const Rule& rule : assignment.rules) {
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

class StudentReport final : public Report {
 public:
  StudentReport(const ReportContext& context, bool colour) : context_(context), colour_(colour) {}

  void add(const Grade& whole) override {
    Writer& out = context_.out;
    const Grade grade = without_free_wording(whole);
    const bool was_tried = !std::ranges::all_of(
        grade.marks, [&](const Mark& mark) { return is_untried(grade, mark); });
    if (!grade.why_not_run.empty()) {
      out << grade.why_not_run << '\n'
          << labelled("message", grade.error_output) << (was_tried ? "\n" : "");
    }
    if (was_tried) {
      write_rules(grade);
    }
    if (!grade.remarks.empty()) {
      out << fmt::format("\n{}\n", fmt::join(grade.remarks, "\n"));
    }
    if (!grade.doubt.empty()) {
      out << "\nThis mark needs review: " << grade.doubt << ".\n";
    }
    out << fmt::format("\n{}: {}, {}\n", printable(context_.assignment.name),
                       fraction(grade.score(), grade.max_score()),
                       painted(grade.verdict(), colour_));
  }

 private:
  void write_rules(const Grade& grade) {
    Writer& out = context_.out;
    const std::string crash = first_crash(grade);
    if (!crash.empty()) {
      out << "The program crashed:\n" << labelled("message", crash) << '\n';
    }
    for (const Mark& mark : grade.marks) {
      const Finding& finding = mark.finding;
      const bool is_explained_below = !finding.evidence.screen.empty();
      const std::string line = fmt::format(
          "{}  {:<{}} {:>5}  {}", painted(finding.verdict, colour_, 7), mark.id,
          rule_width(context_.assignment), fraction(mark.score, mark.max_score),
          is_explained_below || finding.message.empty() ? mark.description : finding.message);
      out << trim_back(line) << '\n';
    }
    for (const Mark& mark : grade.marks) {
      if (Evidence evidence = mark.finding.evidence; !evidence.screen.empty()) {
        evidence.crash = evidence.crash == crash && !crash.empty() ? "as above" : evidence.crash;
        out << fmt::format("\n{} {}: {}\n", painted(mark.finding.verdict, colour_), mark.id,
                           mark.finding.message)
            << explain(evidence);
      }
    }
  }

  const ReportContext& context_;
  bool colour_;
};

class ClassReport final : public Report {
 public:
  ClassReport(const ReportContext& context, bool colour)
      : context_(context), colour_(colour), tallies_(context.assignment.rules.size()) {
    constexpr std::size_t widest = 40;
    for (const std::string& folder : context.submissions) {
      width_ = std::max(width_, std::min(printable(folder).size(), widest));
    }
  }

  void add(const Grade& grade) override {
    const std::string why = summary(grade);
    context_.out << fmt::format("{:<{}}  {:>7}  {}{}\n", printable(grade.submission), width_,
                                fraction(grade.score(), grade.max_score()),
                                painted(grade.verdict(), colour_, why.empty() ? 0 : 8), why);
    context_.out << labelled("message",
                             grade.error_output.substr(0, grade.error_output.find('\n', 160)));
    for (std::size_t i = 0; i < grade.marks.size(); ++i) {
      ++tallies_[i][static_cast<std::size_t>(grade.marks[i].finding.verdict)];
    }
  }

  void finish() override {
    constexpr std::string_view row = "{:<{}} {:>5} {:>7} {:>7} {:>5}\n";
    const std::size_t width = rule_width(context_.assignment);
    context_.out << '\n' << fmt::format(row, "rule", width, "pass", "review", "blocked", "fail");
    for (std::size_t i = 0; i < tallies_.size(); ++i) {
      const auto& tally = tallies_[i];
      context_.out << fmt::format(row, context_.assignment.rules[i].id, width, tally[0], tally[1],
                                  tally[2], tally[3]);
    }
  }

 private:
  const ReportContext& context_;
  bool colour_;
  std::size_t width_ = 0;
  std::vector<std::array<int, 4>> tallies_;  ///< for each rule, by verdict
};

}  // namespace

std::unique_ptr<Report> student_report(const ReportContext& context, bool colour) {
  return std::make_unique<StudentReport>(context, colour);
}

std::unique_ptr<Report> class_report(const ReportContext& context, bool colour) {
  return std::make_unique<ClassReport>(context, colour);
}

bool is_untried(const Grade& grade, const Mark& mark) {
  const Finding& finding = mark.finding;
  return finding.verdict == Verdict::fail && !finding.message.empty() &&
         grade.why_not_run.find(finding.message) != std::string::npos;
}

std::string fraction(const Number& score, const Number& most) {
  return score.to_string() + '/' + most.to_string();
}

std::string summary(const Grade& grade) {
  std::string text = grade.why_not_run;
  for (const Verdict verdict : {Verdict::fail, Verdict::blocked, Verdict::review}) {
    std::vector<std::string_view> ids = grade.rules_with(verdict);
    std::erase_if(ids, [&](std::string_view id) {
      return is_untried(grade, *std::ranges::find(grade.marks, id, &Mark::id));
    });
    if (!ids.empty()) {
      // The worst kind goes unnamed, since the grade's own verdict names it.
      text += text.empty() && verdict == grade.verdict()
                  ? ""
                  : fmt::format("{}{}: ", text.empty() ? "" : "; ", name_of(verdict));
      text += fmt::format("{}", fmt::join(ids, " "));
    }
  }
  if (grade.needs_review()) {
    text += fmt::format("{}needs review{}{}", text.empty() ? "" : "; ",
                        grade.doubt.empty() ? "" : ": ", grade.doubt);
  }
  return text;
}

}  // namespace aliquot::proctor
