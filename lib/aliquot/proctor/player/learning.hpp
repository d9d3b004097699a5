#pragma once

#include <functional>
#include <span>

#include "aliquot/proctor/player/player.hpp"

namespace aliquot::proctor {

using Play = std::function<PlayedGame(const Script&, const Tactics&)>;

bool are_all_hidden(const std::vector<Rule>& rules);

/// Up to three plain rounds to learn the prompts from. Those with the most questions come first.
std::vector<Script> plain_scripts(const std::vector<Rule>& rules, const Outline& outline);

/// Plays a plain round to learn which prompt is which question, and returns the game that fits
/// best. If the obvious reading does not fit, it tries the questions in another order, then the
/// other scripts, and then each prompt as an extra question.
PlayedGame find_first_game(const Outline& outline, std::span<const Script> scripts,
                           const Play& play);

/// The prompts of a game, each with the role that it was taken to have.
Prompts prompts_in(const PlayedGame& game);

/// How well a game follows its script. Each answer counts, and so does each result that shows, and
/// each prompt whose words point to its question. Extra questions and faults count against it.
int fit_of(const PlayedGame& game, const Outline& outline);

/// Whether the program took every answer of the round, whatever it did about another.
bool took_all_answers(const PlayedGame& game, const Outline& outline);

/// The turn at which an extra question got a made-up number, since nothing else would do.
std::optional<std::size_t> decoy_turn(const PlayedGame& game, std::span<const GivenAnswer> replies);

}  // namespace aliquot::proctor
