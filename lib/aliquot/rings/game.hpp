#pragma once

#include <optional>
#include <utility>

#include "aliquot/play/game.hpp"
#include "aliquot/rings/coin.hpp"
#include "aliquot/rings/progression_printer.hpp"
#include "aliquot/rings/rules.hpp"

namespace aliquot::rings {

class Rings final : public Game {
 public:
  /// `direction`, from --up or --down, holds for each round or row that gives none.
  explicit Rings(Coin coin, std::optional<Direction> direction = std::nullopt)
      : coin_(std::move(coin)), direction_(direction) {}

  [[nodiscard]] const RoundLayout& layout() const override;
  Status play_round(Console& console, const Fields& fields) override;
  void play_game(Dialogue& dialogue) override;

 private:
  void play(Console& console, const Round& round);

  Coin coin_;
  std::optional<Direction> direction_;
  ProgressionPrinter printer_;
};

}  // namespace aliquot::rings
