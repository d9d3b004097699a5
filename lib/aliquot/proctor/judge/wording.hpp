#pragma once

#include <span>

#include "aliquot/proctor/assignment/assignment.hpp"
#include "aliquot/proctor/judge/grade.hpp"
#include "aliquot/proctor/player/game.hpp"

namespace aliquot::proctor {

/// A game whose text should be the model's.
struct WordingTrial {
  Example example;
  const PlayedGame* game;

  /// Whether the program may print other lines than the model here, as when its logic is wrong. Its
  /// wording is right if they all stand somewhere in the examples.
  bool may_differ = false;
};

/// Finds the first text that differs.
Finding check_wording(std::span<const WordingTrial> trials, const std::vector<Rule>& rules);

}  // namespace aliquot::proctor
