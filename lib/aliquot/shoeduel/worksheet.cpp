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

void print_worksheet(Writer& out, const Worksheet& sheet, const Arithmetic& game, Shoe shoe) {
  Deck<Problem> deck(
      [&](std::int64_t extra_range) { return shoe.make_problem(game.sums_only(), extra_range); },
      WhenEmpty::use_larger_numbers);
  print_header(out, game.layout(), sheet.decimal);
  for (std::int64_t i = 0; i < sheet.length; ++i) {
    const Problem problem = deck.deal();
    std::vector cells{spell(problem.first, sheet.decimal), spell(problem.second, sheet.decimal),
                      sheet.with_key ? spell(problem.result(), sheet.decimal) : ""};
    if (!game.sums_only()) {
      cells.insert(cells.begin() + 1, spell(problem.op));
    }
    print_row(out, cells, sheet.decimal);
  }
}

void print_worksheet(Writer& out, const Worksheet& sheet, const Factor& game, Shoe shoe) {
  Deck<std::int64_t> deck([&](std::int64_t extra_range) { return shoe.pick_number(extra_range); },
                          WhenEmpty::use_larger_numbers);
  print_header(out, game.layout(), sheet.decimal);
  for (std::int64_t i = 0; i < sheet.length; ++i) {
    const std::int64_t number = deck.deal();
    const std::string key = sheet.with_key ? std::to_string(least_factor(number)) : "";
    print_row(out, {std::to_string(number), key}, sheet.decimal);
  }
}

}  // namespace aliquot::shoeduel
