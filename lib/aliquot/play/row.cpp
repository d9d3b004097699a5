#include "aliquot/play/row.hpp"

#include <cstddef>

#include "aliquot/io/text.hpp"
#include "aliquot/play/rejection.hpp"

namespace aliquot {
namespace {

/// The position just past the quote that closes the one at `open`. A doubled quote closes nothing.
std::size_t skip_quoted(std::string_view line, std::size_t open) {
  std::size_t at = open;
  while (at < line.size() && line[at] == '"') {
    at = line.find('"', at + 1);
    if (at == std::string_view::npos) {
      throw Rejection("A double quote is not closed; a field cannot span lines.");
    }
    ++at;
  }
  return at;
}

/// The quick answer for most bytes: they are neither a mark nor a quote.
bool is_ordinary(char c) { return c > ',' && c <= '~' && c != ';' && c != '='; }

/// Calls `visit(position, length)` for each blank, semicolon, comma and `=` outside quotes.
/// A quote opens only after one of those, so the one in `5" nail` is just text.
template <class Visit>
void for_each_mark(std::string_view line, Visit visit) {
  std::size_t after_mark = 0;
  for (std::size_t at = 0; at < line.size();) {
    const char c = line[at];
    if (is_ordinary(c)) {
      ++at;
      continue;
    }
    const std::size_t length =
        c == ';' || c == ',' || c == '=' ? 1 : leading_blank(line.substr(at));
    if (length > 0) {
      visit(at, length);
      after_mark = at += length;
    } else {
      at = c == '"' && at == after_mark ? skip_quoted(line, at) : at + 1;
    }
  }
}

/// Whether the run of blanks from `start` to `end` stands between two filled cells. One at an
/// end of the line, or beside a comma, is only padding.
bool is_between_cells(std::string_view line, std::size_t start, std::size_t end) {
  return start > 0 && end < line.size() && line[start - 1] != ',' && line[end] != ',';
}

Row::Separator choose_separator(std::string_view line) {
  bool semicolon = false;
  bool tab = false;
  bool comma = false;
  bool equals = false;
  std::size_t blanks_end = 0;
  for_each_mark(line, [&](std::size_t at, std::size_t /*length*/) {
    semicolon |= line[at] == ';';
    comma |= line[at] == ',';
    equals |= line[at] == '=';
    if (line[at] == '\t' && at >= blanks_end) {
      blanks_end = line.size() - trim_front(line.substr(at)).size();
      tab |= is_between_cells(line, trim_back(line.substr(0, at)).size(), blanks_end);
    }
  });
  if (semicolon) {
    return Row::Separator::semicolon;
  }
  if (tab) {
    return Row::Separator::tab;
  }
  return comma && !equals ? Row::Separator::comma : Row::Separator::blank;
}

}  // namespace

void Row::split(std::string_view line) {
  cells_.clear();
  split_at(line, choose_separator(line));
}

void Row::split_like(std::string_view line, Layout model) {
  split(line);
  if (const Separator own = separator();
      own != model.separator && model.separator != Separator::blank) {
    split_at(line, model.separator);
    if (layout_.width != model.width) {
      split_at(line, own);
    }
  }
}

void Row::split_at(std::string_view line, Separator separator) {
  cells_.clear();
  unescaped_.clear();
  unescaped_.reserve(line.size());  // so that the cells within it never move

  const bool at_blanks = separator == Separator::blank;
  std::size_t start = 0;
  for_each_mark(line, [&](std::size_t at, std::size_t length) {
    if (at_blanks ? leading_blank(line.substr(at)) > 0 : line[at] == static_cast<char>(separator)) {
      if (!at_blanks || at > start) {
        add_cell(line.substr(start, at - start));
      }
      start = at + length;
    }
  });
  add_cell(line.substr(start));
  layout_ = {separator, cells_.size()};
  while (!cells_.empty() && cells_.back().empty()) {
    cells_.pop_back();
  }
}

void Row::add_cell(std::string_view text) {
  text = trim(text);
  const std::string_view inner = unwrap(text);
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
