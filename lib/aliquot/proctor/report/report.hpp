#pragma once

#include <memory>
#include <span>
#include <string>

#include "aliquot/io/writer.hpp"
#include "aliquot/proctor/assignment/assignment.hpp"
#include "aliquot/proctor/judge/grade.hpp"

namespace aliquot::proctor {

/// What all the reports draw on. It must outlive them.
struct ReportContext {
  const Assignment& assignment;
  std::span<const std::string> submissions;
  Writer& out;
  bool has_names = false;  ///< whether records give a student's name and lateness
};

/// Takes the grades in order.
class Report {
 public:
  Report() = default;
  Report(const Report&) = delete;
  Report& operator=(const Report&) = delete;
  virtual ~Report() = default;

  virtual void add(const Grade& grade) = 0;
  virtual void finish() {}
};

/// Every rule, and the case behind each that did not pass.
std::unique_ptr<Report> student_report(const ReportContext& context, bool colour);

/// A row for each student, and how often each rule failed.
std::unique_ptr<Report> class_report(const ReportContext& context, bool colour);

std::unique_ptr<Report> json_report(const ReportContext& context);
std::unique_ptr<Report> csv_report(const ReportContext& context);

/// Whether a rule failed just because there was no program to run for it.
bool is_untried(const Grade& grade, const Mark& mark);

/// As in "20/25".
std::string fraction(const Number& score, const Number& most);

/// Why a grade is not a pass, in a few words: "twos; review: coin".
std::string summary(const Grade& grade);

}  // namespace aliquot::proctor
