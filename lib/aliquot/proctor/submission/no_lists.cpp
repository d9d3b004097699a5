#include "aliquot/proctor/submission/no_lists.hpp"

#include "aliquot/io/text.hpp"
#include "aliquot/proctor/judge/evidence.hpp"
#include "aliquot/proctor/run/terminal.hpp"
#include "aliquot/proctor/submission/language.hpp"

namespace aliquot::proctor {
namespace {

/// Prints a verdict and, unless that is "pass", a message. A list that a library's function returns
/// is left for a person to judge.
constexpr const char* list_finder = R"py(
import ast, os, sys

def kind_of(node):
    if isinstance(node, ast.ListComp) or isinstance(node, ast.List) and isinstance(node.ctx, ast.Load):
        return "fail"
    if isinstance(node, ast.Starred) and isinstance(node.ctx, ast.Store):
        return "review"
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
        return {"list": "fail", "sorted": "review"}.get(node.func.id)
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
        return "review" if node.func.attr in ("split", "rsplit", "splitlines", "readlines") else None

def imports(node):
    names = [alias.name for alias in node.names] if isinstance(node, (ast.Import, ast.ImportFrom)) else []
    module = getattr(node, "module", None)
    return [module] + [module + "." + name for name in names] if module else names

files, found = [sys.argv[1]], []
for order, file in enumerate(files):
    with open(file, "rb") as source:
        text = source.read()
    for node in ast.walk(ast.parse(text)):
        if kind_of(node):
            line = text.splitlines()[node.lineno - 1].decode(errors="replace").strip()
            found.append((kind_of(node), order, node.lineno, file, line))
        for name in imports(node):
            module = os.path.join(os.path.dirname(files[0]), *name.split(".")) + ".py"
            if os.path.isfile(module) and module not in files:
                files.append(module)

if found:
    kind, _, number, file, line = min(found)
    verb = "creates" if kind == "fail" else "may create"
    print(kind, "line %d of %s %s a list: %s" % (number, file, verb, line))
else:
    print("pass")
)py";

std::string run_list_finder(const std::filesystem::path& folder, const std::string& main) {
  try {
    // With -I, Python imports nothing from the student's folder.
    const Conversation run = run_without_input(
        {{"python3", "-I", "-X", "utf8", "-W", "ignore", "-c", list_finder, main}, folder},
        std::chrono::minutes(1));
    return run.is_clean() ? run.output() : "";
  } catch (const CannotStart&) {
    return "";
  }
}

}  // namespace

Finding check_no_lists(const std::filesystem::path& folder, const std::filesystem::path& main) {
  const Language* language = language_of(main);
  if (language == nullptr || language->name != "Python") {
    return {Verdict::review, "not checked, since proctor has no Python file to read"};
  }
  const std::string report = run_list_finder(folder, main);
  for (const Verdict verdict : {Verdict::pass, Verdict::review, Verdict::fail}) {
    if (const std::string_view name = name_of(verdict); report.starts_with(name)) {
      return {verdict, excerpt(trim(std::string_view(report).substr(name.size())))};
    }
  }
  return {Verdict::review, "not checked, since python3 could not parse the program"};
}

}  // namespace aliquot::proctor
