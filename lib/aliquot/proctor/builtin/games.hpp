#pragma once

#include <array>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "aliquot/play/game.hpp"
#include "aliquot/proctor/assignment/assignment.hpp"

namespace aliquot::proctor {

/// A whole game that needs no coin, for `proctor cases`.
struct Case {
  std::string name;
  std::string answers;  ///< as play_model() takes them
};

/// All that proctor knows about one of Aliquot's games.
struct BuiltinGame {
  std::string_view name;
  Assignment (*assignment)();
  std::vector<Case> (*cases)();

  /// Makes our own game, with a coin that falls as it does in `output`.
  std::unique_ptr<Game> (*model)(std::string_view output);

  /// What the assignment checks in code, and so loses when it is exported; or nothing.
  std::string_view only_in_code{};
};

extern const BuiltinGame rings_game;
extern const BuiltinGame flarsheim_game;
extern const BuiltinGame sum_game;
extern const BuiltinGame arith_game;
extern const BuiltinGame factor_game;

inline constexpr std::array builtin_games{&rings_game, &flarsheim_game, &sum_game, &arith_game,
                                          &factor_game};

}  // namespace aliquot::proctor
