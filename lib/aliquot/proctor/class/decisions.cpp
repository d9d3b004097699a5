#include "aliquot/proctor/class/decisions.hpp"

#include "aliquot/io/quoting.hpp"
#include "aliquot/io/text.hpp"
#include "aliquot/io/unicode.hpp"
#include "aliquot/play/rejection.hpp"
#include "aliquot/proctor/class/spreadsheet.hpp"
#include "aliquot/proctor/files.hpp"

namespace aliquot::proctor {

DecisionFile::DecisionFile(std::filesystem::path path, Streams& streams) : path_(std::move(path)) {
  if (!exists(path_)) {
    return;
  }
  LineReader file = streams.open(path_);
  read_table(file, "same,expected,reply,comment", [&](const Row& row, std::int64_t /*line*/) {
    add_row({row.cells().begin(), row.cells().end()});
  });
}

void DecisionFile::add_row(std::vector<std::string> cells) {
  cells.resize(std::max<std::size_t>(cells.size(), 3));
  const bool is_same = is_word(cells[0], "y") || is_word(cells[0], "yes");
  if (!is_same && !is_word(cells[0], "n") && !is_word(cells[0], "no")) {
    throw Rejection("A decision is y or n.", quote(cells[0]));
  }
  for (std::string& cell : cells) {
    // The apostrophe only keeps a spreadsheet from taking the cell for a formula.
    if (cell.starts_with('\'') && spreadsheet_cell(cell.substr(1)) == spreadsheet_cell(cell)) {
      cell.erase(0, 1);
    }
    text_ += spreadsheet_cell(cell) + (&cell == &cells.back() ? '\n' : ',');
  }
  if (decisions_.emplace(Form{composed(cells[1]), composed(cells[2])}, is_same).first->second !=
      is_same) {
    throw Rejection("An earlier row decides this the other way.");
  }
}

void DecisionFile::add(const Form& form, bool is_same) {
  add_row({is_same ? "y" : "n", form.expected, form.reply});
  decisions_[form] = is_same;
  replace_file(path_, for_excel(text_));
}

}  // namespace aliquot::proctor
