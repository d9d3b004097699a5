#pragma once

#include <chrono>
#include <cstddef>
#include <stdexcept>
#include <string>
#include <vector>

#include "aliquot/proctor/run/feed.hpp"
#include "aliquot/proctor/run/supervisor.hpp"

namespace aliquot::proctor {

using Duration = std::chrono::steady_clock::duration;

/// A program that prints more than this, on both streams together, is killed.
inline constexpr std::size_t output_cap = std::size_t{1024} * 1024;

/// How much of each stream is kept. No case calls for a tenth of it.
inline constexpr std::size_t output_kept = std::size_t{64} * 1024;

struct Command {
  std::vector<std::string> words;
  std::string folder;  ///< where it runs
};

/// What a program did with some answers.
struct Run {
  enum class End { exited, signalled, timed_out, flooded };

  Answers answers;
  Pace pace = Pace::all_at_once;
  std::string out{};
  std::string err{};
  End end = End::exited;
  int code = 0;       ///< the exit status, or the signal
  Duration active{};  ///< until it last printed, or ended by itself

  [[nodiscard]] bool is_clean() const { return end == End::exited && code == 0; }
  [[nodiscard]] bool was_killed() const { return end == End::timed_out || end == End::flooded; }

  /// How it ended, as in "crashed (Segmentation fault)".
  [[nodiscard]] std::string ending() const;
};

/// The command itself is at fault: it is missing, say, or not executable.
class CannotStart : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Runs the command in a process group of its own, which is killed afterwards.
Run run_process(Supervisor& supervisor, const Command& command, const Answers& answers, Pace pace,
                Duration limit);

}  // namespace aliquot::proctor
