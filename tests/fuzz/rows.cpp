// The row parser: cells, headers, titles and equations, under the form of each game.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "aliquot/flarsheim/game.hpp"
#include "aliquot/play/answers.hpp"
#include "aliquot/play/batch.hpp"
#include "aliquot/play/worksheet.hpp"
#include "aliquot/rings/game.hpp"
#include "aliquot/shoeduel/arithmetic.hpp"
#include "aliquot/shoeduel/duel.hpp"
#include "aliquot/shoeduel/words.hpp"
#include "fuzz/require.hpp"
#include "unit/support.hpp"

namespace aliquot::testing {
namespace {

using shoeduel::Arithmetic;

/// Saves the cells as a spreadsheet would, each in quotes, and reads them again.
void check_cells(const std::string& line) {
  Row row;
  try {
    row.split(line);
  } catch (const Rejection&) {
    require(line.find('"') != std::string::npos, "only a quote keeps a line from being split");
    return;
  }
  std::string saved;
  for (const std::string_view cell : row.cells()) {
    saved += '"';
    for (const char c : cell) {
      saved.append(c == '"' ? 2 : 1, c);
    }
    saved += "\",";
  }
  Row again;
  again.split(saved);
  require(std::ranges::equal(row.cells(), again.cells()), "saved cells read back equal");
}

void check_shortcut(const std::string& line) {
  if (shoeduel::Problem quick; shoeduel::read_usual_equation(line, quick)) {
    const Arithmetic game(Arithmetic::Kind::arith);
    Worksheet sheet(game.form());
    require(sheet.take(line) == Worksheet::Line::row, "the shortcut takes only rows");
    const Fields fields = sheet.fields();
    require(quick.first == fields.read(0, read_number) &&
                quick.op == fields.read(1, shoeduel::read_operator) &&
                quick.second == fields.read(2, read_number) &&
                quick.guess == fields.read(3, read_number),
            "the shortcut agrees with the general path");
  }
}

bool has_digit(std::string_view text) {
  return text.find_first_of("0123456789") != std::string_view::npos;
}

/// Below a first round, each line with a digit in it is marked or rejected, unless it is a comment.
void check_no_row_is_lost(Game& game, const std::string& first_round, const Words& lines) {
  std::string out;
  std::string err;
  const std::string input = first_round + '\n' + join(lines, "\n");
  Streams streams("fuzz", {string_source(input), string_sink(out), string_sink(err)});
  play_batch(game, streams, {.view = View::json}, Words{"-"});
  streams.out().flush();
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const bool told = out.find("\"line\":" + std::to_string(i + 2) + ',') != std::string::npos;
    require(told || !has_digit(lines[i]) || lines[i].find('#') != std::string::npos,
            "no row is lost");
  }
}

/// Takes the lines as the top of a file, where titles and headers may stand.
void check_top(const Form& form, const Words& lines) {
  Worksheet sheet(form);
  for (const std::string& line : lines) {
    const bool is_round = !sheet.has_header() && judge_opening(form, line) == Opening::round;
    try {
      const Worksheet::Line kind = sheet.take(line);
      require(!is_round || kind == Worksheet::Line::row, "what starts a batch is a row in it");
      require(!sheet.has_header() || kind != Worksheet::Line::title, "no title follows a header");
      if (kind == Worksheet::Line::row) {
        const Fields fields = sheet.fields();
        for (std::size_t i = 0; i < form.fields.size(); ++i) {
          require(fields.has(i) || form.fields[i].has_default, "a round has each field it needs");
        }
      }
    } catch (const Rejection&) {
      require(!is_round, "what starts a batch has the shape of a round");
    } catch (const BadHeader&) {
      require(!is_round, "what starts a batch is no header");
    }
  }
}

void check_rows(const std::string& bytes) {
  const Words lines = read_lines(string_source(bytes));
  for (const std::string& line : lines) {
    check_cells(line);
    check_shortcut(line);
  }
  Arithmetic arith(Arithmetic::Kind::arith);
  shoeduel::Duel factor;
  check_no_row_is_lost(arith, "1+2=3", lines);
  check_no_row_is_lost(factor, "Ann,6,3", lines);
  check_top(arith.form(), lines);
  check_top(factor.form(), lines);
  check_top(flarsheim::Flarsheim().form(), lines);
  check_top(rings::Rings(rings::fair_coin()).form(), lines);
}

}  // namespace
}  // namespace aliquot::testing

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  aliquot::testing::check_rows({data, data + size});
  return 0;
}
