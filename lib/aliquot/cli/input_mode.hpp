#pragma once

#include "aliquot/cli/arguments.hpp"
#include "aliquot/play/game.hpp"

// Where a game's rounds come from: operands, flags, the rows of a batch, or answers to questions.
namespace aliquot {

/// Whether the arguments ask for the whole game, rather than for one round or a batch.
bool wants_whole_game(const RoundLayout& layout, const Arguments& arguments);

/// Plays one round, a batch or the whole game, in the view that the arguments ask for.
Status play(Game& game, const Arguments& arguments, Streams& streams);

}  // namespace aliquot
