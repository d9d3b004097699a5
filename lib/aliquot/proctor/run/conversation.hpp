#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <vector>

// The interface through which the player runs a program, and what comes back.
namespace aliquot::proctor {

using Duration = std::chrono::steady_clock::duration;

/// What a program printed, and what was typed once it waited for input.
struct Turn {
  std::string printed;                 ///< as it looked on the screen, without colours
  std::optional<std::string> typed{};  ///< none for the end of input, and in the last turn
};

/// One run of a program.
struct Conversation {
  enum class End {
    exited,
    signalled,
    timed_out,   ///< it neither asked nor ended within the time limit
    over_limit,  ///< it printed too much, or went past another limit
    stopped,     ///< it was asking when the keyboard gave up, or read on and on past the end
  };

  std::vector<Turn> turns;  ///< never empty
  End end = End::exited;
  int code = 0;               ///< the exit status, or the signal
  Duration longest_turn{};    ///< by the clock that the time limit uses
  Duration paused{};          ///< how long it slept in all
  bool called_sleep = false;  ///< whether it paused in a way that RunOptions can skip
  std::string limit_message = "printed more than 1 MiB";  ///< what it did, if over a limit

  [[nodiscard]] bool is_clean() const { return end == End::exited && code == 0; }
  [[nodiscard]] bool hit_limit() const { return end == End::timed_out || end == End::over_limit; }

  /// How it ended, as in "crashed (Segmentation fault)".
  [[nodiscard]] std::string ending() const;

  /// Everything that it printed.
  [[nodiscard]] std::string output() const;

  /// Whether the two printed the same, turn for turn, as far as both went.
  [[nodiscard]] bool prints_like(const Conversation& other) const;
};

/// What the person at the keyboard does when the program waits.
struct Move {
  enum class Kind {
    type,
    end_input,  ///< for good, as a file ends: the keyboard is not asked again
    stop,
  };

  Kind kind = Kind::stop;
  std::string line{};  ///< before the end of input, it is typed with no Enter
};

/// Is shown what was printed since its last move.
using Keyboard = std::function<Move(const std::string& printed)>;

struct RunOptions {
  Duration timeout{};                    ///< for each turn; waiting for a processor does not count
  bool skip_sleep = false;               ///< whether calls of sleep return at once
  std::vector<std::string> arguments{};  ///< appended to the command's words
};

/// Runs one student's program afresh. It may be called from several threads at once.
using Runner = std::function<Conversation(const Keyboard&, const RunOptions&)>;

}  // namespace aliquot::proctor
