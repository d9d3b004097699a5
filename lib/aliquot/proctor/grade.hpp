#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "aliquot/number/number.hpp"
#include "aliquot/proctor/judge/paper.hpp"

namespace aliquot::proctor {

/// How every submission is built and run.
struct Recipe {
  std::vector<std::string> command;
  std::optional<std::string> build;  ///< a command for sh
  Duration timeout{};
};

struct Mark {
  const Rule* rule;
  Finding finding;

  [[nodiscard]] Number score() const { return finding.keeps_points() ? rule->points : Number(); }
};

struct Grade {
  std::string submission;  ///< its folder
  std::vector<Mark> marks;
  std::string obstacle{};  ///< why nothing could be run, if so: one line, safe to print
  std::string details{};   ///< the compiler's message, safe to print
  bool started = true;     ///< false if the command itself could not be started

  [[nodiscard]] Number score() const;
  [[nodiscard]] Number max_score() const;

  /// The worst among the rules that carry points; a blocked one counts as a failure.
  [[nodiscard]] Verdict verdict() const;

  /// The rules that carry points and have this verdict.
  [[nodiscard]] std::vector<std::string_view> rules_with(Verdict verdict) const;
};

/// Tries every rule of the paper.
std::vector<Mark> sit(const Paper& paper, Program& program);

/// Builds and grades what is in one folder. Whatever that does is a result, not an exception.
Grade grade(const Paper& paper, const Recipe& recipe, const std::string& folder,
            Supervisor& supervisor);

}  // namespace aliquot::proctor
