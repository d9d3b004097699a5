#pragma once

#include <span>

#include "aliquot/proctor/player/program.hpp"

// The check of the flow: what a program asks next, and whether it ends.
namespace aliquot::proctor {

/// Where a game parted from its script.
enum class Stage {
  none,
  bad_answer,  ///< it took one
  round,       ///< it broke off before the round's end
  offer,       ///< it did not offer another round, or refused a good answer to that
  ending,      ///< it did not go on or stop as it was told
};

Stage stage_of_fault(const PlayedGame& game, const Outline& outline);

/// Whether a game got as far as what it is about: an answer in place of each bad one in its first
/// round, or else a second round. Where there are no rounds, that is its last answer.
bool reaches_subject(const PlayedGame& game, const Outline& outline);

/// Whether any of the scripts gives a bad answer to this question.
bool validates(std::span<const Trial> trials, std::size_t question);

}  // namespace aliquot::proctor
