#pragma once

#include "aliquot/play/dialogue.hpp"
#include "aliquot/shoeduel/arithmetic.hpp"
#include "aliquot/shoeduel/factor.hpp"
#include "aliquot/shoeduel/shoe.hpp"

// The whole games in which the shoe takes its own turns.
namespace aliquot::shoeduel {

void play_solo(Dialogue& dialogue, const Arithmetic& game, Shoe shoe);
void play_solo(Dialogue& dialogue, const Factor& game, Shoe shoe);

}  // namespace aliquot::shoeduel
