#include "aliquot/proctor/class/decisions.hpp"

#include "aliquot/io/quoting.hpp"
#include "aliquot/io/text.hpp"
#include "aliquot/io/unicode.hpp"
#include "aliquot/play/rejection.hpp"
#include "aliquot/proctor/files.hpp"
#include "aliquot/sheet/record_reader.hpp"
#include "aliquot/sheet/row.hpp"

namespace aliquot::proctor {

DecisionFile::DecisionFile(std::filesystem::path path, Streams& streams) : path_(std::move(path)) {
  if (!exists(path_)) {
    return;
  }
  LineReader file = streams.open(path_);
  RecordReader records(file);
  Row row;
  std::optional<Row::Separator> separator;
  while (const auto record = records.next()) {
    try {
      separator ? row.split_at(*record, *separator) : row.split(*record);
      const auto cells = row.cells();
      if (cells.empty() || record->starts_with("sep=")) {
        continue;
      }
      if (separator) {
        add_row({cells.begin(), cells.end()});
      } else if (cells.size() > 2 && is_word(cells[0], "same") && is_word(cells[1], "expected") &&
                 is_word(cells[2], "reply")) {
        separator = row.separator();
      } else {
        throw Rejection("The first row must be same,expected,reply,comment.");
      }
    } catch (const Rejection& rejection) {
      throw Error(rejection.reason(), records.place().to_string());
    }
  }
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
  // Excel reads UTF-8 only after a byte-order mark.
  replace_file(path_, (is_ascii(text_) ? "" : "\uFEFF") + text_);
}

}  // namespace aliquot::proctor
