#include "aliquot/sheet/row.hpp"

#include "aliquot/io/text.hpp"
#include "aliquot/play/rejection.hpp"

namespace aliquot {
namespace {

bool contains(std::string_view text, char c) { return text.find(c) != std::string_view::npos; }

constexpr bool is_separator(char c) { return c == ';' || c == ',' || c == '\t'; }

/// Calls `visit(position, length)` for each blank, semicolon, comma and `=` outside quotes.
/// A quote opens only after one of those, so the one in `5" nail` is just text. One that never
/// closes is text too, unless `starts_cell(position)`.
template <class StartsCell, class Visit>
void for_each_delimiter(std::string_view record, StartsCell starts_cell, Visit visit) {
  std::size_t after_delimiter = 0;
  for (std::size_t at = 0; at < record.size();) {
    const char c = record[at];
    if (c > ',' && c <= '~' && c != ';' && c != '=') {  // digits and letters, in one test
      ++at;
      continue;
    }
    const std::size_t length = is_separator(c) || c == '=' ? 1 : leading_blank(record.substr(at));
    if (length > 0) {
      visit(at, length);
      after_delimiter = at += length;
      continue;
    }
    if (c == '"' && at == after_delimiter) {
      if (const std::size_t close = find_closing_quote(record, at + 1);
          close != std::string_view::npos) {
        at = close;
      } else if (starts_cell(at)) {
        throw Rejection("A double quote is not closed.");
      }
    }
    ++at;
  }
}

/// Calls `visit(cell)` for each cell, as it is written.
template <class Visit>
void for_each_cell(std::string_view record, Row::Separator separator, Visit visit) {
  const bool at_blanks = separator == Row::Separator::blank;
  std::size_t start = 0;
  const auto starts_cell = [&](std::size_t at) {
    return trim(record.substr(start, at - start)).empty();
  };
  for_each_delimiter(record, starts_cell, [&](std::size_t at, std::size_t length) {
    if (at_blanks ? leading_blank(record.substr(at)) > 0
                  : record[at] == static_cast<char>(separator)) {
      if (!at_blanks || at > start) {
        visit(record.substr(start, at - start));
      }
      start = at + length;
    }
  });
  visit(record.substr(start));
}

/// Whether the run of blanks from `start` to `end` stands between two filled cells. One at an
/// end of the line, or beside a comma, is only padding.
bool is_between_cells(std::string_view record, std::size_t start, std::size_t end) {
  return start > 0 && end < record.size() && record[start - 1] != ',' && record[end] != ',';
}

/// Which signs a record has outside quotes.
struct Signs {
  bool semicolon = false;
  bool tab = false;  ///< between two filled cells
  bool comma = false;
  bool equals = false;
};

Signs find_signs(std::string_view record) {
  if (!contains(record, '"') && !contains(record, '\t')) {
    return {contains(record, ';'), false, contains(record, ','), contains(record, '=')};
  }
  Signs signs;
  std::size_t blanks_end = 0;
  const auto no_cells_yet = [](std::size_t /*at*/) { return false; };
  for_each_delimiter(record, no_cells_yet, [&](std::size_t at, std::size_t /*length*/) {
    signs.semicolon |= record[at] == ';';
    signs.comma |= record[at] == ',';
    signs.equals |= record[at] == '=';
    if (record[at] == '\t' && at >= blanks_end) {
      blanks_end = record.size() - trim_front(record.substr(at)).size();
      signs.tab |= is_between_cells(record, trim_back(record.substr(0, at)).size(), blanks_end);
    }
  });
  return signs;
}

Row::Separator choose_separator(std::string_view record) {
  const Signs signs = find_signs(record);
  if (signs.semicolon) {
    return Row::Separator::semicolon;
  }
  if (signs.tab) {
    return Row::Separator::tab;
  }
  return signs.comma && !signs.equals ? Row::Separator::comma : Row::Separator::blank;
}

/// Without the blanks and line breaks at its ends.
std::string_view trim_lines(std::string_view text) {
  while (text.starts_with('\n') || text.ends_with('\n')) {
    text = trim(text.substr(text.starts_with('\n') ? 1 : 0, text.size() - 1));
  }
  return text;
}

}  // namespace

std::size_t find_closing_quote(std::string_view text, std::size_t from) {
  std::size_t at = text.find('"', from);
  while (at != std::string_view::npos && text.substr(at).starts_with("\"\"")) {
    at = text.find('"', at + 2);
  }
  return at;
}

void Row::split(std::string_view record) { split_at(record, choose_separator(record)); }

void Row::split_at(std::string_view record, Separator separator) {
  separator_ = separator;
  cells_.clear();
  if (separator != Separator::blank && !contains(record, '"')) {
    split_unquoted(record);
  } else {
    split_with_care(record);
  }
  drop_empty_end();
}

void Row::try_to_split(std::string_view record, std::optional<Separator> separator) {
  try {
    split_at(record, separator ? *separator : choose_separator(record));
  } catch (const Rejection&) {
    width_ = 0;
  }
}

void Row::split_unquoted(std::string_view record) {
  for (std::size_t end = 0; end != std::string_view::npos; record.remove_prefix(end + 1)) {
    end = record.find(static_cast<char>(separator_));
    const std::string_view cell = trim(record.substr(0, end));
    cells_.emplace_back(cell.data(), cell.size());
  }
}

std::vector<std::string_view> Row::split_as_written(std::string_view record, Separator separator) {
  std::vector<std::string_view> cells;
  for_each_cell(record, separator, [&](std::string_view cell) { cells.push_back(cell); });
  return cells;
}

void Row::split_with_care(std::string_view record) {
  unescaped_.clear();
  unescaped_.reserve(record.size());  // so that the cells within it never move
  try {
    for_each_cell(record, separator_, [&](std::string_view cell) { add_cell(cell); });
  } catch (const Rejection&) {
    cells_.clear();
    throw;
  }
}

void Row::drop_empty_end() {
  width_ = cells_.size();
  while (!cells_.empty() && cells_.back().empty()) {
    cells_.pop_back();
  }
}

void Row::add_cell(std::string_view text) {
  text = trim(text);
  const std::string_view inner = trim_lines(unwrap(text));
  if (inner.size() == text.size() || inner.find("\"\"") == std::string_view::npos) {
    cells_.push_back(inner);
    return;
  }
  const std::size_t start = unescaped_.size();
  for (std::size_t at = 0; at < inner.size(); ++at) {
    unescaped_ += inner[at];
    at += inner.substr(at).starts_with("\"\"") ? 1U : 0U;
  }
  cells_.push_back(std::string_view(unescaped_).substr(start));
}

}  // namespace aliquot
