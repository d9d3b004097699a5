#include "aliquot/proctor/assignment/folder.hpp"

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <system_error>
#include <vector>

#include <fmt/format.h>

#include "aliquot/io/error.hpp"
#include "aliquot/io/quoting.hpp"
#include "aliquot/proctor/assignment/rubric.hpp"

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

/// Notepad adds .txt to a name unasked.
std::string name_without_txt(const fs::path& file) {
  const std::string name = lower_case(file.filename());
  return name.ends_with(".txt") ? name.substr(0, name.size() - 4) : name;
}

/// In order of their names, with `x.dialogue` before `x.2.dialogue` and that before
/// `x.10.dialogue`. Editors' backups end in something else, or start with a dot, a # or a ~.
std::vector<fs::path> dialogues_in(const fs::path& folder) {
  std::vector<fs::path> files;
  std::error_code error;
  for (fs::directory_iterator at(folder, error); !error && at != end(at); at.increment(error)) {
    const std::string name = name_without_txt(at->path());
    if (name.ends_with(dialogue_suffix) && name.find_first_of(".#~") != 0) {
      files.push_back(at->path());
    }
  }
  if (error) {
    throw Error("cannot read this assignment: " + error.message(), folder);
  }
  std::ranges::sort(files, {},
                    [](const fs::path& file) { return std::pair(file.native().size(), file); });
  return files;
}

/// The line on which an example's first result stands, if that is before any answer.
std::optional<std::ptrdiff_t> line_of_early_result(const Example& example) {
  std::ptrdiff_t line = 1;
  for (const Piece& piece : example.front().printed) {
    if (piece.is_result) {
      return line;
    }
    line += std::ranges::count(piece.texts.front(), '\n');
  }
  return std::nullopt;
}

}  // namespace

std::string rule_of(const fs::path& file) {
  const std::string name = file.filename();
  return lower_case(name.substr(0, name.find('.')));
}

Assignment read_assignment(const std::string& folder) {
  const std::vector<fs::path> files = dialogues_in(folder);
  const fs::path rubric_path = fs::path(folder) / rubric_file;
  const fs::path saved_as_text = rubric_path.string() + ".txt";
  LineReader rubric = open_lines(
      !fs::exists(rubric_path) && fs::exists(saved_as_text) ? saved_as_text : rubric_path);
  const std::vector<RubricLine> lines = read_rubric(rubric);

  Assignment assignment{folder, {}};
  for (const RubricLine& line : lines) {
    if (printable(line.id) != line.id) {
      throw Error(fmt::format("the name {} holds a control character", quote(line.id)), line.place);
    }
    assignment.rules.push_back({lower_case(line.id), line.points, line.comment});
  }
  for (const fs::path& path : files) {
    const auto rule = std::ranges::find(assignment.rules, rule_of(path), &Rule::id);
    if (rule == assignment.rules.end()) {
      throw Error(fmt::format("the rubric has no rule {} for this dialogue", quote(rule_of(path))),
                  path.string() + ":1");
    }
    LineReader file = open_lines(path);
    const Example& example = rule->examples.emplace_back(read_dialogue(file));
    if (const auto line = line_of_early_result(example); line && rule->id != wording_rule) {
      throw Error("a result stands before any answer, so it cannot depend on one",
                  fmt::format("{}:{}", path.string(), *line));
    }
  }
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const Rule& rule = assignment.rules[i];
    if (rule.id == wording_rule ? lines.size() == 1 : rule.examples.empty()) {
      throw Error(rule.id == wording_rule ? "the rubric needs a rule besides wording"
                                          : fmt::format("the rule {0} has no dialogue; add {0}{1}",
                                                        rule.id, dialogue_suffix),
                  lines[i].place);
    }
  }
  return assignment;
}

std::map<std::string, std::string> files_for(const Assignment& assignment) {
  std::vector<Rule> rules = assignment.rules;
  std::erase_if(rules,
                [](const Rule& rule) { return rule.examples.empty() && rule.id != wording_rule; });
  std::map<std::string, std::string> files{{std::string(rubric_file), write_rubric(rules)}};
  for (const Rule& rule : rules) {
    for (std::size_t i = 0; i < rule.examples.size(); ++i) {
      const std::string number = i == 0 ? "" : fmt::format(".{}", i + 1);
      files[rule.id + number + std::string(dialogue_suffix)] = write_dialogue(rule.examples[i]);
    }
  }
  return files;
}

void write_file(const fs::path& path, std::string_view text) {
  if (std::error_code error; fs::create_directories(path.parent_path(), error), error) {
    throw Error("cannot make the directory: " + error.message(), path.parent_path());
  }
  const fs::path draft = path.parent_path() / ('.' + path.filename().string() + ".new");
  std::ofstream file(draft, std::ios::binary);
  file << text;
  file.close();
  if (!file || ::rename(draft.c_str(), path.c_str()) != 0) {
    const std::string cause = std::generic_category().message(errno);
    ::remove(draft.c_str());
    throw Error("cannot write: " + cause, path);
  }
}

}  // namespace aliquot::proctor
