#include <fmt/format.h>
#include <fmt/ranges.h>

#include "aliquot/io/quoting.hpp"
#include "aliquot/proctor/report/report.hpp"

// The phrases that several reports share.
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
  return labelled("arguments", shell_words(evidence.arguments)) +
         labelled("answers", shell_words(evidence.answers)) + labelled("screen", evidence.screen) +
         labelled("expected", evidence.expected) + labelled("then", evidence.ending) +
         labelled("message", evidence.crash) + labelled("reproduce", command_for(evidence));
}

std::string fraction(const Number& score, const Number& most) {
  return score.to_string() + '/' + most.to_string();
}

std::string summary(const Grade& grade) {
  std::string text = grade.why_not_run;
  for (const Verdict verdict : {Verdict::fail, Verdict::blocked, Verdict::review}) {
    std::vector<std::string_view> ids = grade.rules_with(verdict);
    std::erase_if(ids, [&](std::string_view id) {
      return std::ranges::find(grade.marks, id, &Mark::id)->finding.is_untried(grade.why_not_run);
    });
    if (!ids.empty()) {
      // The worst kind goes unnamed, since the grade's own verdict names it.
      text += text.empty() && verdict == grade.verdict()
                  ? ""
                  : fmt::format("{}{}: ", text.empty() ? "" : "; ", name_of(verdict));
      text += fmt::format("{}", fmt::join(ids, " "));
    }
  }
  if (grade.needs_review()) {
    text += fmt::format("{}needs review{}{}", text.empty() ? "" : "; ",
                        grade.doubt.empty() ? "" : ": ", grade.doubt);
  }
  return text;
}

}  // namespace aliquot::proctor
