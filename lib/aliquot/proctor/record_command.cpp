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
#include "aliquot/proctor/driver.hpp"
#include "aliquot/proctor/files.hpp"
#include "aliquot/proctor/judge/evidence.hpp"
#include "aliquot/proctor/options.hpp"
#include "aliquot/proctor/recording.hpp"
#include "aliquot/proctor/run/scratch.hpp"
#include "aliquot/proctor/submission/overlay.hpp"

namespace aliquot::proctor {
namespace {

namespace fs = std::filesystem;

/// `century.2.txt` gives `century.2`, and so does `century.2`.
std::string game_name(const fs::path& file) {
  const std::string suffix = file.extension();
  const bool is_numbered =
      suffix.size() > 1 && suffix.find_first_not_of("0123456789", 1) == std::string::npos;
  return to_lower((is_numbered ? file.filename() : file.stem()).native());
}

/// Throws Error if a file's name will not do.
void check_name(const std::string& path, const std::map<std::string, std::string>& earlier) {
  const std::string id = rule_of(path);
  if (id.empty() || id.find_first_of(" ,;#\"~") != std::string::npos || printable(id) != id ||
      id == wording_rule) {
    throw Error(
        "a file's name up to its first dot is its rule, so it cannot be empty or \"wording\", or "
        "hold a blank or any of ,;#\"~",
        path);
  }
  if (const auto twin = earlier.find(game_name(path)); twin != earlier.end()) {
    throw Error(fmt::format("this and {} would both become {}{}", printable(twin->second),
                            printable(twin->first), dialogue_suffix),
                path);
  }
}

/// What was marked in a game, for the teacher to check.
std::string marks_in(const Script& script) {
  std::vector<std::string> parts;
  for (const Exchange& exchange : script) {
    if (exchange.is_bad) {
      parts.push_back("refuses " + printable(exchange.answer.front()));
    } else if (exchange.reply.has_result()) {
      parts.push_back(results_of(exchange.reply));
    }
  }
  return parts.empty() ? "no result, only the flow"
                       : excerpt(fmt::format("{}", fmt::join(parts, "; ")));
}

/// The files that `--force` would replace are named, and left out.
bool keep_edits(const RecordedFolder& folder, const fs::path& path, Files& files,
                const Arguments& arguments, Streams& streams) {
  const auto kept = arguments.has("force") ? std::vector<std::string>() : folder.keep_edited(files);
  for (const std::string& name : kept) {
    streams.warn((path / name).string(), "kept, since it was edited; --force replaces it");
  }
  return kept.empty();
}

/// A rubric that is there already keeps its text, and gains a line for each new rule.
std::string rubric_for(std::vector<Rule> rules, const fs::path& path, bool force,
                       Streams& streams) {
  rules.push_back({std::string(wording_rule), Number(), "prompts and messages are the model's"});
  if (!fs::exists(path)) {
    return write_rubric(rules);
  }
  LineReader file = streams.open(path);
  const std::vector<RubricLine> old = read_rubric(file);
  std::string text;
  if (force) {
    for (const RubricLine& line : old) {
      if (std::ranges::count(rules, line.rule.id, &Rule::id) == 0) {
        rules.insert(rules.end() - 1, line.rule);
      }
    }
    return write_rubric(rules);
  }
  LineReader again = streams.open(path);
  while (const auto line = again.next()) {
    text.append(*line) += '\n';
  }
  std::erase_if(rules, [&](const Rule& rule) {
    return rule.id == wording_rule || std::ranges::any_of(old, [&](const RubricLine& line) {
             return line.rule.id == rule.id;
           });
  });
  return text + write_rubric(rules);
}

/// Grades the model by the folder as it would be with these files, in a copy of it.
bool model_earns_all(const fs::path& folder, const Files& files, const Command& model,
                     JudgeOptions options, Streams& streams) {
  const ScratchFolder draft;
  if (fs::is_directory(folder)) {
    for (const fs::path& entry : fs::directory_iterator(folder)) {
      if (fs::is_regular_file(entry) || entry.filename() == files_folder) {
        fs::copy(entry, draft.path() / entry.filename(), fs::copy_options::recursive);
      }
    }
  }
  put_files(files, draft.path());
  Assignment assignment;
  try {
    assignment = read_assignment(draft.path());
  } catch (const Error& error) {
    throw Error(error.what(), folder.string() + error.place().substr(draft.path().native().size()));
  }
  options.side_by_side = 1;
  const Grade grade = award_points(
      assignment, assess(assignment, runner_with_files(model, assignment.files), options), {});
  bool earns_all = true;
  for (const Mark& mark : grade.marks) {
    if (mark.finding.verdict != Verdict::pass) {
      streams.warn(folder.string(),
                   fmt::format("the model gets {} for {}: {}", name_of(mark.finding.verdict),
                               mark.id, mark.finding.message));
      earns_all = false;
    }
  }
  streams.out() << fmt::format("the model earns {}/{}{}\n", grade.score().to_string(),
                               grade.max_score().to_string(),
                               earns_all ? "" : "; nothing was written");
  return earns_all;
}

Files read_given_files(const Arguments& arguments) {
  Files files;
  for (const std::string& path :
       arguments.has("file") ? arguments.lists.at("file") : std::vector<std::string>()) {
    if (path.empty()) {
      throw UsageError("--file needs a path", arguments.without({"file"}));
    }
    add_files(files, path, last_name_in(path));
  }
  return files;
}

/// Marks the results, shows them, and returns the files for the games and their rules.
Files mark_games(std::span<const Recorded> games, const fs::path& folder, std::vector<Rule>& rules,
                 Streams& streams) {
  std::vector<std::pair<std::size_t, std::size_t>> places;
  for (const Recorded& game : games) {
    const auto index = static_cast<std::size_t>(
        std::ranges::find(rules, rule_of(game.path), &Rule::id) - rules.begin());
    if (index == rules.size()) {
      rules.push_back({rule_of(game.path), Number(10), ""});
    }
    places.emplace_back(index, rules[index].examples.size());
    rules[index].examples.push_back(game.example);
  }
  mark_results(rules);
  const Outline outline(rules);
  Files files;
  for (std::size_t i = 0; i < games.size(); ++i) {
    const Example& example = rules[places[i].first].examples[places[i].second];
    const std::string name = game_name(games[i].path);
    const std::string dialogue = name + std::string(dialogue_suffix);
    if ((files[dialogue] = write_dialogue(example)).size() > max_dialogue_bytes) {
      throw Error("its dialogue is past the limit of 256 KiB", games[i].path);
    }
    if (const std::string words = name + std::string(arguments_suffix);
        !example.arguments.empty() || fs::exists(folder / words)) {
      files[words] = games[i].argument_line + '\n';
    }
    streams.out() << fmt::format("{}: {}\n", printable(dialogue),
                                 marks_in(outline.script_for(example)));
  }
  return files;
}

}  // namespace

Status record_command(const Arguments& arguments, Streams& streams) {
  const std::span words(arguments.operands);
  if (arguments.before_dashes.value_or(0) < 2 || arguments.before_dashes == words.size()) {
    throw UsageError("record needs a folder, files of answers, and the model's command after --",
                     "proctor record leap answers/*.txt -- python3 model.py");
  }
  const fs::path folder = words.front();
  const auto operands = words.first(arguments.before_dashes.value_or(0)).subspan(1);
  const Command model{{operands.end(), words.end()}, "."};
  const JudgeOptions options = read_judge_options(arguments);
  const Files given = read_given_files(arguments);
  Files needed;
  if (fs::is_directory(folder / files_folder)) {
    add_files(needed, folder / files_folder, "");
  }
  for (const auto& [name, text] : given) {
    needed[name] = text;
  }
  end_commands_on_signals();

  // `answers/*` names the files of arguments too.
  std::vector<std::string> paths;
  std::map<std::string, std::string> names;
  for (const std::string& path : operands) {
    if (const fs::path name = game_name(path);
        fs::path(path).extension() != arguments_suffix && name.extension() != arguments_suffix) {
      check_name(path, names);
      names[name] = paths.emplace_back(path);
    }
  }
  if (paths.empty()) {
    throw Error("this holds arguments; name the file of answers beside it, even if that is empty",
                operands.front());
  }
  const auto games =
      record_games(paths, runner_with_files(model, needed), options.timeout, streams);
  if (games.size() < paths.size()) {
    return Status::error;
  }

  std::vector<Rule> rules;
  Files files = mark_games(games, folder, rules, streams);
  for (const auto& [name, text] : given) {
    files[fs::path(files_folder) / name] = text;
  }
  RecordedFolder saved(folder);
  keep_edits(saved, folder, files, arguments, streams);
  const fs::path rubric = as_saved(folder / rubric_file);
  files[rubric.filename()] = rubric_for(rules, rubric, arguments.has("force"), streams);
  if (!model_earns_all(folder, files, model, options, streams)) {
    return Status::no;
  }
  saved.write(files);
  return Status::yes;
}

Status export_command(const BuiltinGame& game, const Arguments& arguments, Streams& streams) {
  const fs::path folder = arguments.operands.front();
  Files files = files_for(game.assignment());
  RecordedFolder saved(folder);
  const bool is_whole = keep_edits(saved, folder, files, arguments, streams);
  saved.write(files);
  streams.out() << fmt::format("left out: {}\n",
                               game.only_in_code.empty() ? "nothing" : game.only_in_code);
  return yes_if(is_whole);
}

}  // namespace aliquot::proctor
