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
  std::vector<Reply> replies{};
};

/// A script, and the game in which it was played.
struct Trial {
  Script script;
  std::shared_ptr<const PlayedGame> game{};  ///< null if it was given up, after too many hangs
  std::optional<std::size_t> joined_as{};    ///< its round, if the game held other scripts too
  Tactics tactics{};                         ///< with which it was played

  /// Where each round of the script was played.
  [[nodiscard]] std::vector<RoundRef> rounds() const;
};

/// A student's program, as the rules see it: something to play scripts against.
class Program {
 public:
  /// Learns the program's prompts from the first of the scripts that it gets through.
  Program(const Outline& outline, const Runner& runner, const JudgeOptions& options,
          std::span<const Script> plain_scripts);

  [[nodiscard]] const PlayedGame& first_game() const { return first_game_; }
  [[nodiscard]] const Prompts& prompts() const { return prompts_; }

  PlayedGame play(const Script& script, const Tactics& tactics = {});

  /// Plays each script as a game of its own or, if `joined`, as rounds of as few games as the
  /// program allows. A program that pauses plays many games side by side.
  std::vector<Trial> play_scripts(std::span<const Script> scripts, bool joined = false);

 private:
  PlayedGame play_once(const Script& script, const Tactics& tactics);
  std::vector<std::shared_ptr<const PlayedGame>> play_side_by_side(std::span<const Script> scripts);
  void split_output(PlayedGame& game, const Tactics& tactics);

  const Outline& outline_;
  const Runner& runner_;
  const JudgeOptions& options_;
  Prompts prompts_;

  std::mutex mutex_;  ///< for the next four
  Duration longest_turn_{};
  int hangs_ = 0;  ///< that happened twice
  bool skips_sleep_ = false;
  bool pauses_ = false;  ///< in a way that cannot be skipped

  PlayedGame first_game_;
};

}  // namespace aliquot::proctor
