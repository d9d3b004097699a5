#include "aliquot/proctor/judge/comparison.hpp"

#include <algorithm>
#include <set>
#include <span>

#include <fmt/format.h>

namespace aliquot::proctor {
namespace {

/// An example as one text, and the other spellings of the results in it.
struct Pattern {
  std::string text;
  std::set<std::pair<std::string, std::string>> variants;
};

Pattern pattern_for(const Example& example, bool echo) {
  Pattern pattern;
  for (const Step& step : example.steps) {
    if (step.text().starts_with(free_text)) {
      pattern.text.erase(pattern.text.find_last_not_of(" \n") + 1);
    }
    pattern.text += step.text() + (echo && !step.answer.empty() ? step.answer.front() + '\n' : "");
    for (const Piece& piece : step.printed) {
      for (const std::string& other : std::span(piece.texts).subspan(1)) {
        pattern.variants.emplace(piece.texts.front(), other);
      }
    }
  }
  pattern.text = without_trailing_blanks(pattern.text);
  return pattern;
}

/// What is left of a pattern and of an output, from where they first differ.
struct Rest {
  std::string_view wanted;
  std::string_view actual;

  [[nodiscard]] bool is_empty() const { return wanted.empty() && actual.empty(); }
};

Rest match(const Pattern& pattern, std::string_view actual) {
  std::string_view wanted = pattern.text;
  while (!wanted.empty()) {
    const auto variant = std::ranges::find_if(pattern.variants, [&](const auto& spellings) {
      const auto& [ours, other] = spellings;
      return wanted.starts_with(ours) && !actual.starts_with(ours) && !other.empty() &&
             actual.starts_with(other);
    });
    if (variant != pattern.variants.end()) {
      wanted.remove_prefix(variant->first.size());
      actual.remove_prefix(variant->second.size());
    } else if (wanted.front() == free_text) {
      // Free text runs to the next prompt, which ends at a colon or a question mark.
      wanted.remove_prefix(1);
      const std::size_t next = wanted.empty()
                                   ? actual.size()
                                   : actual.find(wanted.substr(0, wanted.find_first_of(":?")));
      if (next == std::string_view::npos) {
        break;
      }
      actual.remove_prefix(next);
    } else if (actual.starts_with(wanted.front())) {
      wanted.remove_prefix(1);
      actual.remove_prefix(1);
    } else {
      break;
    }
  }
  return {wanted, actual};
}

/// Only printable ASCII stays itself, so that a no-break space cannot pass for a blank.
std::string spelled_out(std::string_view text) {
  std::string shown;
  for (const char c : text) {
    if (c == '\n' || c == '\t') {
      shown += c == '\n' ? "\\n" : "\\t";
    } else if (c >= ' ' && c <= '~') {
      shown += c;
    } else {
      shown += fmt::format("\\x{:02x}", static_cast<unsigned char>(c));
    }
  }
  return shown;
}

/// What follows the place, up to the end of its line.
std::string continuation(std::string_view rest) {
  constexpr std::size_t width = 32;
  if (rest.empty()) {
    return "\" and no more";
  }
  const std::string_view line = rest.substr(0, std::min(rest.find('\n'), rest.size() - 1) + 1);
  return spelled_out(line.substr(0, width)) + (line.size() > width ? "\"..." : "\"");
}

Difference describe(std::string_view output, const Rest& rest) {
  constexpr std::size_t width = 28;
  const std::string_view agreed = output.substr(0, output.size() - rest.actual.size());
  const std::string_view line = agreed.substr(agreed.rfind('\n') + 1);
  const std::string lead = line.size() > width
                               ? "...\"" + spelled_out(line.substr(line.size() - width))
                               : '"' + spelled_out(line);
  return {fmt::format("the text differs at line {}, column {}",
                      std::ranges::count(agreed, '\n') + 1, line.size() + 1),
          lead + continuation(rest.wanted.substr(0, rest.wanted.find(free_text))),
          lead + continuation(rest.actual) + '\n' + std::string(lead.size(), ' ') + '^'};
}

}  // namespace

std::string without_trailing_blanks(std::string_view text) {
  std::string plain;
  for (const char c : text) {
    if (c == '\n') {
      plain.erase(plain.find_last_not_of(" \t\r") + 1);
    }
    plain += c;
  }
  plain.erase(plain.find_last_not_of(" \t\r\n") + 1);
  return plain;
}

Example example_of(const Script& script) {
  Example example;
  for (const Exchange& exchange : script) {
    if (!example.steps.empty()) {
      example.steps.back().answer = exchange.answer;
    }
    example.steps.push_back({exchange.reply.printed});
  }
  return example;
}

std::optional<Difference> compare(const Example& example, std::string_view output) {
  const std::string text = without_trailing_blanks(output);
  const Pattern bare = pattern_for(example, false);
  const Pattern echoed = pattern_for(example, true);
  const Rest one = match(bare, text);
  const Rest other = match(echoed, text);
  if (one.is_empty() || other.is_empty()) {
    return std::nullopt;
  }
  return describe(text, other.actual.size() < one.actual.size() ? other : one);
}

}  // namespace aliquot::proctor
