// The reading of sheets: records, cells, headers, titles and equations, under each game's form.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include <boost/algorithm/string/replace.hpp>

#include "aliquot/flarsheim/game.hpp"
#include "aliquot/io/text.hpp"
#include "aliquot/sheet/batch.hpp"
#include "aliquot/sheet/record_reader.hpp"
#include "aliquot/sheet/row.hpp"
#include "aliquot/shoeduel/arithmetic.hpp"
#include "aliquot/shoeduel/factor.hpp"
#include "fuzz/require.hpp"
#include "unit/support.hpp"

namespace aliquot::testing {
namespace {

using shoeduel::Arithmetic;

std::string in_quotes(std::string_view cell) {
  return '"' + boost::replace_all_copy(std::string(cell), "\"", "\"\"") + '"';
}

Outcome run_batch(Game& game, const std::string& sheet, View view) {
  Outcome outcome;
  Streams streams("fuzz",
                  {string_source(sheet), string_sink(outcome.out), string_sink(outcome.err)});
  play_batch(game, streams, {.view = view}, Words{"-"});
  streams.out().flush();
  return outcome;
}

/// The JSON records of a batch, and then its notes.
std::string mark(Game& game, const std::string& sheet) {
  const Outcome outcome = run_batch(game, sheet, View::json);
  return outcome.out + outcome.err;
}

/// Saves the cells as a spreadsheet would, each in quotes, and reads them again.
void check_cells(std::string_view record) {
  Row row;
  try {
    row.split(record);
  } catch (const Rejection&) {
    require(record.find('"') != std::string::npos, "only a quote keeps a record from being split");
    return;
  }
  std::string saved = "first,";
  for (const std::string_view cell : row.cells()) {
    saved += in_quotes(cell) + ',';
  }
  LineReader lines(string_source(saved), "saved");
  Row again;
  RecordReader records(lines);
  again.split(records.next().value_or(""));
  require(std::ranges::equal(row.cells(), again.cells().subspan(1)), "saved cells read back equal");
}

/// The shortcut is tried only after a first round, so a row must fare the same without one.
void check_shortcut(Game& game, const std::string& header, const std::string& first_round,
                    const std::string& line) {
  const Outcome alone = run_batch(game, header + '\n' + line, View::plain);
  const Outcome after = run_batch(game, header + first_round + '\n' + line, View::plain);
  const auto is_marked = [](const Outcome& outcome) { return outcome.err.empty(); };
  if (is_marked(after) && std::ranges::count(after.out, '\n') == 2) {
    require(is_marked(alone) && after.out.ends_with(alone.out), "the shortcut changes no result");
  }
}

/// Any text at all, saved in a quoted cell, leaves the rows around it as they were.
void check_quoted_lines(Game& game, const Words& lines) {
  const std::string told = mark(game, "name,first,op,second,guess,working\nA,1,+,2,3," +
                                          in_quotes(join(lines, "\n")) + "\nB,1,+,2,4\n");
  require(told.ends_with(R"("rounds":2,"rejected_count":0,"correct_count":1,"wrong_count":1})"
                         "\n"),
          "a quoted cell makes no rows and hides none");
}

/// Each record with a digit is marked, rejected or noted, unless it is a comment or a header.
void check_no_row_is_lost(Game& game, const std::string& first_round, const Words& lines) {
  const std::string sheet = first_round + '\n' + join(lines, "\n");
  const std::string told = mark(game, sheet);
  LineReader input(string_source(sheet), "sheet");
  RecordReader records(input);
  while (const auto record = records.next()) {
    const std::string line = std::to_string(records.place().line);
    const bool could_be_header = std::ranges::any_of(
        Words{"#", "name", "guess", "first", "number", "op"},
        [&](const std::string& word) { return to_lower(*record).find(word) != std::string::npos; });
    if (could_be_header) {
      return;
    }
    require(told.find("\"line\":" + line + ',') != std::string::npos ||
                told.find("stdin:" + line + ':') != std::string::npos ||
                record->find_first_of("0123456789") == std::string_view::npos,
            "no row is lost");
  }
}

void check_rows(const std::string& bytes) {
  const Words lines = read_lines(string_source(bytes));
  const std::string sheet = join(lines, "\n");
  LineReader input(string_source(sheet), "sheet");
  RecordReader records(input);
  while (const auto record = records.next()) {
    check_cells(*record);
  }

  Arithmetic arith(Arithmetic::Kind::arith);
  shoeduel::Factor factor;
  flarsheim::Flarsheim flarsheim;
  for (const std::string& line : lines) {
    check_shortcut(arith, "", "1+2=3", line);
    check_shortcut(arith, "", "1,+,2,3", line);
    check_shortcut(arith, "name,first,op,second,guess,remark\n", "A,1,+,2,3,", line);
  }
  check_quoted_lines(arith, lines);
  check_no_row_is_lost(arith, "1+2=3", lines);
  check_no_row_is_lost(factor, "Ann,6,3", lines);
  // At the top of a file, where titles and headers stand, every text gets some reply.
  for (Game* game : std::initializer_list<Game*>{&arith, &factor, &flarsheim}) {
    require(!mark(*game, sheet).empty(), "a sheet gets marks or a message");
  }
}

}  // namespace
}  // namespace aliquot::testing

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  aliquot::testing::check_rows({data, data + size});
  return 0;
}
