#pragma once

#include <optional>
#include <string>

#include "aliquot/proctor/run/sandbox.hpp"
#include "aliquot/proctor/submission/toolbox.hpp"

namespace aliquot::proctor {

/// One program of a submission, built in a sandbox of its own by the first plan that works.
class BuiltProgram {
 public:
  /// `tools` must outlive it. Throws CannotStart.
  BuiltProgram(const std::filesystem::path& submission, const SourceFile& main, const Sources& all,
               const Tools& tools, Duration timeout);

  /// Its main file, within the submission.
  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

  /// What the first plan's compiler said, if no plan worked.
  [[nodiscard]] const std::optional<Conversation>& failed_build() const { return failed_build_; }

  /// What its student would type to run it on piped answers; empty if that would not work.
  [[nodiscard]] const std::string& shown_command() const { return plan_.shown; }

  /// Valid for as long as this object.
  [[nodiscard]] Runner runner() const;

 private:
  [[nodiscard]] Command command_for(std::vector<std::string> words) const;

  std::filesystem::path path_;
  const Tools& tools_;
  Sandbox sandbox_;
  BuildPlan plan_;
  std::optional<Conversation> failed_build_;
};

/// How long a build may take, given the time limit for a turn of a game.
Duration build_timeout(Duration turn);

}  // namespace aliquot::proctor
