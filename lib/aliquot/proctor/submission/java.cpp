#include <algorithm>
#include <set>
#include <span>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "aliquot/io/quoting.hpp"
#include "aliquot/proctor/submission/language.hpp"

namespace aliquot::proctor {
namespace {

struct JavaFile {
  const SourceFile* source = nullptr;
  std::string package{};  ///< with a dot at its end, unless it is the unnamed one
  std::vector<std::string> top_classes{};
  std::string public_class{};
  std::string main_class{};  ///< as in `Game$Inner`; empty if there is none
  bool is_compact = false;   ///< its `main` is in no class, as Java 25 allows
  std::set<std::string_view> words{};
};

bool starts_class(std::span<const std::string_view> tokens, std::size_t at) {
  const std::string_view word = tokens[at];
  const std::string_view after_name = at + 2 < tokens.size() ? tokens[at + 2] : "";
  // `Game.class` is a value, and `record` may be a variable.
  return !after_name.empty() && (at == 0 || tokens[at - 1] != ".") &&
         (word == "class" || word == "interface" || word == "enum" ||
          (word == "record" && tokens[at + 1] != "." && (after_name == "(" || after_name == "<")));
}

JavaFile read_java(std::string_view text) {
  const std::vector<std::string_view> tokens = code_tokens(text);
  JavaFile file{.words = {tokens.begin(), tokens.end()}};
  std::vector<std::string> blocks;  // the class of each open brace, as in `Game$Inner`
  std::string next_block;
  bool is_public = false;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const std::string_view word = tokens[at];
    if (word == "package" && blocks.empty()) {
      const auto name = tokens.begin() + static_cast<std::ptrdiff_t>(at) + 1;
      file.package = fmt::format("{}.", fmt::join(name, std::find(name, tokens.end(), ";"), ""));
    } else if (starts_class(tokens, at) && blocks.empty()) {
      next_block = file.top_classes.emplace_back(tokens[at + 1]);
      file.public_class = is_public ? next_block : file.public_class;
    } else if (starts_class(tokens, at)) {
      next_block = fmt::format("{}${}", blocks.back(), tokens[at + 1]);
    } else if (word == "{") {
      blocks.push_back(std::exchange(next_block, {}));
    } else if (word == "}" && !blocks.empty()) {
      blocks.pop_back();
    } else if (word == "main" && at > 0 && tokens[at - 1] == "void") {
      if (blocks.empty()) {
        file.is_compact = true;
      } else if (file.main_class.empty() || blocks.back() == file.public_class) {
        file.main_class = blocks.back();
      }
    }
    is_public = word == "public" || (is_public && word != "}");
  }
  return file;
}

/// How many readers of System.in a file may make. Only one in a static field, or directly in a
/// `main` that nothing calls, is sure to be made once; any other counts as two.
int count_readers(const JavaFile& file) {
  const std::vector<std::string_view> tokens = code_tokens(file.source->text);
  std::vector<bool> runs_once{false};  // for each open brace
  std::set<std::string_view> statement;
  int readers = 0;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const std::string_view token = tokens[i];
    if (token == "in" && i >= 2 && tokens[i - 2] == "System") {
      readers += runs_once.back() || statement.contains("static") ? 1 : 2;
    }
    statement.insert(token);
    if (token == "{") {
      runs_once.push_back(statement.contains("main") && std::ranges::count(tokens, "main") == 1);
    } else if (token == "}" && runs_once.size() > 1) {
      runs_once.pop_back();
    }
    if (token == "{" || token == "}" || token == ";") {
      statement.clear();
    }
  }
  return readers;
}

/// The other Java files, the nearest to `main` first.
std::vector<JavaFile> java_files_near(const SourceFile& main, const Sources& all) {
  std::vector<JavaFile> files;
  for (const SourceFile& source : all) {
    if (source.language == main.language && source.path != main.path) {
      files.emplace_back(read_java(source.text)).source = &source;
    }
  }
  std::ranges::stable_sort(files, {}, [&](const JavaFile& file) {
    const bool is_renamed = file.source->path.stem() != file.public_class;
    return std::pair(names_in(argument_for(file.source->path, main)).size(), is_renamed);
  });
  return files;
}

/// The main file, those that declare a class which it names, and so on.
std::vector<JavaFile> java_files_for(const SourceFile& main, const Sources& all) {
  std::vector<JavaFile> used{read_java(main.text)};
  used.front().source = &main;
  const auto is_declared = [&](const std::string& name) {
    return std::ranges::any_of(
        used, [&](const JavaFile& file) { return std::ranges::count(file.top_classes, name) > 0; });
  };
  const std::vector<JavaFile> others = java_files_near(main, all);
  for (std::size_t i = 0; i < used.size(); ++i) {
    for (const JavaFile& other : others) {
      if (std::ranges::none_of(other.top_classes, is_declared) &&
          std::ranges::any_of(other.top_classes, [&](const std::string& name) {
            return used[i].words.contains(name);
          })) {
        used.push_back(other);
      }
    }
  }
  return used;
}

}  // namespace

bool has_java_main(std::string_view text) {
  const JavaFile file = read_java(text);
  return file.is_compact || !file.main_class.empty();
}

// Compiles the main file and those that declare the classes it uses, each under the name that
// javac demands. Of two files that declare a class, the one nearer to the main file is taken.
std::vector<BuildPlan> java_plans(const SourceFile& main, const Sources& all) {
  constexpr std::size_t longest_class_name = 200;
  std::vector<JavaFile> files = java_files_for(main, all);
  if (JavaFile& first = files.front(); first.is_compact) {
    // The class is named after the file, whose own name may be no identifier.
    const std::string stem = main.path.stem();
    const bool is_name = code_tokens(stem) == std::vector<std::string_view>{stem} && stem[0] > '9';
    first.main_class = first.public_class = is_name ? stem : "Main";
  }
  BuildPlan plan;
  int readers = 0;
  std::vector<std::string> names;
  for (const JavaFile& file : files) {
    SourceFile source = *file.source;
    // Broken code may "name" a class with anything, and the name must suit a file.
    if (!file.public_class.empty() && file.public_class.size() < longest_class_name &&
        file.public_class != "/") {
      source.path.replace_filename(file.public_class + ".java");
    }
    names.push_back(argument_for(source.path, main));
    plan.extra_files.push_back(std::move(source));
    readers += count_readers(file);
  }
  const std::string start = files.front().package + files.front().main_class;

  // A small JVM that starts quickly, and fits the limits of confinement on any computer.
  plan.build = {"javac", "-encoding", "UTF-8", "-nowarn", "-proc:none", "-d", ".classes"};
  plan.run = {"java", "-cp", ".classes:."};
  for (const std::string option : {"-Xmx256m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1",
                                   "-XX:-UsePerfData", "-Djava.io.tmpdir=."}) {
    plan.build.push_back("-J" + option);
    plan.run.push_back(option);
  }
  plan.build.insert(plan.build.end(), names.begin(), names.end());
  plan.run.push_back(start);
  // Through a pipe, the first Scanner takes all the answers.
  if (readers <= 1) {
    plan.shown = fmt::format("(javac -d . {} && java {})", shell_words(names), shell_word(start));
  }
  return {plan};
}

}  // namespace aliquot::proctor
