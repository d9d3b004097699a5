#include "aliquot/play/round_layout.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "aliquot/io/quoting.hpp"

namespace aliquot {

bool RoundLayout::is_equation(Cells cells) const {
  return split_equation != nullptr && std::ranges::any_of(cells, [](std::string_view cell) {
           return cell.find('=') != std::string_view::npos;
         });
}

std::string RoundLayout::synopsis() const {
  std::string names;
  for (std::size_t i = 0; i < fields.size(); ++i) {
    names += i == 0 ? "" : " ";
    names += i < least_cells() ? std::string(fields[i].name) : fmt::format("[{}]", fields[i].name);
  }
  return names;
}

FieldTexts RoundLayout::by_position(Cells cells, std::string& storage) const {
  if (is_equation(cells)) {
    if (std::ranges::any_of(cells, &std::string_view::empty)) {
      throw Rejection("The equation has an empty field.");
    }
    storage.clear();
    for (const std::string_view cell : cells) {
      storage.append(storage.empty() ? "" : " ").append(with_plain_dashes(cell));
    }
    return split_equation(storage);
  }
  if (!fits(cells.size())) {
    throw Rejection(fmt::format("Too {} fields: found {}, but a round is \"{}\".",
                                cells.size() < least_cells() ? "few" : "many", cells.size(),
                                synopsis()));
  }
  FieldTexts texts;
  std::ranges::copy(cells, texts.begin());
  return texts;
}

Fields::Fields(const RoundLayout& layout, const FieldTexts& texts, Notation notation, Guess guess)
    : layout_(layout), texts_(texts), notation_(notation) {
  const std::size_t needed = layout.least_cells() - (guess == Guess::optional ? 1 : 0);
  for (std::size_t i = 0; i < needed; ++i) {
    if (!has(i) && (texts[i] || !layout.fields[i].has_default)) {
      throw Rejection(fmt::format("The field \"{}\" is empty.", layout.fields[i].name));
    }
  }
}

std::string Fields::describe(std::size_t index) const {
  return fmt::format("{} {}", layout_.fields[index].name, quote(text(index)));
}

}  // namespace aliquot
