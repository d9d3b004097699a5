#include "aliquot/proctor/judge/comparison.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace aliquot::proctor {
namespace {

std::string pattern_for(const Example& example, bool echo) {
  std::string pattern;
  for (const Step& step : example) {
    const std::string text = step.text();
    if (text.starts_with(free_text)) {
      pattern.erase(pattern.find_last_not_of(" \n") + 1);
    }
    pattern += text + (echo && !step.answer.empty() ? step.answer.front() + '\n' : "");
  }
  return without_trailing_blanks(pattern);
}

/// How far a pattern and an output agree.
struct Agreement {
  std::size_t in_pattern = 0;
  std::size_t in_output = 0;
  bool complete = false;
};

/// Steps over a phrase that the output spells in the assignment's other way, if one is next.
bool skip_variant(const Variants& variants, std::string_view pattern, std::string_view output,
                  Agreement& at) {
  const std::string_view actual = output.substr(at.in_output);
  for (const auto& [ours, other] : variants) {
    if (pattern.substr(at.in_pattern).starts_with(ours) && !actual.starts_with(ours) &&
        actual.starts_with(other)) {
      at.in_pattern += ours.size();
      at.in_output += other.size();
      return true;
    }
  }
  return false;
}

Agreement agree(const Variants& variants, std::string_view pattern, std::string_view output) {
  Agreement at;
  while (at.in_pattern < pattern.size()) {
    if (skip_variant(variants, pattern, output, at)) {
      continue;
    }
    if (pattern[at.in_pattern] == free_text) {
      // Free text runs to the next prompt, which ends at a colon or a question mark.
      const std::string_view rest = pattern.substr(++at.in_pattern);
      const std::size_t next =
          rest.empty() ? output.size()
                       : output.find(rest.substr(0, rest.find_first_of(":?")), at.in_output);
      if (next == std::string_view::npos) {
        return at;
      }
      at.in_output = next;
    } else if (at.in_output < output.size() && pattern[at.in_pattern] == output[at.in_output]) {
      ++at.in_pattern;
      ++at.in_output;
    } else {
      return at;
    }
  }
  at.complete = at.in_output == output.size();
  return at;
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

Difference describe(std::string_view pattern, std::string_view output, const Agreement& at) {
  constexpr std::size_t width = 28;
  const std::string_view agreed = output.substr(0, at.in_output);
  const std::string_view line = agreed.substr(agreed.rfind('\n') + 1);
  const std::string lead = line.size() > width
                               ? "...\"" + spelled_out(line.substr(line.size() - width))
                               : '"' + spelled_out(line);
  const std::string_view wanted = pattern.substr(at.in_pattern);
  return {static_cast<std::size_t>(std::ranges::count(agreed, '\n')) + 1, line.size() + 1,
          lead + continuation(wanted.substr(0, wanted.find(free_text))),
          lead + continuation(output.substr(at.in_output)) + '\n' + std::string(lead.size(), ' ') +
              '^'};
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

Variants variants_in(const Example& example) {
  Variants variants;
  for (const Step& step : example) {
    for (const Piece& piece : step.printed) {
      for (const std::string& text : piece.texts) {
        if (!text.empty() && text != piece.texts.front()) {
          variants.emplace_back(piece.texts.front(), text);
        }
      }
    }
  }
  return variants;
}

std::string Difference::summary() const {
  return fmt::format("the text differs at line {}, column {}", line, column);
}

std::optional<Difference> compare(const Example& example, const Variants& variants,
                                  std::string_view output) {
  const std::string text = without_trailing_blanks(output);
  const std::string bare = pattern_for(example, false);
  const std::string echoed = pattern_for(example, true);
  const Agreement with_bare = agree(variants, bare, text);
  const Agreement with_echoed = agree(variants, echoed, text);
  if (with_bare.complete || with_echoed.complete) {
    return std::nullopt;
  }
  return with_echoed.in_output > with_bare.in_output ? describe(echoed, text, with_echoed)
                                                     : describe(bare, text, with_bare);
}

}  // namespace aliquot::proctor
