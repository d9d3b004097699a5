#include "aliquot/proctor/rubric.hpp"

#include <algorithm>
#include <set>
#include <string>

#include <fmt/format.h>

#include "aliquot/io/quoting.hpp"
#include "aliquot/io/text.hpp"
#include "aliquot/play/answers.hpp"
#include "aliquot/play/row.hpp"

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

Rule& find_rule(Paper& paper, std::string_view id) {
  std::string known;
  for (Rule& rule : paper.rules) {
    if (is_word(id, rule.id)) {
      return rule;
    }
    known += fmt::format("{}{}", known.empty() ? "" : ", ", rule.id);
  }
  throw Rejection(
      fmt::format("{} has no rule {}; its rules are {}.", paper.game, quote(id), known));
}

}  // namespace

void write_rubric(Writer& out, const Paper& paper) {
  for (const Rule& rule : paper.rules) {
    out << fmt::format("{:<12} {:>2}  # {}\n", rule.id, rule.points.to_string(), rule.checks);
  }
}

std::vector<std::string_view> apply_rubric(LineReader& rubric, Paper& paper) {
  std::set<std::string_view> named;
  Row row;
  while (const auto line = rubric.next_filled()) {
    try {
      // Blanks come first, so that the comma of "twos 7,5" is a decimal one.
      const std::string_view text = line->substr(0, line->find('#'));
      row.split_at(text, Row::Separator::blank);
      if (row.cells().size() != 2 || row.cells()[0].find_first_of(",;") != std::string_view::npos) {
        row.split(text);
      }
      if (row.cells().empty()) {
        continue;
      }
      if (row.cells().size() != 2) {
        throw Rejection("A line of a rubric is \"ID POINTS\".", quote(trim(*line)));
      }
      Rule& rule = find_rule(paper, row.cells()[0]);
      rule.points = read_points(row.cells()[1]);
      if (!named.insert(rule.id).second) {
        throw Rejection(fmt::format("The rule {} is given twice.", rule.id));
      }
    } catch (const Rejection& rejection) {
      throw Error(rejection.reason(), rubric.place());
    }
  }
  if (named.empty()) {
    throw Error("the rubric names no rule", rubric.name());
  }
  std::vector<std::string_view> left_out;
  for (const Rule& rule : paper.rules) {
    if (!named.contains(rule.id) && rule.points.sign() > 0) {
      left_out.push_back(rule.id);
    }
  }
  return left_out;
}

}  // namespace aliquot::proctor
