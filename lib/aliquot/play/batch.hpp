#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "aliquot/io/status.hpp"
#include "aliquot/io/streams.hpp"
#include "aliquot/play/console.hpp"
#include "aliquot/play/game.hpp"

namespace aliquot {

/// The most titles and headers that may stand above a file's first round. It stops endless text
/// that would otherwise be skipped for ever.
inline constexpr int max_top_lines = 100;

/// Adds the totals of right and wrong guesses to a closing record.
void describe_marks(JsonObject& record, std::int64_t rounds, std::int64_t wrong_count);

/// Plays a round for each row of each file; `-` is standard input. A bad row or file is reported,
/// and the rest are still played. Returns the highest status.
Status play_batch(Game& game, Streams& streams, Settings settings,
                  std::span<const std::string> paths);

/// Plays the whole game from standard input, or a batch if that opens with a whole round.
Status play_standard_input(Game& game, Streams& streams, Settings settings);

}  // namespace aliquot
