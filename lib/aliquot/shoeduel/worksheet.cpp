#include "aliquot/shoeduel/worksheet.hpp"

#include <string>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "aliquot/shoeduel/deck.hpp"
#include "aliquot/shoeduel/words.hpp"

namespace aliquot::shoeduel {
namespace {

void print_row(Writer& out, const std::vector<std::string>& cells, DecimalSign decimal) {
  out << fmt::format("{}\n", fmt::join(cells, decimal == DecimalSign::comma ? ";" : ","));
}

void print_header(Writer& out, const RoundLayout& layout, DecimalSign decimal) {
  std::vector<std::string> names;
  for (const Field& field : layout.fields) {
    names.emplace_back(field.name);
  }
  print_row(out, names, decimal);
}

}  // namespace

void Worksheet::print_problems(Writer& out, const RoundLayout& layout, Shoe& shoe,
                               bool sums_only) const {
  Deck<Problem> deck(
      [&](std::int64_t extra_range) { return shoe.make_problem(sums_only, extra_range); },
      WhenEmpty::use_larger_numbers);
  print_header(out, layout, decimal);
  for (std::int64_t i = 0; i < length; ++i) {
    const Problem problem = deck.deal();
    std::vector cells{spell(problem.first, decimal), spell(problem.second, decimal),
                      with_key ? spell(problem.result(), decimal) : ""};
    if (!sums_only) {
      cells.insert(cells.begin() + 1, spell(problem.op));
    }
    print_row(out, cells, decimal);
  }
}

void Worksheet::print_numbers_to_factor(Writer& out, const RoundLayout& layout, Shoe& shoe) const {
  Deck<std::int64_t> deck([&](std::int64_t extra_range) { return shoe.pick_number(extra_range); },
                          WhenEmpty::use_larger_numbers);
  print_header(out, layout, decimal);
  for (std::int64_t i = 0; i < length; ++i) {
    const std::int64_t number = deck.deal();
    print_row(out, {std::to_string(number), with_key ? std::to_string(least_factor(number)) : ""},
              decimal);
  }
}

}  // namespace aliquot::shoeduel
