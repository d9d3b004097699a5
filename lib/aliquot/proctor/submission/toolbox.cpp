#include "aliquot/proctor/submission/toolbox.hpp"

#include <fmt/format.h>

#include "aliquot/proctor/files.hpp"
#include "aliquot/proctor/judge/evidence.hpp"
#include "aliquot/proctor/run/terminal.hpp"
#include "aliquot/proctor/submission/built_program.hpp"

namespace aliquot::proctor {
namespace {

constexpr std::chrono::minutes tool_timeout{1};

/// The program behind a wrapper such as pyenv's, which can take longer to start than a game to
/// play.
fs::path unwrapped(const fs::path& tool, const Language& language) {
  Command command{language.print_path, "."};
  command.words.insert(command.words.begin(), tool);
  const std::string printed = run_without_input(command, tool_timeout).output();
  const std::string line = printed.substr(0, printed.find('\n'));
  return line.starts_with('/') ? find_on_path(line).value_or(tool) : tool;
}

Tools find_tools(const Language& language, const Paths& hidden) {
  Tools tools;
  Paths files;
  for (const std::string& name : language.tools) {
    const auto found = find_on_path(name);
    if (!found) {
      throw CannotStart(fmt::format("{} is not on the PATH; install it", name));
    }
    const bool may_be_wrapper = !language.print_path.empty() && found->parent_path() != "/usr/bin";
    files.push_back(may_be_wrapper ? unwrapped(*found, language) : *found);
    tools.paths[name] = files.back();
  }
  tools.readable = readable_paths(files, hidden);
  return tools;
}

void try_tools(const Language& language, const Tools& tools) {
  const ScratchFolder folder;
  const SourceFile sample{fmt::format("Sample{}", language.extensions.front()),
                          std::string(language.sample), &language};
  file_sink(folder.path() / sample.path)(sample.text);
  const BuiltProgram program(folder.path(), sample, {}, tools, tool_timeout);
  const Conversation run =
      program.failed_build()
          ? *program.failed_build()
          : program.runner()([](const std::string& /*printed*/) { return Move{}; }, {tool_timeout});
  if (!run.is_clean()) {
    throw CannotStart(
        fmt::format("a sample program {} when confined:\n{}", run.ending(), excerpt(run.output())));
  }
}

}  // namespace

const Tools& Toolbox::tools_for(const Language& language) {
  Lookup& lookup = lookups_[static_cast<std::size_t>(&language - languages().data())];
  const std::lock_guard lock(lookup.mutex);
  if (!lookup.tools && lookup.fault.empty()) {
    try {
      Tools tools = find_tools(language, hidden_);
      try_tools(language, tools);
      lookup.tools = std::move(tools);
    } catch (const CannotStart& error) {
      lookup.fault = error.what();
    }
  }
  if (!lookup.tools) {
    throw MissingTool(fmt::format("cannot grade {} here: {}", language.name, lookup.fault));
  }
  return *lookup.tools;
}

}  // namespace aliquot::proctor
