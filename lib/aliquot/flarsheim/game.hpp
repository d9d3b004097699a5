#pragma once

#include "aliquot/play/game.hpp"

namespace aliquot::flarsheim {

class Flarsheim final : public Game {
 public:
  [[nodiscard]] const RoundLayout& layout() const override;
  Status play_round(Console& console, const Fields& fields) override;
  void play_game(Dialogue& dialogue) override;
};

}  // namespace aliquot::flarsheim
