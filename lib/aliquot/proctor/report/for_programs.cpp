#include <algorithm>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "aliquot/io/json.hpp"
#include "aliquot/io/quoting.hpp"
#include "aliquot/proctor/report/explanation.hpp"
#include "aliquot/proctor/report/report.hpp"

namespace aliquot::proctor {
namespace {

class JsonReport final : public Report {
 public:
  explicit JsonReport(const ReportContext& context) : context_(context) {}

  void add(const Grade& grade) override {
    JsonObject record(context_.out);
    record.string("type", "grade");
    record.string("game", context_.assignment.name);
    record.string("submission", grade.submission);
    if (context_.has_names) {
      record.string("name", grade.name);
      record.boolean("late", grade.is_late);
    }
    write_result(record, grade.verdict(), grade.score(), grade.max_score());
    if (!grade.why_not_run.empty()) {
      record.string("message", with_error_output(grade, grade.why_not_run));
    }
    record.boolean("needs_review", grade.needs_review());
    if (!grade.doubt.empty()) {
      record.string("doubt", grade.doubt);
    }
    if (!grade.remarks.empty()) {
      record.string("remark", fmt::format("{}", fmt::join(grade.remarks, "\n")));
    }
    record.array("rules", grade.marks,
                 [&](Writer& out, const Mark& mark) { write_mark(out, grade, mark); });
    record.close() << '\n';
  }

 private:
  static std::string with_error_output(const Grade& grade, const std::string& message) {
    return grade.error_output.empty() ? message : message + '\n' + grade.error_output;
  }

  // A rubric's points are short decimals, so they can be JSON numbers.
  static void write_result(JsonObject& record, Verdict verdict, const Number& score,
                           const Number& most) {
    record.string("verdict", name_of(verdict));
    record.key("score") << score.to_string();
    record.key("max_score") << most.to_string();
  }

  static void write_mark(Writer& out, const Grade& grade, const Mark& mark) {
    const Finding& finding = mark.finding;
    JsonObject record(out);
    record.string("id", mark.id);
    write_result(record, finding.verdict, mark.score, mark.max_score);
    const std::string& message = finding.message.empty() ? mark.description : finding.message;
    record.string("message", is_untried(grade, mark) ? with_error_output(grade, message) : message);
    record.array("answers", finding.evidence.answers, write_json_string);
    record.string("explanation", explain(finding.evidence));
    if (mark.is_hidden) {
      record.boolean("hidden", true);
      record.string("description", mark.description);
    }
    record.close();
  }

  const ReportContext& context_;
};

class CsvReport final : public Report {
 public:
  explicit CsvReport(const ReportContext& context) : context_(context) {}

  void add(const Grade& grade) override {
    Writer& out = context_.out;
    // Not sooner, so that an error before the first grade leaves the output empty.
    if (!std::exchange(has_header_, true)) {
      std::vector<std::string_view> own_columns{"submission", "score", "max_score", "verdict",
                                                "note"};
      if (context_.has_names) {
        own_columns.insert(own_columns.end(), {"name", "late"});
      }
      out << "submission,score,max_score,verdict";
      for (const Rule& rule : context_.assignment.rules) {
        // A gradebook that reads columns by name must not take a rule's for the total's.
        const bool is_taken = std::ranges::count(own_columns, rule.id) > 0;
        out << ',' << spreadsheet_cell((is_taken ? "rule-" : "") + rule.id);
      }
      out << (context_.has_names ? ",note,name,late\n" : ",note\n");
    }
    out << spreadsheet_cell(grade.submission) << ',' << grade.score().to_string() << ','
        << grade.max_score().to_string() << ',' << name_of(grade.verdict());
    for (const Mark& mark : grade.marks) {
      out << ',' << mark.score.to_string();
    }
    out << ',' << spreadsheet_cell(summary(grade));
    if (context_.has_names) {
      out << ',' << spreadsheet_cell(grade.name) << (grade.is_late ? ",true" : ",false");
    }
    out << '\n';
  }

 private:
  const ReportContext& context_;
  bool has_header_ = false;
};

}  // namespace

std::unique_ptr<Report> json_report(const ReportContext& context) {
  return std::make_unique<JsonReport>(context);
}

std::unique_ptr<Report> csv_report(const ReportContext& context) {
  return std::make_unique<CsvReport>(context);
}

}  // namespace aliquot::proctor
