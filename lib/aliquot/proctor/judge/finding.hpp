#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "aliquot/proctor/run/process.hpp"

namespace aliquot::proctor {

/// From best to worst. The first two keep a rule's points.
enum class Verdict { pass, review, blocked, fail };

std::string_view name_of(Verdict verdict);

/// What one rule found.
struct Finding {
  Verdict verdict = Verdict::pass;
  std::string message{};     ///< the likely mistake; safe to print
  std::optional<Run> run{};  ///< the case that shows it
  std::string expected{};    ///< safe to print; may be several lines
  std::string came{};        ///< the same; the run's output, or the part that matters

  [[nodiscard]] bool keeps_points() const { return verdict <= Verdict::review; }
};

inline Finding pass() { return {}; }
Finding fail(std::string message, const Run& run, std::string expected);
Finding review(std::string message, const Run& run, std::string expected);
Finding blocked_by(std::string_view rule);

/// The worse of two findings; the first if they are equally bad.
Finding worse(Finding first, Finding second);

/// A program's text made safe to print, and cut to a screenful.
std::string excerpt(std::string_view output);

}  // namespace aliquot::proctor
