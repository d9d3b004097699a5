#pragma once

#include <functional>
#include <span>
#include <string>

#include "aliquot/proctor/judge/grade.hpp"
#include "aliquot/proctor/player/game.hpp"

namespace aliquot::proctor {

/// A game whose text should be the example's.
struct WordingTrial {
  Example example;
  PlayedGame game;
};

/// Finds the first text that differs. A program that `has_wrong_logic` prints other lines than the
/// model would, so its wording is right if they all stand somewhere in the examples of the `rules`.
/// `output_for` plays an example once more.
Finding check_wording(std::span<const WordingTrial> trials, const std::vector<Rule>& rules,
                      bool has_wrong_logic,
                      const std::function<std::string(const Example&)>& output_for);

}  // namespace aliquot::proctor
