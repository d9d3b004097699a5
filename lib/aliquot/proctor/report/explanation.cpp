#include "aliquot/proctor/report/explanation.hpp"

#include <fmt/format.h>

#include "aliquot/io/quoting.hpp"

namespace aliquot::proctor {
namespace {

constexpr std::size_t label_width = 13;

}  // namespace

std::string labelled(std::string_view label, std::string_view text) {
  if (text.empty()) {
    return "";
  }
  std::string lines = fmt::format("  {:<{}}", std::string(label) + ':', label_width - 2);
  for (const char c : text) {
    lines += c == '\n' ? '\n' + std::string(label_width, ' ') : std::string(1, c);
  }
  return lines + '\n';
}

std::string explain(const Evidence& evidence) {
  if (evidence.screen.empty()) {
    return "";
  }
  const std::string answers = shell_words(evidence.answers);
  const bool can_repeat = !evidence.command.empty() && !answers.empty();
  return labelled("answers", answers) + labelled("screen", evidence.screen) +
         labelled("expected", evidence.expected) + labelled("then", evidence.ending) +
         labelled("message", evidence.crash) +
         labelled(
             "reproduce",
             can_repeat ? fmt::format("printf '%s\\n' {} | {}", answers, evidence.command) : "");
}

}  // namespace aliquot::proctor
