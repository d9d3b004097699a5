#pragma once

#include "aliquot/play/dialogue.hpp"
#include "aliquot/shoeduel/arithmetic.hpp"
#include "aliquot/shoeduel/shoe.hpp"

// The whole games in which the shoe takes its own turns.
namespace aliquot::shoeduel {

void play_solo_arithmetic(Dialogue& dialogue, const Arithmetic& game, Shoe& shoe);
void play_solo_factor(Dialogue& dialogue, Shoe& shoe);

}  // namespace aliquot::shoeduel
