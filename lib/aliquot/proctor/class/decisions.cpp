#include "aliquot/proctor/class/decisions.hpp"

#include <fmt/format.h>

#include "aliquot/io/quoting.hpp"
#include "aliquot/io/text.hpp"
#include "aliquot/io/unicode.hpp"
#include "aliquot/play/rejection.hpp"
#include "aliquot/proctor/class/spreadsheet.hpp"
#include "aliquot/proctor/files.hpp"

namespace aliquot::proctor {

namespace {

constexpr std::string_view header = "same,expected,reply,comment";

/// An apostrophe may only be there to keep a spreadsheet from taking the cell for a formula.
std::string text_in(std::string_view cell) {
  const bool is_guarded =
      cell.starts_with('\'') && spreadsheet_cell(cell.substr(1)) == spreadsheet_cell(cell);
  return composed(cell.substr(is_guarded ? 1 : 0));
}

}  // namespace

DecisionFile::DecisionFile(std::filesystem::path path, Streams& streams)
    : path_(std::move(path)), streams_(streams) {
  read();
}

void DecisionFile::read() {
  decisions_.clear();
  text_.clear();
  if (exists(path_)) {
    LineReader file = streams_.open(path_);
    while (const auto line = file.next()) {
      text_ += fmt::format("{}\n", *line);
    }
  }
  LineReader lines(string_source(text_), path_);
  separator_ = read_table(lines, header, [&](const Row& row, std::int64_t /*line*/) {
    std::vector<std::string_view> cells(row.cells().begin(), row.cells().end());
    cells.resize(3);
    const bool is_same = is_word(cells[0], "y") || is_word(cells[0], "yes");
    if (!is_same && !is_word(cells[0], "n") && !is_word(cells[0], "no")) {
      throw Rejection("A decision is y or n.", quote(cells[0]));
    }
    if (decisions_.emplace(Form{text_in(cells[1]), text_in(cells[2])}, is_same).first->second !=
        is_same) {
      throw Rejection("An earlier row decides this the other way.");
    }
  });
}

void DecisionFile::add(const Form& form, bool is_same) {
  read();  // The teacher may have edited it meanwhile.
  if (decisions_.emplace(form, is_same).second) {
    text_ += separator_ ? "" : fmt::format("{}\n", header);
    text_ += fmt::format(
        "{1}{0}{2}{0}{3}\n", static_cast<char>(separator_.value_or(Row::Separator::comma)),
        is_same ? 'y' : 'n', spreadsheet_cell(form.expected), spreadsheet_cell(form.reply));
    replace_file(path_, for_excel(text_));
  }
}

}  // namespace aliquot::proctor
