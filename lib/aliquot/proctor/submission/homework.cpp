#include "aliquot/proctor/submission/homework.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "aliquot/io/text.hpp"
#include "aliquot/proctor/judge/evidence.hpp"

namespace aliquot::proctor {
namespace {

/// One text of each part, after the part's name; a text that several share is given once.
std::string label_parts(const Homework& homework, const std::vector<Assessment>& parts,
                        std::string Assessment::*field) {
  std::vector<std::string> texts;
  for (auto part = parts.begin(); part != parts.end(); ++part) {
    const std::string& text = (*part).*field;
    if (text.empty() || std::ranges::find(parts, text, field) != part) {
      continue;
    }
    std::vector<std::string_view> names;
    for (std::size_t i = 0; i < parts.size(); ++i) {
      if (parts[i].*field == text) {
        names.push_back(homework.parts[i].name);
      }
    }
    texts.push_back(fmt::format("{}: {}", fmt::join(names, ", "), text));
  }
  return fmt::format("{}", fmt::join(texts, "; "));
}

}  // namespace

Homework homework_of(Assignment assignment) { return {assignment, {std::move(assignment)}}; }

Homework homework_of(std::string name, std::vector<Assignment> parts) {
  Assignment whole{std::move(name), {}};
  for (const Assignment& part : parts) {
    for (const Rule& rule : part.rules) {
      whole.rules.push_back({.id = part.name + '.' + rule.id,
                             .points = rule.points,
                             .description = rule.description,
                             .needs = part.name + '.' + rule.needs});
    }
  }
  return {std::move(whole), std::move(parts)};
}

std::vector<std::string> apply_rubric(const std::vector<RubricLine>& lines, Homework& homework) {
  if (homework.bans_lists && std::ranges::any_of(lines, [](const RubricLine& line) {
        return line.rule.id == no_lists_rule;
      })) {
    homework.whole.rules.push_back({std::string(no_lists_rule), Number(), "creates no list"});
  }
  std::vector<std::string> left_out = apply_rubric(lines, homework.whole);
  auto whole = homework.whole.rules.begin();
  for (Assignment& part : homework.parts) {
    for (Rule& rule : part.rules) {
      rule.is_exact = whole->is_exact;
      rule.is_hidden = (whole++)->is_hidden;
    }
  }
  return left_out;
}

Assessment join_parts(const Homework& homework, std::vector<Assessment> parts) {
  if (parts.size() == 1) {
    return std::move(parts.front());
  }
  Assessment all{.findings = {},
                 .why_not_run = label_parts(homework, parts, &Assessment::why_not_run),
                 .doubt = label_parts(homework, parts, &Assessment::doubt)};
  for (std::size_t i = 0; i < parts.size(); ++i) {
    std::ranges::move(parts[i].findings, std::back_inserter(all.findings));
    all.error_output += (all.error_output.empty() || parts[i].error_output.empty() ? "" : "\n") +
                        parts[i].error_output;
    for (const std::string& remark : parts[i].remarks) {
      all.remarks.push_back(homework.parts[i].name + ": " + remark);
    }
  }
  return all;
}

SubmissionResult nothing_run(const Homework& homework, const std::string& why_not_run,
                             std::string error_output) {
  SubmissionResult result{not_run({}, why_not_run, std::move(error_output))};
  for (const Assignment& part : homework.parts) {
    std::ranges::move(not_run(part, why_not_run).findings,
                      std::back_inserter(result.assessment.findings));
  }
  return result;
}

Grade award_points(const Homework& homework, SubmissionResult result, const Scoring& scoring) {
  Assessment& assessment = result.assessment;
  if (homework.bans_lists) {
    Finding lists = result.lists.value_or(Finding{Verdict::fail, assessment.why_not_run});
    if (result.lists && !lists.message.empty()) {
      assessment.remarks.push_back("The ban on lists: " + lists.message + '.');
    }
    // Points need evidence, and a program that does nothing has no list either.
    if (lists.keeps_points() && std::ranges::none_of(assessment.findings, &Finding::keeps_points)) {
      lists = blocked_until("it plays the game");
    }
    if (homework.whole.rules.back().id == no_lists_rule) {
      assessment.findings.push_back(std::move(lists));
    }
  }
  return award_points(homework.whole, std::move(assessment), scoring);
}

}  // namespace aliquot::proctor
