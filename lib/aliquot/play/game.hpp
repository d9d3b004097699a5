#pragma once

#include <optional>
#include <string_view>

#include "aliquot/io/status.hpp"
#include "aliquot/play/console.hpp"
#include "aliquot/play/dialogue.hpp"
#include "aliquot/play/round_layout.hpp"

namespace aliquot {

/// What a game supplies. Operands, flags, batches and the views are then the same for all games.
class Game {
 public:
  Game() = default;
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;
  virtual ~Game() = default;

  [[nodiscard]] virtual const RoundLayout& layout() const = 0;

  /// Plays one round from operands, flags or a row. A Rejection comes before any output.
  virtual Status play_round(Console& console, const Fields& fields) = 0;

  /// Whether play_round() would accept the round and find its guess right. Nothing is printed.
  [[nodiscard]] virtual bool is_right(const Fields& /*fields*/) const { return false; }

  /// Plays the whole game, down to its closing record.
  virtual void play_game(Dialogue& dialogue) = 0;

  /// An optional shortcut for the usual row of a batch, which is twice as quick as a split into
  /// cells. `text` is the fields with `separator` between them or, for a blank, an equation. It
  /// plays the round just as play_round() would, or returns nothing and prints nothing.
  virtual std::optional<Status> play_plain_round(Console& /*console*/, std::string_view /*text*/,
                                                 char /*separator*/) {
    return std::nullopt;
  }
};

}  // namespace aliquot
