#include "aliquot/proctor/submission/language.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "aliquot/io/quoting.hpp"

namespace aliquot::proctor {
namespace {

namespace fs = std::filesystem;

bool is_script(std::string_view /*text*/) { return true; }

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

std::vector<BuildPlan> node_plans(const SourceFile& main, const Sources& all) {
  const std::string file = argument_for(main.path, main);
  // Through a pipe, readline drops the lines that come between questions, and prompt-sync reads
  // none.
  const bool needs_terminal = std::ranges::any_of(all, [](const SourceFile& source) {
    return has_tokens(source.text, {".", "question"}) ||
           source.text.find("prompt-sync") != std::string::npos;
  });
  return {{{}, {"node", file}, needs_terminal ? "" : "node " + shell_word(file)}};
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
       "#include <iostream>\nint main() {}", has_c_main, cpp_plans},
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
  // A tool would take "-x" for an option, and "@x" for a file of options.
  return path.starts_with('-') || path.starts_with('@') ? "./" + path : path;
}

}  // namespace aliquot::proctor
