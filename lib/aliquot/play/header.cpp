#include "aliquot/play/header.hpp"

#include <algorithm>
#include <string>

#include <fmt/format.h>

#include "aliquot/io/quoting.hpp"
#include "aliquot/io/text.hpp"
#include "aliquot/number/spelling.hpp"

namespace aliquot {
namespace {

constexpr std::string_view name_heading = "name";

std::optional<std::size_t> field_named(const Form& form, std::string_view heading) {
  // "Mod 3" and "mod_3" mean mod3. To miss that would read their columns by position.
  std::string word(heading);
  std::erase_if(word, [](char c) { return c == ' ' || c == '_' || c == '-'; });
  for (std::size_t i = 0; i < form.fields.size(); ++i) {
    if (is_word(word, form.fields[i].name)) {
      return i;
    }
  }
  return std::nullopt;
}

std::optional<std::string_view> cell_at(Cells cells, std::optional<std::size_t> column) {
  if (!column) {
    return std::nullopt;
  }
  return *column < cells.size() ? cells[*column] : "";
}

bool is_header(const Form& form, const Row& row) {
  const Cells cells = row.cells();
  const auto named = static_cast<std::size_t>(std::ranges::count_if(
      cells, [&](std::string_view cell) { return field_named(form, cell).has_value(); }));
  if (named == 0 || named >= form.fields.size()) {
    return named > 0;
  }
  // Short of every name, two things only look like headers: a sentence that happens to use a
  // name ("Pick a number"), and a row with a word among its numbers ("Max,3,12").
  const std::size_t widest = form.fields.size() + (is_word(cells[0], name_heading) ? 1 : 0);
  const bool sentence = row.separator() == Row::Separator::blank && cells.size() > widest;
  return !sentence && std::ranges::none_of(cells, could_be_number);
}

}  // namespace

std::optional<Header> Header::read(const Form& form, const Row& row) {
  if (!is_header(form, row)) {
    return std::nullopt;
  }
  Header header;
  header.separator_ = row.separator();
  header.full_width_ = row.width();
  header.width_ = row.cells().size();
  bool has_unknown = false;
  for (std::size_t at = 0; at < header.width_; ++at) {
    const std::string_view heading = row.cells()[at];
    const auto field = field_named(form, heading);
    if (!field && !(form.marks_pupils && is_word(heading, name_heading))) {
      has_unknown = true;
      continue;
    }
    Column& column = field ? header.columns_[*field] : header.name_column_;
    if (column) {
      throw BadHeader(fmt::format("the header has two columns named {}", quote(heading)));
    }
    column = at;
  }

  for (std::size_t i = 0; i < form.fields.size(); ++i) {
    if (header.columns_[i]) {
      continue;
    }
    // An unknown column may be the missing field under another name, so no default is safe.
    if (has_unknown) {
      header.fall_back_on_positions(form);
    } else if (!form.fields[i].has_default) {
      throw BadHeader(fmt::format("the header has no column \"{}\"", form.fields[i].name));
    }
  }
  return header;
}

void Header::split(std::string_view record, Row& row) const {
  row.split_at(record, separator_);
  if (separator_ == Row::Separator::blank || row.width() != full_width_) {
    row.split(record);
  }
}

void Header::fall_back_on_positions(const Form& form) {
  const std::size_t first = name_column_ ? 1 : 0;
  bool usual = name_column_.value_or(0) == 0;
  std::string missing;
  for (std::size_t i = 0; i < form.fields.size(); ++i) {
    if (!columns_[i]) {
      missing += fmt::format("{}\"{}\"", missing.empty() ? "" : " or ", form.fields[i].name);
    }
    usual = usual && columns_[i].value_or(first + i) == first + i;
    columns_[i] = first + i;
  }
  if (!usual) {
    throw BadHeader(
        fmt::format("the header has no column {}, and its columns are not in the "
                    "usual order \"{}\"; rename or add the column",
                    missing, form.synopsis()));
  }
  // With columns to spare, position alone cannot tell which of them to ignore.
  width_ = std::min(width_, first + form.fields.size());
}

std::optional<std::string_view> Header::name(Cells cells) const {
  return cell_at(cells, name_column_);
}

FieldTexts Header::texts(Cells cells) const {
  if (cells.size() > width_) {
    throw Rejection(fmt::format("Too many fields: found {}, but the header accounts for {}.",
                                cells.size(), width_));
  }
  FieldTexts texts;
  std::ranges::transform(columns_, texts.begin(), [&](Column at) { return cell_at(cells, at); });
  return texts;
}

}  // namespace aliquot
