#pragma once

#include "aliquot/io/status.hpp"
#include "aliquot/io/streams.hpp"
#include "aliquot/play/console.hpp"
#include "aliquot/play/game.hpp"

namespace aliquot {

/// Plays the whole game from standard input, or a batch if that opens with a whole round.
Status play_standard_input(Game& game, Streams& streams, Settings settings);

}  // namespace aliquot
