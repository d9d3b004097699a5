#include "aliquot/proctor/submission/given_command.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/split.hpp>

#include "aliquot/io/quoting.hpp"
#include "aliquot/proctor/judge/evidence.hpp"
#include "aliquot/proctor/run/terminal.hpp"
#include "aliquot/proctor/submission/built_program.hpp"
#include "aliquot/proctor/submission/no_lists.hpp"

namespace aliquot::proctor {
namespace {

std::string command_to_show(const GivenCommand& command, const std::string& folder) {
  const std::string words = shell_words(command.words);
  return folder == "."
             ? words
             : fmt::format("(cd {} && {})",
                           shell_word((folder.starts_with('-') ? "./" : "") + folder), words);
}

}  // namespace

Paths files_named_by(const GivenCommand& command) {
  Paths files;
  if (const auto program = find_on_path(command.words.front())) {
    files.push_back(*program);
  }
  std::vector<std::string> words = command.words;
  for (const std::string& text : {shell_words(command.words), command.build.value_or("")}) {
    std::vector<std::string> pieces;
    boost::split(pieces, text, boost::is_any_of(" \t\n:;=<'\""));
    words.insert(words.end(), pieces.begin(), pieces.end());
  }
  for (const std::string& word : words) {
    if (std::error_code ignored;
        word.starts_with('/') && std::filesystem::is_regular_file(word, ignored)) {
      files.emplace_back(word);
    }
  }
  return files;
}

SubmissionResult assess_command(const Homework& homework, const GivenCommand& command,
                                const std::string& folder, const JudgeOptions& options) {
  std::optional<Sandbox> sandbox;
  if (command.readable) {
    sandbox.emplace(folder, *command.readable);
  }
  const std::string place = sandbox ? "" : folder;
  if (command.build) {
    const Command shell{{"/bin/sh", "-c", *command.build}, place};
    const Duration limit = build_timeout(options.timeout);
    const Conversation build =
        sandbox ? sandbox->build(shell, limit) : run_without_input(shell, limit);
    if (!build.is_clean()) {
      return nothing_run(homework, "the build " + build.ending(), excerpt(build.output()));
    }
  }

  const Command program{command.words, place};
  const Runner runner = [&](const Keyboard& keyboard, const RunOptions& run) {
    return sandbox ? sandbox->converse(program, keyboard, run) : converse(program, keyboard, run);
  };
  SubmissionResult result{assess(homework.parts.front(), runner, options)};
  for (Finding& finding : result.assessment.findings) {
    finding.evidence.command = command_to_show(command, folder);
  }
  if (homework.bans_lists && result.assessment.why_not_run.empty()) {
    const auto source = std::ranges::find_if(
        command.words, [](const std::string& word) { return language_of(word) != nullptr; });
    result.lists = check_no_lists(folder, source == command.words.end() ? "" : *source);
  }
  return result;
}

}  // namespace aliquot::proctor
