#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "aliquot/play/game.hpp"
#include "aliquot/shoeduel/words.hpp"

namespace aliquot::shoeduel {

/// The game factor. A round from operands, flags or a row is one guess; a round of the whole game
/// is the shoe's guess and then yours.
class Factor final : public Game {
 public:
  [[nodiscard]] const RoundLayout& layout() const override;
  Status play_round(Console& console, const Fields& fields) override;
  [[nodiscard]] bool is_right(const Fields& fields) const override;
  void play_game(Dialogue& dialogue) override;
};

/// Gives the verdict on a guess, and returns whether it scores.
bool judge_guess(Console& console, std::optional<std::string_view> player, const Number& number,
                 const Number& guess);

/// Plays rounds of two turns until the player stops. Each turn returns whether it scores.
Score play_factor_rounds(Dialogue& dialogue, const std::function<bool()>& shoe_guesses,
                         const std::function<bool()>& you_guess);

/// Names the winner, and writes the closing record.
void end_factor_game(Dialogue& dialogue, const Score& score);

}  // namespace aliquot::shoeduel
