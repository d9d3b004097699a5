#pragma once

#include "aliquot/play/game.hpp"

namespace aliquot::shoeduel {

/// The game factor. A round from operands, flags or a row is one guess; a round of the whole game
/// is the shoe's guess and then yours.
class Duel final : public Game {
 public:
  [[nodiscard]] const Form& form() const override;
  Status play_round(Console& console, const Fields& fields) override;
  void play_game(Dialogue& dialogue) override;
};

}  // namespace aliquot::shoeduel
