#pragma once

#include <optional>
#include <string_view>

#include "aliquot/io/status.hpp"
#include "aliquot/play/console.hpp"
#include "aliquot/play/dialogue.hpp"
#include "aliquot/play/form.hpp"

namespace aliquot {

/// All that a game must supply to have every way in and every view.
class Game {
 public:
  Game() = default;
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;
  virtual ~Game() = default;

  [[nodiscard]] virtual const Form& form() const = 0;

  /// Plays one round from operands, flags or a row. Throws Rejection before it tells anything.
  virtual Status play_round(Console& console, const Fields& fields) = 0;

  /// Plays the whole game, down to its closing record.
  virtual void play_game(Dialogue& dialogue) = 0;

  /// An optional shortcut that plays a row in the game's commonest spelling without splitting it,
  /// just as play_round() would. It returns nothing for any other row.
  virtual std::optional<Status> play_usual_row(Console& /*console*/, std::string_view /*row*/) {
    return std::nullopt;
  }
};

}  // namespace aliquot
