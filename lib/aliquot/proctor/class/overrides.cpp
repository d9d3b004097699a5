#include "aliquot/proctor/class/overrides.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "aliquot/io/quoting.hpp"
#include "aliquot/io/text.hpp"
#include "aliquot/number/spelling.hpp"
#include "aliquot/play/answers.hpp"
#include "aliquot/play/rejection.hpp"
#include "aliquot/proctor/class/spreadsheet.hpp"
#include "aliquot/proctor/report/report.hpp"

namespace aliquot::proctor {
namespace {

Number read_score(std::string_view text, const Number& most) {
  constexpr std::int64_t places = 6;
  try {
    const std::size_t slash = std::min(text.find('/'), text.size());
    if (slash < text.size() && read_number(trim(text.substr(slash + 1))) != most) {
      throw Rejection(fmt::format("This score is out of {}.", most.to_string()));
    }
    Number score = read_number(trim(text.substr(0, slash)));
    if (score.sign() < 0 || score > most || score.decimal_places().value_or(places + 1) > places) {
      throw Rejection(fmt::format("This score is a decimal from 0 to {}, with at most {} places.",
                                  most.to_string(), places));
    }
    return score;
  } catch (const Rejection& rejection) {
    throw Rejection(rejection.what(), "score " + quote(text));
  }
}

Override read_override(std::span<const std::string_view> given, const Assignment& assignment,
                       const IdIndex& students) {
  std::array<std::string_view, 4> cells;
  if (given.size() > cells.size()) {
    throw Rejection("A row has four cells; put double quotes around one that holds a comma.");
  }
  std::ranges::copy(given, cells.begin());
  const auto& [id, rule_id, score, comment] = cells;
  const auto student = students.find(std::string(id));
  if (!student) {
    throw Rejection(
        fmt::format("The ID {} fits no student of the download or roster, or several.", quote(id)));
  }
  Override row{*student, {}, {}, std::string(comment)};
  std::ranges::replace(row.comment, '\n', ' ');

  Number most;
  for (std::size_t i = 0; i < assignment.rules.size(); ++i) {
    const Rule& rule = assignment.rules[i];
    // The heading of grades.csv may have put `rule-` before it.
    if (is_word(rule_id, rule.id) || is_word(rule_id, "rule-" + rule.id)) {
      row.rule = i;
    }
    most = most + (rule_id.empty() || row.rule == i ? rule.points : Number());
  }
  if (!rule_id.empty() && !row.rule) {
    throw Rejection(fmt::format("{} has no rule {}; for the whole mark, leave the cell empty.",
                                printable(assignment.name), quote(rule_id)));
  }
  if (!score.empty()) {
    row.score = read_score(score, most);
  }
  row.key = fmt::format("{},{},{},{}", loose_id(id), row.rule ? assignment.rules[*row.rule].id : "",
                        row.score ? row.score->to_string() : "", row.comment);
  return row;
}

std::vector<std::string_view> lost_without_proof(const Grade& grade) {
  std::vector<std::string_view> ids;
  for (const Mark& mark : grade.marks) {
    if (mark.max_score.sign() > 0 && !mark.finding.keeps_points() &&
        (mark.finding.rests_on_questions || mark.finding.is_untried(grade.why_not_run))) {
      ids.push_back(mark.id);
    }
  }
  return ids;
}

void override_rule(const Override& row, Mark& mark) {
  mark.finding.questions.clear();
  if (row.score) {
    mark.score = *row.score;
    mark.finding.verdict = mark.score < mark.max_score ? Verdict::fail : Verdict::pass;
    mark.finding = mark.finding.verdict == Verdict::pass ? Finding{} : mark.finding;
    mark.finding.message += mark.finding.message.empty() ? "marked by hand" : "; marked by hand";
  } else if (mark.finding.verdict == Verdict::review) {
    mark.finding = {};
  }
}

void add_remark(const Override& row, const std::string& subject, const Number& most, Grade& grade) {
  const std::string comment = printable(row.comment);
  if (row.score) {
    grade.remarks.push_back(fmt::format("Marked by hand: {}, {}.{}{}", subject,
                                        fraction(*row.score, most), comment.empty() ? "" : " ",
                                        comment));
  } else if (!comment.empty()) {
    grade.remarks.push_back(fmt::format("Comment on {}: {}", subject, comment));
  }
}

}  // namespace

std::vector<Override> read_overrides(LineReader& file, const Assignment& assignment,
                                     const IdIndex& students) {
  std::vector<Override> overrides;
  const std::string_view header = overrides_header.substr(0, overrides_header.find('\n'));
  read_table(file, header, [&](const Row& row, std::int64_t line) {
    Override next = read_override(row.cells(), assignment, students);
    next.line = line;
    if (row.separator() == Row::Separator::comma && next.score && could_be_number(next.comment)) {
      throw Rejection("The comment is just a number; write a score such as 2,5 with a point.");
    }
    if (next.score && std::ranges::any_of(overrides, [&](const Override& old) {
          return old.student == next.student && old.rule == next.rule && old.score;
        })) {
      throw Rejection("An earlier row already gives this score.");
    }
    overrides.push_back(next);
  });
  return overrides;
}

void apply_overrides(std::span<const Override> overrides, std::size_t student, Grade& grade) {
  std::vector<std::string_view> open = lost_without_proof(grade);
  for (const Override& row : overrides) {
    if (row.student != student || row.is_stale) {
      continue;
    }
    std::erase_if(
        open, [&](std::string_view id) { return !row.rule || id == grade.marks[*row.rule].id; });
    grade.doubt = open.empty() ? "" : grade.doubt;
    std::string subject = "the whole";
    Number most = grade.max_score();
    if (row.rule) {
      Mark& mark = grade.marks[*row.rule];
      override_rule(row, mark);
      subject = mark.id;
      most = mark.max_score;
    } else {
      grade.total = row.score ? row.score : grade.total;
      for (Mark& mark : grade.marks) {
        override_rule({}, mark);
      }
    }
    add_remark(row, subject, most, grade);
  }
  for (const Override& row : overrides) {
    if (row.student == student && row.is_stale) {
      grade.doubt += fmt::format(
          "{}the work has changed, so line {} of overrides.csv is not applied until it is edited",
          grade.doubt.empty() ? "" : "; ", row.line);
    }
  }
}

}  // namespace aliquot::proctor
