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
#include "aliquot/proctor/submission/overlay.hpp"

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
                                const std::string& folder, JudgeOptions options) {
  const Files& files = homework.parts.front().files;
  std::optional<Sandbox> sandbox;
  std::optional<ScratchFolder> built;
  Command program{command.words, command.readable ? "" : folder};
  if (command.readable) {
    put_files(files, sandbox.emplace(folder, *command.readable).path());
  } else if (command.build && !files.empty()) {
    program = overlay(program, files, built.emplace().path());
  }
  if (command.build) {
    const Command shell{{"/bin/sh", "-c", *command.build}, program.folder};
    const Duration limit = build_timeout(options.timeout);
    const Conversation build =
        sandbox ? sandbox->build(shell, limit) : run_without_input(shell, limit);
    if (!build.is_clean()) {
      return nothing_run(homework, "the build " + build.ending(), excerpt(build.output()));
    }
  }

  const Runner confined = [&](const Keyboard& keyboard, const RunOptions& run) {
    return sandbox->converse(program, keyboard, run);
  };
  // Unconfined games share a folder, where one could overwrite another's files.
  options.side_by_side = sandbox ? options.side_by_side : 1;
  SubmissionResult result{assess(homework.parts.front(),
                                 sandbox ? confined : runner_with_files(program, files), options)};
  set_command(result.assessment, command_to_show(command, folder));
  if (homework.bans_lists && result.assessment.why_not_run.empty()) {
    const auto source = std::ranges::find_if(
        command.words, [](const std::string& word) { return language_of(word) != nullptr; });
    result.lists = check_no_lists(folder, source == command.words.end() ? "" : *source);
  }
  return result;
}

}  // namespace aliquot::proctor
