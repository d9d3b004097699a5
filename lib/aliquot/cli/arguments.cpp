#include "aliquot/cli/arguments.hpp"

#include <unistd.h>

#include <array>

#include <fmt/format.h>

namespace aliquot {

std::string suggest_words(std::span<const std::string> words) {
  constexpr std::size_t longest = 200;
  std::string text;
  for (const std::string& word : words) {
    if (text.size() + word.size() > longest) {
      return text + " ...";
    }
    text += ' ' + shell_word(word);
  }
  return text;
}

bool is_file(const std::string& word) { return ::access(word.c_str(), F_OK) == 0; }

void Arguments::take_subcommand() {
  command += ' ' + operands.front();
  operands.erase(operands.begin());
  if (before_dashes.value_or(0) > 0) {
    --*before_dashes;
  }
}

std::string Arguments::without_operands() const {
  std::string text = command;
  for (const auto& [name, value] : options) {
    text += " --" + name + (value.empty() ? "" : suggest_words(std::array{value}));
  }
  return text;
}

std::string Arguments::without(std::initializer_list<std::string_view> dropped) const {
  Arguments rest = *this;
  for (const std::string_view name : dropped) {
    rest.options.erase(std::string(name));
  }
  return rest.without_operands() + suggest_words(own_operands()) +
         (before_dashes ? " --" + suggest_words(std::span(operands).subspan(*before_dashes)) : "");
}

void Arguments::forbid_together(std::string_view kept, std::string_view dropped) const {
  if (has(kept) && has(dropped)) {
    throw UsageError(fmt::format("--{} and --{} cannot go together", kept, dropped),
                     without({dropped}));
  }
}

}  // namespace aliquot
