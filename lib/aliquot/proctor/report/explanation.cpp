#include "aliquot/proctor/report/explanation.hpp"

#include <fmt/format.h>

#include "aliquot/io/quoting.hpp"

namespace aliquot::proctor {
namespace {

constexpr std::size_t label_width = 13;

/// The arguments go inside any brackets around the command.
std::string command_for(const Evidence& evidence) {
  std::string command = evidence.command;
  if (!command.empty() && !evidence.arguments.empty()) {
    command.insert(command.size() - (command.starts_with('(') ? 1 : 0),
                   ' ' + shell_words(evidence.arguments));
  }
  return command.empty() || evidence.answers.empty()
             ? command
             : fmt::format("printf '%s\\n' {} | {}", shell_words(evidence.answers), command);
}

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
  return labelled("arguments", shell_words(evidence.arguments)) + labelled("answers", answers) +
         labelled("screen", evidence.screen) + labelled("expected", evidence.expected) +
         labelled("then", evidence.ending) + labelled("message", evidence.crash) +
         labelled("reproduce", command_for(evidence));
}

}  // namespace aliquot::proctor
