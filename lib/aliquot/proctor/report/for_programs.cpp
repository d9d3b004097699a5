#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "aliquot/io/json.hpp"
#include "aliquot/io/quoting.hpp"
#include "aliquot/proctor/report/report.hpp"

namespace aliquot::proctor {
namespace {

std::string with_error_output(const Grade& grade, const std::string& message) {
  return grade.error_output.empty() ? message : message + '\n' + grade.error_output;
}

// A rubric's points are short decimals, so they can be JSON numbers.
void write_result(JsonObject& record, Verdict verdict, const Number& score, const Number& most) {
  record.string("verdict", name_of(verdict));
  record.key("score") << score.to_string();
  record.key("max_score") << most.to_string();
}

void write_mark(Writer& out, const Grade& grade, const Mark& mark) {
  const Finding& finding = mark.finding;
  JsonObject record(out);
  record.string("id", mark.id);
  write_result(record, finding.verdict, mark.score, mark.max_score);
  const std::string& message = finding.message.empty() ? mark.description : finding.message;
  record.string("message", mark.finding.is_untried(grade.why_not_run)
                               ? with_error_output(grade, message)
                               : message);
  record.array("answers", finding.evidence.answers, write_json_string);
  record.string("explanation", explain(finding.evidence));
  if (mark.is_hidden) {
    record.boolean("hidden", true);
    record.string("description", mark.description);
  }
  record.close();
}

}  // namespace

void write_json(Writer& out, std::string_view game, const Grade& grade, bool has_names) {
  JsonObject record(out);
  record.string("type", "grade");
  record.string("game", game);
  record.string("submission", grade.submission);
  if (has_names) {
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
               [&](Writer& to, const Mark& mark) { write_mark(to, grade, mark); });
  record.close() << '\n';
}

std::string csv_header(const Assignment& assignment, bool has_names) {
  std::vector<std::string> own{"submission", "score", "max_score", "verdict",
                               "note",       "name",  "late"};
  own.resize(has_names ? 7 : 5);
  std::vector<std::string> headings = own;
  auto at = std::ranges::find(headings, "note");
  for (const Rule& rule : assignment.rules) {
    // A gradebook that reads columns by name must not take a rule's for the total's.
    const bool is_taken = std::ranges::count(own, rule.id) > 0;
    at = headings.insert(at, spreadsheet_cell((is_taken ? "rule-" : "") + rule.id)) + 1;
  }
  return fmt::format("{}\n", fmt::join(headings, ","));
}

std::string csv_row(const Grade& grade, bool has_names) {
  std::string row =
      fmt::format("{},{},{},{}", spreadsheet_cell(grade.submission), grade.score().to_string(),
                  grade.max_score().to_string(), name_of(grade.verdict()));
  for (const Mark& mark : grade.marks) {
    row += ',' + mark.score.to_string();
  }
  row += ',' + spreadsheet_cell(summary(grade));
  return row +
         (has_names ? fmt::format(",{},{}\n", spreadsheet_cell(grade.name), grade.is_late) : "\n");
}

}  // namespace aliquot::proctor
