#pragma once

#include <cstddef>
#include <memory>
#include <mutex>
#include <span>
#include <vector>

#include "aliquot/proctor/player/player.hpp"

namespace aliquot::proctor {

struct JudgeOptions {
  Duration timeout{};
  std::vector<GivenAnswer> replies{};
  std::size_t side_by_side = 1;  ///< how many games of one program may run at once
};

/// A script, and the game in which it was played.
struct Trial {
  Script script;
  Tactics tactics{};
  std::shared_ptr<const PlayedGame> game{};  ///< null if it was given up, after too many hangs
  std::optional<std::size_t> joined_as{};    ///< its round, if the game held other scripts too
};

/// A student's program, as something to play scripts against.
class Program {
 public:
  /// Learns the program's prompts from a first game.
  Program(const Outline& outline, const Runner& runner, const JudgeOptions& options,
          std::span<const Script> plain_scripts);

  [[nodiscard]] const Outline& outline() const { return outline_; }
  [[nodiscard]] const PlayedGame& first_game() const { return first_game_; }
  [[nodiscard]] const Prompts& prompts() const { return prompts_; }

  PlayedGame play(const Script& script, const Tactics& tactics = {});

  /// Plays each trial as a game of its own.
  void play_alone(std::span<Trial* const> trials);

  /// Plays the trials as rounds of as few games as the program allows.
  void play_joined(std::span<Trial* const> trials, const Tactics& tactics);

 private:
  PlayedGame play_once(const Script& script, const Tactics& tactics, bool has_hung);
  void learn_retries(const PlayedGame& game);
  [[nodiscard]] bool hangs_too_often() const;

  const Outline& outline_;
  const Runner& runner_;
  const JudgeOptions& options_;
  Prompts prompts_;

  mutable std::mutex mutex_;  ///< for the next four
  Duration longest_turn_{};
  int hangs_ = 0;
  bool skips_sleep_ = false;
  bool pauses_ = false;  ///< in a way that cannot be skipped

  PlayedGame first_game_;
};

}  // namespace aliquot::proctor
