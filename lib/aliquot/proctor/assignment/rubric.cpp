#include "aliquot/proctor/assignment/rubric.hpp"

#include <algorithm>
#include <regex>
#include <string_view>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "aliquot/io/error.hpp"
#include "aliquot/io/quoting.hpp"
#include "aliquot/io/text.hpp"
#include "aliquot/play/answers.hpp"
#include "aliquot/play/rejection.hpp"

namespace aliquot::proctor {
namespace {

constexpr std::int64_t most_points = 1'000'000;
constexpr std::int64_t most_places = 6;

Number read_points(std::string_view text) {
  try {
    Number points = read_number(text);
    if (points.sign() < 0 || points > Number(most_points) ||
        points.decimal_places().value_or(most_places + 1) > most_places) {
      throw Rejection(fmt::format("Points are a decimal from 0 to {}, with at most {} places.",
                                  most_points, most_places));
    }
    return points;
  } catch (const Rejection& rejection) {
    throw Rejection(rejection.what(), "points " + quote(text));
  }
}

/// A rule's name ends at a blank, a comma or a semicolon outside its quotes. Any later comma is a
/// decimal one.
std::pair<std::string_view, std::string_view> split_rule(std::string_view text) {
  text = trim(text.substr(0, text.find_last_not_of(",; \t") + 1));
  const std::size_t closing_quote = text.starts_with('"') ? text.find('"', 1) : 0;
  std::size_t end = closing_quote == std::string_view::npos ? 0 : closing_quote;
  while (end < text.size() && text[end] != ',' && text[end] != ';' &&
         leading_blank(text.substr(end)) == 0) {
    ++end;
  }
  std::string_view points = trim(text.substr(end));
  points.remove_prefix(points.starts_with(',') || points.starts_with(';') ? 1 : 0);
  return {unwrap(text.substr(0, end)), trim(points)};
}

/// Reads what follows a rule's name: its points, and then any words.
Rule read_rule(std::string_view id, std::string_view rest) {
  // A word starts with a letter after a separator, so that 7,5 stays one number.
  static const std::regex word(R"re([\s,;]+"?([A-Za-z][^\s,;"]*)"?$)re");
  Rule rule{to_lower(id), Number(), ""};
  std::string points(rest);
  for (std::smatch last; std::regex_search(points, last, word); points = last.prefix()) {
    if (!is_word(last.str(1), "exact") && !is_word(last.str(1), "hidden")) {
      throw Rejection("After its points, a rule may have the words exact and hidden.",
                      quote(last.str(1)));
    }
    (is_word(last.str(1), "exact") ? rule.is_exact : rule.is_hidden) = true;
  }
  points = std::string(unwrap(points));
  if (id.empty() || points.empty() || points.find_first_of(" \t") != std::string::npos) {
    throw Rejection("A line of a rubric is \"ID POINTS\".", quote(fmt::format("{} {}", id, rest)));
  }
  rule.points = read_points(points);
  return rule;
}

}  // namespace

std::vector<RubricLine> read_rubric(LineReader& file) {
  constexpr std::size_t longest_rest = 200;
  std::vector<RubricLine> lines;
  while (const auto line = file.next_filled()) {
    const std::size_t hash = std::min(line->find('#'), line->size());
    const auto [id, rest] = split_rule(line->substr(0, hash));
    const std::string heading = to_lower(rest.substr(rest.starts_with('"') ? 1 : 0));
    const bool is_header =
        lines.empty() && (heading.starts_with("point") || heading.starts_with("mark") ||
                          heading.starts_with("score") || heading.starts_with("weight"));
    if ((id.empty() && unwrap(rest).empty()) || is_header) {
      continue;
    }
    try {
      if (rest.size() > longest_rest) {
        throw Rejection("A line of a rubric is \"ID POINTS\".", quote(*line));
      }
      Rule rule = read_rule(id, rest);
      if (std::ranges::any_of(lines, [&](const auto& old) { return old.rule.id == rule.id; })) {
        throw Rejection(fmt::format("The rule {} is given twice.", printable(id)));
      }
      rule.description = printable(trim(line->substr(std::min(hash + 1, line->size()))));
      lines.push_back({std::move(rule), file.place()});
    } catch (const Rejection& rejection) {
      throw Error(rejection.reason(), file.place());
    }
  }
  if (lines.empty()) {
    throw Error("the rubric names no rule", file.name());
  }
  return lines;
}

std::string write_rubric(const std::vector<Rule>& rules) {
  std::string text;
  for (const Rule& rule : rules) {
    text += fmt::format("{:<12} {:>2}{}{}{}{}\n", rule.id, rule.points.to_string(),
                        rule.is_exact ? " exact" : "", rule.is_hidden ? " hidden" : "",
                        rule.description.empty() ? "" : "  # ", rule.description);
  }
  return text;
}

std::vector<std::string> apply_rubric(const std::vector<RubricLine>& lines,
                                      Assignment& assignment) {
  std::vector<std::string> known;
  std::vector<std::string> left_out;
  for (const Rule& rule : assignment.rules) {
    known.push_back(rule.id);
    if (rule.points.sign() > 0) {
      left_out.push_back(rule.id);
    }
  }
  for (const RubricLine& line : lines) {
    const auto rule = std::ranges::find(assignment.rules, line.rule.id, &Rule::id);
    if (rule == assignment.rules.end()) {
      throw Error(fmt::format("{} has no rule {}; its rules are {}.", printable(assignment.name),
                              quote(line.rule.id), fmt::join(known, ", ")),
                  line.place);
    }
    rule->points = line.rule.points;
    rule->is_exact = rule->is_exact || line.rule.is_exact;
    rule->is_hidden = rule->is_hidden || line.rule.is_hidden;
    std::erase(left_out, rule->id);
  }
  return left_out;
}

}  // namespace aliquot::proctor
