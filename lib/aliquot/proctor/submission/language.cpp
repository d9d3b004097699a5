#include "aliquot/proctor/submission/language.hpp"

#include <algorithm>
#include <array>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "aliquot/io/quoting.hpp"
#include "aliquot/proctor/submission/java.hpp"

namespace aliquot::proctor {
namespace {

namespace fs = std::filesystem;

bool is_script(std::string_view /*text*/) { return true; }

bool has_c_main(std::string_view text) {
  const std::vector<std::string_view> tokens = code_tokens(text);
  const auto is_main = [](std::string_view name, std::string_view next) {
    return name == "main" && next == "(";
  };
  return std::ranges::adjacent_find(tokens, is_main) != tokens.end();
}

std::vector<BuildPlan> python_plans(const SourceFile& main, const Sources& /*all*/) {
  const std::string file = argument_for(main.path, main);
  // An IDE puts the project's folder on the path, and that may be any folder above the file.
  std::vector<std::string> above{"."};
  for (fs::path folder = main.path.parent_path(); !folder.empty(); folder = folder.parent_path()) {
    above.push_back(above.back() + "/..");
  }
  return {{{},
           {"python3", "-B", file},
           "python3 " + shell_word(file),
           {fmt::format("PYTHONPATH={}", fmt::join(above, ":")), "PYTHON_COLORS=0"}}};
}

std::vector<BuildPlan> node_plans(const SourceFile& main, const Sources& /*all*/) {
  const std::string file = argument_for(main.path, main);
  return {{{}, {"node", file}, "node " + shell_word(file)}};
}

/// C or C++. The main file is tried with the files beside it that have no `main`; then alone, since
/// it may include them; then with those of all folders; and last by a newer standard.
std::vector<BuildPlan> compiler_plans(const SourceFile& main, const Sources& all,
                                      const std::string& standard, const std::string& newer) {
  const std::string& compiler = main.language->tools.front();
  std::vector<std::string> beside;
  std::vector<std::string> anywhere;
  std::set<std::string> includes;
  for (const SourceFile& file : all) {
    const bool is_beside = file.path.parent_path() == main.path.parent_path();
    if (file.language == nullptr && !is_beside) {
      includes.insert("-iquote" + argument_for(file.path.parent_path(), main));
    } else if (file.language == main.language && file.path != main.path && !has_c_main(file.text)) {
      anywhere.push_back(argument_for(file.path, main));
      beside.insert(beside.end(), is_beside ? 1 : 0, anywhere.back());
    }
  }
  const auto plan = [&](const std::vector<std::string>& others, const std::string& version) {
    std::vector<std::string> words{compiler, argument_for(main.path, main)};
    words.insert(words.end(), others.begin(), others.end());
    words.insert(words.end(), includes.begin(), includes.end());
    words.emplace_back("-lm");
    const std::string shown = fmt::format("({} && ./a.out)", shell_words(words));
    words.insert(words.end(), {"-w", "-pthread", "-std=" + version});
    return BuildPlan{words, {"./a.out"}, shown};
  };
  return {plan(beside, standard), plan({}, standard), plan(anywhere, standard),
          plan(beside, newer)};
}

std::vector<BuildPlan> c_plans(const SourceFile& main, const Sources& all) {
  return compiler_plans(main, all, "gnu17", "gnu2x");
}

std::vector<BuildPlan> cpp_plans(const SourceFile& main, const Sources& all) {
  return compiler_plans(main, all, "gnu++17", "gnu++2a");
}

}  // namespace

const std::vector<Language>& languages() {
  // clang-format off
  static const std::vector<Language> table{
      {"Python", {".py", ".pyw"}, {"python3"}, {"-I", "-c", "import sys; print(sys.executable)"},
       "import random", is_script, python_plans},
      {"C", {".c"}, {"cc"}, {},
       "#include <stdio.h>\nint main(void) { return 0; }", has_c_main, c_plans},
      {"C++", {".cpp", ".cc", ".cxx", ".c++"}, {"c++"}, {},
       "#include <cstdio>\nint main() {}", has_c_main, cpp_plans},
      {"Java", {".java"}, {"javac", "java"}, {},
       "class Sample { public static void main(String[] a) {} }", has_java_main, java_plans},
      {"JavaScript", {".js", ".mjs", ".cjs"}, {"node"}, {"-p", "process.execPath"},
       "require('readline')", is_script, node_plans},
  };
  // clang-format on
  return table;
}

const Language* language_of(const fs::path& file) {
  const auto found = std::ranges::find_if(languages(), [&](const Language& language) {
    return std::ranges::count(language.extensions, file.extension().native()) > 0;
  });
  return found == languages().end() ? nullptr : &*found;
}

bool is_header(const fs::path& file) {
  return file.extension() == ".h" || file.extension() == ".hpp" || file.extension() == ".hh";
}

std::string argument_for(const fs::path& file, const SourceFile& main) {
  const std::string path = ("/" / file).lexically_relative(("/" / main.path).parent_path());
  // Either would be taken for an option.
  return path.starts_with('-') || path.starts_with('@') ? "./" + path : path;
}

}  // namespace aliquot::proctor
