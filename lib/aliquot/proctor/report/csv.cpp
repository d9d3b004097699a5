#include "aliquot/proctor/report/csv.hpp"

#include "aliquot/io/quoting.hpp"
#include "aliquot/io/text.hpp"
#include "aliquot/io/unicode.hpp"

namespace aliquot::proctor {
namespace {

bool starts_formula(std::string_view text) {
  // Spreadsheets for East Asian languages take the full-width and small forms as the plain ones.
  constexpr std::u32string_view signs = U"=+-@＝＋－＠﹦﹢﹣﹫−";
  constexpr char32_t wide_space = U'\u3000';
  while (!(text = trim_front(text)).empty()) {
    if (const char32_t first = take_character(text).value_or(0); first != wide_space) {
      return signs.find(first) != std::u32string_view::npos;
    }
  }
  return false;
}

}  // namespace

std::string csv_text(std::string_view text) {
  std::string cell = printable(text);
  if (starts_formula(cell)) {
    cell.insert(0, 1, '\'');
  }
  if (cell.find_first_of(",;\"") == std::string::npos) {
    return cell;
  }
  std::string quoted = "\"";
  for (const char c : cell) {
    quoted.append(c == '"' ? 2 : 1, c);
  }
  return quoted + '"';
}

}  // namespace aliquot::proctor
