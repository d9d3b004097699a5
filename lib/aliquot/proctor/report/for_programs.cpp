#include "aliquot/io/json.hpp"
#include "aliquot/io/quoting.hpp"
#include "aliquot/io/text.hpp"
#include "aliquot/proctor/report/explanation.hpp"
#include "aliquot/proctor/report/report.hpp"

namespace aliquot::proctor {
namespace {

class JsonReport final : public Report {
 public:
  explicit JsonReport(const Sitting& sitting) : sitting_(sitting) {}

  void add(const Grade& grade) override {
    JsonObject record(sitting_.out);
    record.string("type", "grade");
    record.string("game", sitting_.paper.game);
    record.string("submission", grade.submission);
    write_result(record, grade.verdict(), grade.score(), grade.max_score());
    if (!grade.obstacle.empty()) {
      record.string("message", with_details(grade, grade.obstacle));
    }
    if (!sitting_.paper.remark.empty()) {
      record.string("remark", sitting_.paper.remark);
    }
    record.array("rules", grade.marks,
                 [&](Writer& out, const Mark& mark) { write_mark(out, grade, mark); });
    record.close() << '\n';
  }

 private:
  static std::string with_details(const Grade& grade, const std::string& message) {
    return grade.details.empty() ? message : message + '\n' + grade.details;
  }

  // A rubric's points are short decimals, so they can be JSON numbers.
  static void write_result(JsonObject& record, Verdict verdict, const Number& score,
                           const Number& most) {
    record.string("verdict", name_of(verdict));
    record.key("score") << score.to_string();
    record.key("max_score") << most.to_string();
  }

  void write_mark(Writer& out, const Grade& grade, const Mark& mark) const {
    const Finding& finding = mark.finding;
    JsonObject record(out);
    record.string("id", mark.rule->id);
    write_result(record, finding.verdict, mark.score(), mark.rule->points);
    record.string("message",
                  with_details(grade, finding.message.empty() ? std::string(mark.rule->checks)
                                                              : finding.message));
    record.array("answers", finding.run ? finding.run->answers : Answers{}, write_json_string);
    record.string("explanation", explain(finding, {sitting_.recipe.command, grade.submission}));
    record.close();
  }

  const Sitting& sitting_;
};

/// A cell that a spreadsheet shows as text: an apostrophe goes before what could start a formula.
std::string csv_text(std::string_view text) {
  std::string cell = printable(text);
  if (trim(cell).find_first_of("=+-@") == 0) {
    cell.insert(0, 1, '\'');
  }
  if (cell.find_first_of(",;\"") == std::string::npos) {
    return cell;
  }
  std::string quoted = "\"";
  for (const char c : cell) {
    quoted.append(c == '"' ? 2 : 1, c);
  }
  return quoted + '"';
}

class CsvReport final : public Report {
 public:
  explicit CsvReport(const Sitting& sitting) : sitting_(sitting) {}

  void add(const Grade& grade) override {
    Writer& out = sitting_.out;
    // Not sooner, so that trouble before the first grade leaves the output empty.
    if (!std::exchange(has_header_, true)) {
      out << "submission,score,max_score,verdict";
      for (const Rule& rule : sitting_.paper.rules) {
        // A gradebook that reads columns by name must not take a rule's for the total's.
        out << (rule.id == "score" || rule.id == "verdict" ? ",rule-" : ",") << rule.id;
      }
      out << ",note\n";
    }
    out << csv_text(grade.submission) << ',' << grade.score().to_string() << ','
        << grade.max_score().to_string() << ',' << name_of(grade.verdict());
    for (const Mark& mark : grade.marks) {
      out << ',' << mark.score().to_string();
    }
    out << ',' << csv_text(summary(grade)) << '\n';
  }

 private:
  const Sitting& sitting_;
  bool has_header_ = false;
};

}  // namespace

std::unique_ptr<Report> json_report(const Sitting& sitting) {
  return std::make_unique<JsonReport>(sitting);
}

std::unique_ptr<Report> csv_report(const Sitting& sitting) {
  return std::make_unique<CsvReport>(sitting);
}

}  // namespace aliquot::proctor
