#pragma once

#include <optional>
#include <string_view>
#include <utility>

#include "aliquot/number/number.hpp"
#include "aliquot/play/game.hpp"
#include "aliquot/shoeduel/equation.hpp"

namespace aliquot::shoeduel {

/// The games sum and arith. The first is the second without a choice of operator.
class Arithmetic final : public Game {
 public:
  enum class Kind { sum, arith };

  explicit Arithmetic(Kind kind, std::optional<Number> tolerance = std::nullopt)
      : sums_only_(kind == Kind::sum), tolerance_(std::move(tolerance)) {}

  [[nodiscard]] const Form& form() const override;
  Status play_round(Console& console, const Fields& fields) override;
  void play_game(Dialogue& dialogue) override;
  std::optional<Status> play_usual_row(Console& console, std::string_view row) override;

 private:
  Status play(Console& console, const Problem& problem) const;

  bool sums_only_;
  std::optional<Number> tolerance_;
  Problem usual_;  ///< kept from row to row: making a new one took a tenth of a batch's time
};

}  // namespace aliquot::shoeduel
