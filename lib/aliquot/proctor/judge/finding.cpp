#include "aliquot/proctor/judge/finding.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>

#include "aliquot/io/quoting.hpp"

namespace aliquot::proctor {
namespace {

constexpr int excerpt_lines = 24;
constexpr std::size_t excerpt_line_bytes = 400;

Finding with_case(Verdict verdict, std::string message, Run run, std::string expected) {
  // A class's findings wait in memory for their turn, so they keep only what is shown.
  std::string came = excerpt(std::exchange(run.out, {}));
  run.err = excerpt(run.err);
  return {verdict, std::move(message), std::move(run), std::move(expected), std::move(came)};
}

}  // namespace

std::string_view name_of(Verdict verdict) {
  constexpr std::array<std::string_view, 4> names{"pass", "review", "blocked", "fail"};
  return names[static_cast<std::size_t>(verdict)];
}

Finding fail(std::string message, const Run& run, std::string expected) {
  return with_case(Verdict::fail, std::move(message), run, std::move(expected));
}

Finding review(std::string message, const Run& run, std::string expected) {
  return with_case(Verdict::review, std::move(message), run, std::move(expected));
}

Finding blocked_by(std::string_view rule) {
  return {Verdict::blocked, "cannot be tried until " + std::string(rule) + " passes"};
}

Finding worse(Finding first, Finding second) {
  return second.verdict > first.verdict ? std::move(second) : std::move(first);
}

std::string excerpt(std::string_view output) {
  std::string shown;
  for (int lines = 0; !output.empty(); ++lines) {
    shown += lines == 0 ? "" : "\n";
    if (lines == excerpt_lines) {
      return shown + "...";
    }
    std::string_view line = output.substr(0, output.find('\n'));
    output.remove_prefix(std::min(line.size() + 1, output.size()));
    line.remove_suffix(line.ends_with('\r') ? 1 : 0);
    shown += printable(line.substr(0, excerpt_line_bytes));
    shown += line.size() > excerpt_line_bytes ? "..." : "";
  }
  return shown;
}

}  // namespace aliquot::proctor
