#include "aliquot/proctor/assignment/folder.hpp"

#include <algorithm>
#include <system_error>
#include <vector>

#include <fmt/format.h>

#include "aliquot/io/error.hpp"
#include "aliquot/io/quoting.hpp"
#include "aliquot/io/text.hpp"
#include "aliquot/proctor/assignment/marking.hpp"
#include "aliquot/proctor/assignment/rubric.hpp"
#include "aliquot/proctor/files.hpp"

namespace aliquot::proctor {
namespace {

namespace fs = std::filesystem;

LineReader open_lines(const fs::path& path) {
  try {
    return {file_source(path), path};
  } catch (const std::system_error& error) {
    throw Error("cannot open: " + error.code().message(), path);
  }
}

/// The files of one kind, by their names without the suffix. Editors' backups end in something
/// else, or start with a dot, a # or a ~.
std::map<std::string, fs::path> files_in(const fs::path& folder, std::string_view suffix) {
  std::map<std::string, fs::path> files;
  std::error_code error;
  for (fs::directory_iterator at(folder, error); !error && at != end(at); at.increment(error)) {
    fs::path name = to_lower(at->path().filename().native());
    name = name.extension() == ".txt" ? name.stem() : name;
    if (name.extension() == suffix && name.native().find_first_of(".#~") != 0 &&
        !files.emplace(name.stem(), at->path()).second) {
      throw Error("this is a second " + printable(name.native()) + "; remove one", at->path());
    }
  }
  if (error) {
    throw Error("cannot read this assignment: " + error.message(), folder);
  }
  return files;
}

/// Throws Error if a result stands before anything that it could depend on.
void check_opening(const Example& example, const fs::path& path) {
  std::ptrdiff_t line = 1;
  for (const Piece& piece : example.steps.front().printed) {
    if (piece.is_result && example.steps.size() > 1 && example.arguments.empty()) {
      throw Error("a result stands before any answer, so it cannot depend on one",
                  fmt::format("{}:{}", path.string(), line));
    }
    line += std::ranges::count(piece.texts.front(), '\n');
  }
}

void read_examples(const fs::path& folder, std::vector<Rule>& rules) {
  const auto arguments = files_in(folder, arguments_suffix);
  const auto by_name = files_in(folder, dialogue_suffix);
  // `x` comes before `x.2`, and that before `x.10`.
  std::vector<std::pair<std::string, fs::path>> dialogues(by_name.begin(), by_name.end());
  std::ranges::stable_sort(dialogues, {}, [](const auto& named) { return named.first.size(); });
  for (const auto& [name, path] : dialogues) {
    const auto rule = std::ranges::find(rules, rule_of(path), &Rule::id);
    if (rule == rules.end()) {
      throw Error(fmt::format("the rubric has no rule {} for this dialogue", quote(rule_of(path))),
                  path.string() + ":1");
    }
    LineReader file = open_lines(path);
    Example& example = rule->examples.emplace_back(read_dialogue(file));
    if (arguments.contains(name)) {
      LineReader words = open_lines(arguments.at(name));
      example.arguments = read_arguments(words);
    }
    if (rule->id != wording_rule) {
      check_opening(example, path);
    }
  }
}

}  // namespace

fs::path as_saved(const fs::path& file) {
  const fs::path as_text = file.string() + ".txt";
  return !fs::exists(file) && fs::exists(as_text) ? as_text : file;
}

namespace {

void add_file(Files& files, const fs::path& path, const fs::path& name) {
  constexpr std::uintmax_t most_bytes = std::uintmax_t{16} * 1024 * 1024;
  constexpr std::size_t most_files = 1000;
  std::error_code error;
  std::uintmax_t bytes = fs::file_size(path, error);
  if (error) {
    throw Error("cannot read: " + error.message(), path);
  }
  for (const auto& file : files) {
    bytes += file.second.size();
  }
  if (bytes > most_bytes || files.size() == most_files) {
    throw Error("an assignment's files are past the limit of 16 MiB or 1000 files", path);
  }
  if (!files.emplace(name, read_file(path)).second) {
    throw Error("another of the assignment's files has this name", path);
  }
}

}  // namespace

void add_files(Files& files, const fs::path& path, const fs::path& name) {
  std::error_code unreadable;  // add_file() reports it
  if (!fs::is_directory(path, unreadable)) {
    return add_file(files, path, name);
  }
  for (const fs::directory_entry& entry :
       fs::recursive_directory_iterator(path, fs::directory_options::follow_directory_symlink)) {
    if (!entry.is_directory(unreadable)) {
      add_file(files, entry, name / entry.path().lexically_relative(path));
    }
  }
}

std::string rule_of(const fs::path& file) {
  const std::string name = file.filename();
  return to_lower(name.substr(0, name.find('.')));
}

Assignment read_assignment(const std::string& folder) {
  files_in(folder, "");  // A folder that cannot be read is named before its rubric.
  const fs::path rubric_path = fs::path(folder) / rubric_file;
  LineReader rubric = open_lines(as_saved(rubric_path));
  const std::vector<RubricLine> lines = read_rubric(rubric);

  Assignment assignment{folder, {}};
  for (const auto& [rule, place] : lines) {
    if (printable(rule.id) != rule.id) {
      throw Error(fmt::format("the name {} holds a control character", quote(rule.id)), place);
    }
    assignment.rules.push_back(rule);
  }
  read_examples(folder, assignment.rules);
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const Rule& rule = assignment.rules[i];
    if (rule.id == wording_rule ? lines.size() == 1 : rule.examples.empty()) {
      throw Error(rule.id == wording_rule ? "the rubric needs a rule besides wording"
                                          : fmt::format("the rule {0} has no dialogue; add {0}{1}",
                                                        rule.id, dialogue_suffix),
                  lines[i].place);
    }
  }
  if (const fs::path files = fs::path(folder) / files_folder; fs::is_directory(files)) {
    add_files(assignment.files, files, "");
  }
  imply_results(assignment.rules);
  return assignment;
}

Files files_for(const Assignment& assignment) {
  std::vector<Rule> rules = assignment.rules;
  std::erase_if(rules,
                [](const Rule& rule) { return rule.examples.empty() && rule.id != wording_rule; });
  Files files{{std::string(rubric_file), write_rubric(rules)}};
  for (const Rule& rule : rules) {
    for (std::size_t i = 0; i < rule.examples.size(); ++i) {
      const std::string number = i == 0 ? "" : fmt::format(".{}", i + 1);
      files[rule.id + number + std::string(dialogue_suffix)] = write_dialogue(rule.examples[i]);
    }
  }
  return files;
}

}  // namespace aliquot::proctor
