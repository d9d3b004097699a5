#include <algorithm>
#include <set>
#include <string>

#include <fmt/format.h>

#include "aliquot/io/quoting.hpp"
#include "aliquot/proctor/submission/language.hpp"

namespace aliquot::proctor {
namespace {

using Words = std::vector<std::string>;

/// On Windows, to flush or rewind stdin drops the rest of the line. The linker puts these in place
/// of the library's functions.
constexpr const char* windows_stdin = R"c(
#include <stdio_ext.h>
#ifdef __cplusplus
extern "C" {
#endif
int __real_fflush(FILE*), __real_fseek(FILE*, long, int);
void __real_rewind(FILE*);
static int purged(FILE* f) { return f == stdin && (__fpurge(f), 1); }
int __wrap_fflush(FILE* f) { return purged(f) ? 0 : __real_fflush(f); }
int __wrap_fseek(FILE* f, long by, int from) { return purged(f) ? 0 : __real_fseek(f, by, from); }
void __wrap_rewind(FILE* f) { purged(f), __real_rewind(f); }
#ifdef __cplusplus
}
#endif
)c";

bool flushes_stdin(const SourceFile& file) {
  return has_tokens(file.text, {"fflush", "(", "stdin"}) ||
         has_tokens(file.text, {"rewind", "(", "stdin"}) ||
         has_tokens(file.text, {"fseek", "(", "stdin"});
}

/// Whether `main` calls a function that `library` has at its top level.
bool calls_into(const SourceFile& main, const SourceFile& library) {
  const std::vector<std::string_view> used = code_tokens(main.text);
  int depth = 0;
  std::string_view before;
  for (const std::string_view token : code_tokens(library.text)) {
    depth += token == "{" ? 1 : 0;
    depth -= token == "}" ? 1 : 0;
    if (depth == 0 && token == "(" && std::ranges::count(used, before) > 0) {
      return true;
    }
    before = token;
  }
  return false;
}

bool is_included(const SourceFile& file, const SourceFile& main) {
  return main.text.find(fmt::format("include \"{}\"", argument_for(file.path, main))) !=
         std::string::npos;
}

/// A library is a file with no `main`. The main file is tried with the libraries in its folder and
/// the folders above; with those of them that it calls; alone; with all; and by other standards.
std::vector<BuildPlan> compiler_plans(const SourceFile& main, const Sources& all,
                                      const Words& options, const Words& standards) {
  Words near;
  Words called;
  Words anywhere;
  std::set<std::string> header_folders;
  for (const SourceFile& file : all) {
    const std::string folder = argument_for(file.path.parent_path(), main);
    if (file.language == nullptr) {
      // Both "x.h" and <x.h> are found there, but the system's <x.h> comes first.
      header_folders.insert({"-iquote" + folder, "-idirafter" + folder});
    } else if (file.language == main.language && file.path != main.path && !has_c_main(file.text) &&
               !is_included(file, main)) {
      anywhere.push_back(argument_for(file.path, main));
      const bool is_near = folder.find_first_not_of("./") == std::string::npos;
      if (is_near) {
        near.push_back(anywhere.back());
      }
      if (is_near && calls_into(main, file)) {
        called.push_back(anywhere.back());
      }
    }
  }
  const bool needs_windows_stdin = std::ranges::any_of(all, flushes_stdin);
  const auto plan_for = [&](const Words& libraries, const std::string& standard) {
    BuildPlan plan{{main.language->tools.front(), argument_for(main.path, main)}, {"./a.out"}, ""};
    Words& words = plan.build;
    words.insert(words.end(), libraries.begin(), libraries.end());
    words.insert(words.end(), header_folders.begin(), header_folders.end());
    words.emplace_back("-lm");
    if (standard != standards.front()) {
      words.push_back(standard);
    }
    if (needs_windows_stdin) {
      plan.extra_files = {{main.path.parent_path() / ".stdin.c", windows_stdin, main.language}};
      words.insert(words.end(), {".stdin.c", "-Wl,--wrap=fflush,--wrap=fseek,--wrap=rewind"});
    } else {
      plan.shown = fmt::format("({} && ./a.out)", shell_words(words));
    }
    words.insert(words.end(), {"-w", "-pthread", standard});
    words.insert(words.end(), options.begin(), options.end());
    return plan;
  };
  std::vector<BuildPlan> plans;
  for (const Words& libraries : {near, called, Words(), anywhere}) {
    plans.push_back(plan_for(libraries, standards.front()));
  }
  for (const std::string& standard : standards) {
    plans.push_back(plan_for(near, standard));
  }
  return plans;
}

}  // namespace

bool has_c_main(std::string_view text) { return has_tokens(text, {"main", "("}); }

// The options allow what GCC 10 and 14 made errors, such as a function with no declaration. The
// strict standards leave a student names such as `getline`, `y1` and `inline`.
std::vector<BuildPlan> c_plans(const SourceFile& main, const Sources& all) {
  return compiler_plans(main, all, {"-fcommon", "-fpermissive"},
                        {"-std=gnu17", "-std=c17", "-std=gnu2x", "-ansi"});
}

// C++17 compiles fastest. A compiler refuses at once a standard that it lacks.
std::vector<BuildPlan> cpp_plans(const SourceFile& main, const Sources& all) {
  return compiler_plans(main, all, {},
                        {"-std=gnu++17", "-std=gnu++2c", "-std=gnu++2b", "-std=gnu++11"});
}

}  // namespace aliquot::proctor
