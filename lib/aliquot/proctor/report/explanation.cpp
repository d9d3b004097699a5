#include "aliquot/proctor/report/explanation.hpp"

#include <span>

#include <fmt/format.h>

#include "aliquot/io/quoting.hpp"

namespace aliquot::proctor {
namespace {

constexpr std::size_t label_width = 13;

std::string shell_words(std::span<const std::string> words) {
  std::string text;
  for (const std::string& word : words) {
    text += (text.empty() ? "" : " ") + shell_word(word);
  }
  return text;
}

std::string reproduction(const Run& run, const Command& command) {
  const std::string answers = shell_words(run.answers);
  const std::string feed = run.pace == Pace::all_at_once
                               ? "printf '%s\\n' " + answers
                               : fmt::format("for a in {}; do sleep 1; echo \"$a\"; done", answers);
  std::string pipeline = fmt::format(
      "{} | {}{}{}", feed, run.end == Run::End::timed_out ? "timeout 5 " : "",
      shell_words(command.words), run.end == Run::End::flooded ? " 2>&1 | head -c 2000" : "");
  if (command.folder == ".") {
    return pipeline;
  }
  const std::string_view guard = command.folder.starts_with('-') ? "./" : "";
  return fmt::format("(cd {} && {})", shell_word(std::string(guard) + command.folder), pipeline);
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

std::string explain(const Finding& finding, const Command& command) {
  if (!finding.run) {
    return "";
  }
  const Run& run = *finding.run;
  std::string ending = run.is_clean() ? "" : "it " + run.ending();
  if (run.end == Run::End::timed_out || run.end == Run::End::signalled) {
    ending += "\nwhatever it had buffered, as C's printf does, is lost";
  }
  return labelled("answers", shell_words(run.answers)) + labelled("expected", finding.expected) +
         labelled("came", finding.came.empty() ? "(nothing)" : finding.came) +
         labelled("stderr", run.err) + labelled("then", ending) +
         labelled("reproduce", reproduction(run, command));
}

}  // namespace aliquot::proctor
