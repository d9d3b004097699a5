#pragma once

#include <optional>
#include <span>
#include <string>

#include "aliquot/io/line_reader.hpp"
#include "aliquot/io/status.hpp"
#include "aliquot/io/streams.hpp"
#include "aliquot/play/console.hpp"
#include "aliquot/play/game.hpp"

namespace aliquot {

/// The most titles and headers that may come without a row between them. It stops endless text
/// that would otherwise be skipped for ever.
inline constexpr int max_skipped_records = 100;

/// Plays the rounds in each row of each file; `-` is standard input. A bad row or file is reported,
/// and the rest are still played. `name_heading` is from --name. Returns the highest status.
Status play_batch(Game& game, Streams& streams, Settings settings,
                  std::span<const std::string> paths,
                  const std::optional<std::string>& name_heading = std::nullopt);

/// The same for one input that is already open.
Status play_batch(Game& game, Streams& streams, Settings settings, LineReader& input);

}  // namespace aliquot
