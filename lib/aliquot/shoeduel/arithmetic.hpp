#pragma once

#include <optional>
#include <string_view>
#include <utility>

#include "aliquot/number/number.hpp"
#include "aliquot/play/game.hpp"
#include "aliquot/shoeduel/problem.hpp"

namespace aliquot::shoeduel {

/// The games sum and arith. The first is the second without a choice of operator.
class Arithmetic final : public Game {
 public:
  enum class Kind { sum, arith };

  explicit Arithmetic(Kind kind, std::optional<Number> tolerance = std::nullopt)
      : sums_only_(kind == Kind::sum), tolerance_(std::move(tolerance)) {}

  [[nodiscard]] const RoundLayout& layout() const override;
  Status play_round(Console& console, const Fields& fields) override;
  [[nodiscard]] bool is_right(const Fields& fields) const override;
  void play_game(Dialogue& dialogue) override;
  std::optional<Status> play_plain_round(Console& console, std::string_view text,
                                         char separator) override;

  [[nodiscard]] bool sums_only() const { return sums_only_; }

  /// Asks for the guess at a problem, and gives the verdict.
  Status ask_for_guess(Dialogue& dialogue, const Problem& problem) const;

 private:
  [[nodiscard]] Problem read_problem(const Fields& fields) const;
  [[nodiscard]] bool accepts(const Number& result, const Number& guess) const;
  Status judge(Console& console, const Problem& problem, const Number* guess) const;

  bool sums_only_;
  std::optional<Number> tolerance_;
};

}  // namespace aliquot::shoeduel
