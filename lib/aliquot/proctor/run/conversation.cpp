#include "aliquot/proctor/run/conversation.hpp"

#include <algorithm>
#include <cstring>

namespace aliquot::proctor {

std::string Conversation::ending() const {
  switch (end) {
  case End::exited:
    break;
  case End::signalled: {
    const char* name = ::sigdescr_np(code);
    return "crashed (" + (name != nullptr ? name : "signal " + std::to_string(code)) + ")";
  }
  case End::timed_out:
    return "ran past the time limit and was killed";
  case End::over_limit:
    return limit_message + " and was killed";
  case End::stopped:
    return "was still asking, and was stopped";
  }
  return "exited with status " + std::to_string(code);
}

bool Conversation::prints_like(const Conversation& other) const {
  const auto at = std::ranges::mismatch(turns, other.turns, {}, &Turn::printed, &Turn::printed);
  return at.in1 == turns.end() || at.in2 == other.turns.end();
}

std::string Conversation::output() const {
  std::string text;
  for (const Turn& turn : turns) {
    text += turn.printed;
  }
  return text;
}

}  // namespace aliquot::proctor
