#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "aliquot/io/line_reader.hpp"
#include "aliquot/play/game.hpp"
#include "aliquot/proctor/run/feed.hpp"

namespace aliquot::proctor {

/// The longest dialogue that is compared, since it is held in memory.
inline constexpr std::size_t max_dialogue_bytes = std::size_t{16} * 1024 * 1024;

/// What our own game prints between two answers.
struct Speech {
  std::string text;                   ///< ends with the prompt, unless it is the last
  std::optional<std::string> answer;  ///< none at the end of the game or of the input

  [[nodiscard]] std::string_view prompt() const {
    return std::string_view(text).substr(text.rfind('\n') + 1);
  }
};

/// Plays our own game as `-i` does. Throws Error if the answers stop in mid-round.
std::vector<Speech> play_reference(Game& game, LineReader& answers);
std::vector<Speech> play_reference(Game& game, const Answers& answers);

}  // namespace aliquot::proctor
