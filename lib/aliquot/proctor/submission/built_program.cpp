#include "aliquot/proctor/submission/built_program.hpp"

#include <algorithm>
#include <regex>

#include "aliquot/proctor/files.hpp"

namespace aliquot::proctor {
namespace {

/// The linker names the compiler's temporary files, which differ each time.
Conversation without_temporary_names(Conversation build) {
  static const std::regex temporary(R"(\bcc\w{6}\.o\b)");
  for (Turn& turn : build.turns) {
    turn.printed = std::regex_replace(turn.printed, temporary, "program.o");
  }
  return build;
}

}  // namespace

BuiltProgram::BuiltProgram(const fs::path& submission, const SourceFile& main, const Sources& all,
                           const Tools& tools, Duration timeout)
    : path_(main.path), tools_(tools), sandbox_(submission, tools.readable) {
  const std::vector<BuildPlan> plans = main.language->plans(main, all);
  for (auto plan = plans.begin(); plan != plans.end(); ++plan) {
    if (std::find(plans.begin(), plan, *plan) != plan) {
      continue;  // already tried
    }
    plan_ = *plan;
    for (const SourceFile& file : plan_.extra_files) {
      fs::remove_all(sandbox_.path() / file.path);
      file_sink(sandbox_.path() / file.path)(file.text);
    }
    const Conversation build =
        plan_.build.empty() ? Conversation() : sandbox_.build(command_for(plan_.build), timeout);
    if (build.is_clean()) {
      failed_build_.reset();
      return;
    }
    if (!failed_build_) {
      failed_build_ = without_temporary_names(build);
    }
    if (build.hit_limit()) {
      return;
    }
  }
}

Command BuiltProgram::command_for(std::vector<std::string> words) const {
  if (const auto tool = tools_.paths.find(words.front()); tool != tools_.paths.end()) {
    words.front() = tool->second;
  }
  return {std::move(words), path_.parent_path(), plan_.environment};
}

Runner BuiltProgram::runner() const {
  return [this](const Keyboard& keyboard, const RunOptions& options) {
    return sandbox_.converse(command_for(plan_.run), keyboard, options);
  };
}

Duration build_timeout(Duration turn) {
  return std::max<Duration>(std::chrono::minutes(1), 12 * turn);
}

}  // namespace aliquot::proctor
