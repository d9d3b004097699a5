#include "aliquot/proctor/record_command.hpp"

#include <algorithm>
#include <filesystem>
#include <span>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "aliquot/io/text.hpp"
#include "aliquot/proctor/assignment/folder.hpp"
#include "aliquot/proctor/assignment/marking.hpp"
#include "aliquot/proctor/assignment/rubric.hpp"
#include "aliquot/proctor/assignment/saving.hpp"
#include "aliquot/proctor/judge/evidence.hpp"
#include "aliquot/proctor/options.hpp"
#include "aliquot/proctor/run/terminal.hpp"

namespace aliquot::proctor {
namespace {

using Answers = std::vector<std::string>;

/// One file of answers, and where its game is kept among the rules.
struct AnswerFile {
  std::string path;
  std::string dialogue;  ///< the name of the file to write
  std::size_t rule = 0;
  std::size_t example = 0;
};

/// Each line is typed as it stands. Blank lines at the end are typed only if the model asks.
Answers read_answers(LineReader file) {
  Answers answers;
  std::size_t bytes = 0;
  while (const auto line = file.next()) {
    const std::string_view fault = (bytes += line->size() + 1) > max_dialogue_bytes
                                       ? "the answers are past the limit of 256 KiB"
                                       : fault_in_answer(*line);
    if (!fault.empty()) {
      throw Error(std::string(fault), file.place());
    }
    answers.emplace_back(trim(*line));
  }
  return answers;
}

Conversation play_answers(const Runner& model, const Answers& answers, const RunOptions& options) {
  auto next = answers.begin();
  return model(
      [&](const std::string& /*printed*/) {
        return next == answers.end() ? Move{} : Move{Move::Kind::type, *next++};
      },
      options);
}

/// Throws Error unless the model plays the file to its end, and the same way twice.
Example record_example(const Runner& model, const Answers& answers, const std::string& path,
                       Duration timeout) {
  Conversation game = play_answers(model, answers, {timeout});
  const std::size_t used = game.turns.size() - 1;
  if (game.end == Conversation::End::stopped) {
    throw Error(fmt::format("the answers stop short: the model goes on to ask {}",
                            quote(text_of(prompt_line(tokenise(game.turns.back().printed)),
                                          game.turns.back().printed))),
                path);
  }
  if (const auto crash = take_crash(game); crash || game.hit_limit()) {
    throw Error(fmt::format("the model {}{}{}", game.ending(), crash ? ":\n" : "",
                            excerpt(crash.value_or(""))),
                path);
  }
  const auto unused = std::find_if(answers.begin() + static_cast<std::ptrdiff_t>(used),
                                   answers.end(), [](const std::string& a) { return !a.empty(); });
  if (unused != answers.end() || used == 0) {
    throw Error(
        fmt::format("the model stops short: it {} without asking for this line\n{}",
                    game.is_clean() ? "ends" : game.ending(), excerpt(game.turns.back().printed)),
        fmt::format("{}:{}", path, unused - answers.begin() + 1));
  }
  for (int repeat = 0; repeat < 3; ++repeat) {
    if (play_answers(model, answers, {timeout, game.called_sleep}).output() != game.output()) {
      throw Error("the model's game differs from run to run, so no result can be told from chance",
                  path);
    }
  }
  Example example;
  for (const Turn& turn : game.turns) {
    std::string text = to_utf8(turn.printed);
    std::erase(text, '\0');
    example.push_back({{{{text}}}, turn.typed ? Alternatives{*turn.typed} : Alternatives()});
  }
  return example;
}

/// `century.2.txt` becomes `century.2.dialogue`, and `century.2` too.
std::string dialogue_name(const std::filesystem::path& file) {
  const std::string suffix = file.extension();
  const bool is_numbered =
      suffix.size() > 1 && suffix.find_first_not_of("0123456789", 1) == std::string::npos;
  return lower_case(is_numbered ? file.filename() : file.stem()) + std::string(dialogue_suffix);
}

/// Adds the file's rule if it is new. Throws Error if its name will not do.
AnswerFile place_file(const std::string& path, std::vector<Rule>& rules,
                      std::span<const AnswerFile> earlier) {
  const std::string id = rule_of(path);
  if (id.empty() || id.find_first_of(" ,;#\"~") != std::string::npos || printable(id) != id ||
      id == wording_rule) {
    throw Error(
        "a file's name up to its first dot is its rule, so it cannot be empty or \"wording\", or "
        "hold a blank or any of ,;#\"~",
        path);
  }
  AnswerFile file{path, dialogue_name(path)};
  if (const auto twin = std::ranges::find(earlier, file.dialogue, &AnswerFile::dialogue);
      twin != earlier.end()) {
    throw Error(fmt::format("this and {} would both become {}", printable(twin->path),
                            printable(file.dialogue)),
                path);
  }
  file.rule = static_cast<std::size_t>(std::ranges::find(rules, id, &Rule::id) - rules.begin());
  if (file.rule == rules.size()) {
    rules.push_back({id, Number(10), ""});
  }
  file.example = rules[file.rule].examples.size();
  return file;
}

/// Prints what was marked in a file's game, and says whether there is anything to check.
bool show_marks(const AnswerFile& file, const Script& script, Streams& streams) {
  std::vector<std::string> parts;
  for (const Exchange& exchange : script) {
    if (exchange.is_bad) {
      parts.push_back("refuses " + printable(exchange.answer.front()));
    } else if (exchange.reply.has_result()) {
      parts.push_back(results_of(exchange));
    }
  }
  if (parts.empty()) {
    streams.warn(file.path, "nothing to check: no result here differs from the other files'");
  } else {
    streams.out() << fmt::format("{}: {}\n", printable(file.dialogue), fmt::join(parts, "; "));
  }
  return !parts.empty();
}

/// Says whether every file was written.
bool save(const std::string& folder, const std::map<std::string, std::string>& files, bool force,
          Streams& streams) {
  const std::vector<std::string> kept = save_keeping_edits(folder, files, force);
  for (const std::string& name : kept) {
    streams.warn((std::filesystem::path(folder) / name).string(),
                 "kept, since it was edited; --force replaces it");
  }
  return kept.empty();
}

/// A rubric that is there already keeps its lines, since earlier dialogues may need them.
std::string rubric_for(std::vector<Rule> rules, const std::string& folder, bool force,
                       Streams& streams) {
  rules.push_back({std::string(wording_rule), Number(), "prompts and messages are the model's"});
  const std::filesystem::path path = std::filesystem::path(folder) / rubric_file;
  if (!std::filesystem::exists(path)) {
    return write_rubric(rules);
  }
  LineReader file = streams.open(path);
  std::vector<Rule> all;
  for (const RubricLine& line : read_rubric(file)) {
    if (const std::string id = lower_case(line.id);
        !force || std::ranges::count(rules, id, &Rule::id) == 0) {
      all.push_back({id, line.points, line.comment});
    }
  }
  std::ranges::copy_if(rules, std::back_inserter(all), [old = all](const Rule& rule) {
    return std::ranges::count(old, rule.id, &Rule::id) == 0;
  });
  std::stable_partition(all.begin(), all.end(),
                        [](const Rule& rule) { return rule.id != wording_rule; });
  return write_rubric(all);
}

bool model_earns_all(const std::string& folder, const Runner& model, const JudgeOptions& options,
                     Streams& streams) {
  const Assignment assignment = read_assignment(folder);
  const Grade grade = award_points(assignment, assess(assignment, model, options), false);
  bool earns_all = true;
  for (const Mark& mark : grade.marks) {
    if (mark.finding.verdict != Verdict::pass) {
      streams.warn(folder,
                   fmt::format("the model gets {} for {}: {}", name_of(mark.finding.verdict),
                               mark.id, mark.finding.message));
      earns_all = false;
    }
  }
  streams.out() << fmt::format("the model earns {}/{}\n", grade.score().to_string(),
                               grade.max_score().to_string());
  return earns_all;
}

}  // namespace

Status record_command(const Arguments& arguments, Streams& streams) {
  const std::span words(arguments.operands);
  if (arguments.before_dashes.value_or(0) < 2 || arguments.before_dashes == words.size()) {
    throw UsageError("record needs a folder, files of answers, and the model's command after --",
                     "proctor record leap answers/*.txt -- python3 model.py");
  }
  const std::string& folder = words.front();
  const auto paths = words.first(arguments.before_dashes.value_or(0)).subspan(1);
  const Command command{{paths.end(), words.end()}, "."};
  const Runner model = [&](const Keyboard& keyboard, const RunOptions& run) {
    return converse(command, keyboard, run);
  };
  const JudgeOptions options = read_judge_options(arguments);
  const bool force = arguments.has("force");
  end_commands_on_signals();

  // Every file is tried, so that one run names all that are wrong; but then nothing is written.
  std::vector<Rule> rules;
  std::vector<AnswerFile> files;
  for (const std::string& path : paths) {
    try {
      const AnswerFile file = place_file(path, rules, files);
      rules[file.rule].examples.push_back(
          record_example(model, read_answers(streams.open(path)), path, options.timeout));
      files.push_back(file);
    } catch (const Error& error) {
      streams.warn(error);
    }
  }
  if (files.size() < paths.size()) {
    return Status::error;
  }

  mark_results(rules);
  const Outline outline(rules);
  std::map<std::string, std::string> texts{
      {std::string(rubric_file), rubric_for(rules, folder, force, streams)}};
  bool is_sound = true;
  for (const AnswerFile& file : files) {
    const Example& example = rules[file.rule].examples[file.example];
    if ((texts[file.dialogue] = write_dialogue(example)).size() > max_dialogue_bytes) {
      throw Error("its dialogue is past the limit of 256 KiB", file.path);
    }
    is_sound = show_marks(file, outline.script_for(example), streams) && is_sound;
  }
  save(folder, texts, force, streams);
  return yes_if(model_earns_all(folder, model, options, streams) && is_sound);
}

Status export_command(const BuiltinGame& game, const Arguments& arguments, Streams& streams) {
  const std::string& folder = arguments.operands.front();
  const bool is_whole = save(folder, files_for(game.assignment()), arguments.has("force"), streams);
  streams.out() << fmt::format("left out: {}\n",
                               game.only_in_code.empty() ? "nothing" : game.only_in_code);
  return yes_if(is_whole);
}

}  // namespace aliquot::proctor
