#include "aliquot/proctor/run/screen.hpp"

#include <algorithm>
#include <cstddef>

namespace aliquot::proctor {
namespace {

/// The length of the escape sequence that starts `text`, or 0 if it is none that we know.
std::size_t escape_length(std::string_view text) {
  if (text.starts_with("\x1b[")) {
    return std::min(text.find_first_not_of("0123456789;:?", 2), text.size() - 1) + 1;
  }
  if (text.starts_with("\x1b(B")) {
    return 3;
  }
  return text.starts_with("\033c") ? 2 : 0;
}

}  // namespace

std::string as_on_screen(std::string_view output) {
  std::string screen;
  std::size_t line_start = 0;
  bool at_margin = false;  // whether the cursor went back to the start of its line
  while (!output.empty()) {
    const std::size_t escape = escape_length(output);
    const std::string_view next = output.substr(0, std::max<std::size_t>(escape, 1));
    output.remove_prefix(next.size());
    const bool clears_screen = next == "\x1b[2J" || next == "\033c";
    if (next == "\r" || next == "\x1b[G" || next == "\x1b[0G" || next == "\x1b[1G") {
      at_margin = true;
    } else if (next == "\n" || (clears_screen && screen.size() > line_start)) {
      screen += '\n';
      line_start = screen.size();
    } else if (next == "\b") {
      screen.resize(std::max(screen.size(), line_start + 1) - 1);
    } else if (escape == 0) {
      screen.resize(at_margin ? line_start : screen.size());
      screen += next;
      at_margin = false;
    }
  }
  return screen;
}

}  // namespace aliquot::proctor
