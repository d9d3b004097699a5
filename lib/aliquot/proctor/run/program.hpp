#pragma once

#include <functional>
#include <map>
#include <utility>

#include "aliquot/proctor/run/process.hpp"

namespace aliquot::proctor {

/// A student's program, as the rules see it. It remembers its runs, so rules can share them
/// without knowing of each other.
class Program {
 public:
  using Runner = std::function<Run(const Answers&, Pace, Duration limit)>;

  Program(Runner runner, Duration limit) : runner_(std::move(runner)), limit_(limit) {}

  /// Tries a case at both paces. If line by line fares better, it forgets its runs, keeps to that
  /// pace from then on, and returns true.
  bool slow_down_if_better(const Answers& answers);

  /// The run for these answers. Another `attempt` is another run, for output that may vary.
  const Run& run(const Answers& answers, int attempt = 0);

  /// Drops the runs so far, and so every reference to one.
  void forget() { runs_.clear(); }

  /// One more than the highest attempt so far.
  [[nodiscard]] int attempts() const { return attempts_; }

 private:
  Run run_anew(const Answers& answers, Pace pace);

  Runner runner_;
  Duration limit_;
  Pace pace_ = Pace::all_at_once;
  std::map<std::pair<Answers, int>, Run> runs_;
  Duration slowest_{};
  int hangs_ = 0;
  int attempts_ = 0;
};

}  // namespace aliquot::proctor
