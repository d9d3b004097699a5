#pragma once

#include <string_view>
#include <vector>

#include "aliquot/proctor/builtin/games.hpp"
#include "aliquot/proctor/judge/policy.hpp"
#include "aliquot/rings/coin.hpp"
#include "aliquot/rings/rules.hpp"

// The two things about rings that examples cannot say.
namespace aliquot::proctor {

/// A game in which the coin falls on these sides.
Example rings_example(const Answers& answers, std::vector<rings::Side> sides = {rings::Side::ok});

/// Finds which of the seven rules of counting the wrong lines break.
void check_counting(Grader& grader);

/// Whether a round of a game has the right lines, whatever their wording.
bool counts_rightly(const PlayedGame& game, std::size_t round);

/// Judges `coin`, and what `again` does after a yes.
void check_coin(Grader& grader);

/// The sides of the coin that a text announces, in order.
std::vector<rings::Side> sides_in(std::string_view text);

}  // namespace aliquot::proctor
