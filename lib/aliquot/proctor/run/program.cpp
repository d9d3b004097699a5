#include "aliquot/proctor/run/program.hpp"

#include <algorithm>

namespace aliquot::proctor {

using namespace std::chrono_literals;

bool Program::slow_down_if_better(const Answers& answers) {
  if (pace_ == Pace::line_by_line) {
    return false;
  }
  const Run& at_once = run(answers);
  const Run by_line = run_anew(answers, Pace::line_by_line);
  // A program that lost its input stops early, or asks again for ever.
  const bool better = at_once.was_killed() ? !by_line.was_killed()
                                           : !by_line.was_killed() && by_line.out != at_once.out &&
                                                 (by_line.is_clean() || !at_once.is_clean());
  if (better) {
    pace_ = Pace::line_by_line;
    hangs_ = 0;
    forget();
  }
  return better;
}

const Run& Program::run(const Answers& answers, int attempt) {
  attempts_ = std::max(attempts_, attempt + 1);
  auto known = runs_.find({answers, attempt});
  if (known == runs_.end()) {
    known = runs_.emplace(std::pair(answers, attempt), run_anew(answers, pace_)).first;
  }
  return known->second;
}

Run Program::run_anew(const Answers& answers, Pace pace) {
  // After a hang, a run gets a multiple of the time that this program has been seen to need on
  // this machine, and a margin that shrinks as the hangs mount up.
  const Duration margin = std::max<Duration>(Duration(1s) / std::max(hangs_, 1), 200ms);
  Run run = runner_(answers, pace, hangs_ == 0 ? limit_ : std::min(limit_, 4 * slowest_ + margin));
  const bool hung = run.end == Run::End::timed_out;
  hangs_ += hung ? 1 : 0;
  // One that prints right up to the limit has not shown what it needs.
  if (!hung || (hangs_ == 1 && run.active < limit_ / 4)) {
    slowest_ = std::max(slowest_, run.active);
  }
  return run;
}

}  // namespace aliquot::proctor
