#include <algorithm>
#include <array>
#include <cstddef>
#include <vector>

#include <fmt/format.h>

#include "aliquot/io/quoting.hpp"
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

std::string fraction(const Number& score, const Number& most) {
  return score.to_string() + '/' + most.to_string();
}

void write_remark(const Sitting& sitting) {
  if (!sitting.paper.remark.empty()) {
    sitting.out << '\n' << sitting.paper.remark << '\n';
  }
}

class StudentReport final : public Report {
 public:
  StudentReport(const Sitting& sitting, bool colour) : sitting_(sitting), colour_(colour) {}

  void add(const Grade& grade) override {
    Writer& out = sitting_.out;
    if (grade.obstacle.empty()) {
      write_rules(grade);
    } else {
      out << grade.obstacle << '\n' << labelled("message", grade.details);
    }
    write_remark(sitting_);
    out << fmt::format("\n{}: {}, {}\n", sitting_.paper.game,
                       fraction(grade.score(), grade.max_score()),
                       painted(grade.verdict(), colour_));
  }

 private:
  void write_rules(const Grade& grade) {
    for (const Mark& mark : grade.marks) {
      const Finding& finding = mark.finding;
      sitting_.out << fmt::format(
          "{}  {:<12} {:>5}  {}\n", painted(finding.verdict, colour_, 7), mark.rule->id,
          fraction(mark.score(), mark.rule->points),
          finding.run || finding.message.empty() ? mark.rule->checks : finding.message);
    }
    for (const Mark& mark : grade.marks) {
      if (mark.finding.run) {
        sitting_.out << fmt::format("\n{} {}: {}\n", painted(mark.finding.verdict, colour_),
                                    mark.rule->id, mark.finding.message)
                     << explain(mark.finding, {sitting_.recipe.command, grade.submission});
      }
    }
  }

  const Sitting& sitting_;
  bool colour_;
};

class ClassReport final : public Report {
 public:
  ClassReport(const Sitting& sitting, bool colour)
      : sitting_(sitting), colour_(colour), tallies_(sitting.paper.rules.size()) {
    constexpr std::size_t widest = 40;
    for (const std::string& folder : sitting.folders) {
      width_ = std::max(width_, std::min(printable(folder).size(), widest));
    }
  }

  void add(const Grade& grade) override {
    const std::string why = summary(grade);
    sitting_.out << fmt::format("{:<{}}  {:>7}  {}{}\n", printable(grade.submission), width_,
                                fraction(grade.score(), grade.max_score()),
                                painted(grade.verdict(), colour_, why.empty() ? 0 : 8), why);
    sitting_.out << labelled("message", grade.details.substr(0, grade.details.find('\n', 160)));
    for (std::size_t i = 0; i < grade.marks.size(); ++i) {
      ++tallies_[i][static_cast<std::size_t>(grade.marks[i].finding.verdict)];
    }
  }

  void finish() override {
    constexpr std::string_view row = "{:<12} {:>5} {:>7} {:>7} {:>5}\n";
    sitting_.out << '\n' << fmt::format(row, "rule", "pass", "review", "blocked", "fail");
    for (std::size_t i = 0; i < tallies_.size(); ++i) {
      const auto& tally = tallies_[i];
      sitting_.out << fmt::format(row, sitting_.paper.rules[i].id, tally[0], tally[1], tally[2],
                                  tally[3]);
    }
    write_remark(sitting_);
  }

 private:
  const Sitting& sitting_;
  bool colour_;
  std::size_t width_ = 0;
  std::vector<std::array<int, 4>> tallies_;  ///< for each rule, by verdict
};

}  // namespace

std::unique_ptr<Report> student_report(const Sitting& sitting, bool colour) {
  return std::make_unique<StudentReport>(sitting, colour);
}

std::unique_ptr<Report> class_report(const Sitting& sitting, bool colour) {
  return std::make_unique<ClassReport>(sitting, colour);
}

std::string summary(const Grade& grade) {
  if (!grade.obstacle.empty()) {
    return grade.obstacle;
  }
  std::string text;
  for (const Verdict verdict : {Verdict::fail, Verdict::blocked, Verdict::review}) {
    if (const auto ids = grade.rules_with(verdict); !ids.empty()) {
      // The worst kind goes unnamed, since the grade's own verdict names it.
      text += text.empty() && verdict == grade.verdict()
                  ? ""
                  : fmt::format("{}{}: ", text.empty() ? "" : "; ", name_of(verdict));
      text += fmt::format("{}", fmt::join(ids, " "));
    }
  }
  return text;
}

}  // namespace aliquot::proctor
