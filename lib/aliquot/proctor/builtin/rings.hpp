#pragma once

#include <string_view>
#include <vector>

#include "aliquot/proctor/driver.hpp"
#include "aliquot/rings/coin.hpp"

// The two things about rings that examples cannot say.
namespace aliquot::proctor {

/// A round's answers, in order: min, max, the direction, and the one to "play again?".
enum RingsAnswer : std::size_t { min_answer = 1, max_answer, direction_answer, offer_answer };
inline constexpr std::size_t answers_in_round = 4;

/// A game in which the coin falls on these sides.
Example rings_example(std::string_view answers, std::vector<rings::Side> sides = {rings::Side::ok});

/// Finds which of the seven rules of counting the wrong lines break. Returns whether none does.
bool check_counting(std::span<const Test> tests, const Outline& outline, OwnChecks::Result& result);

/// Whether a round of a game has the right lines, whatever their wording.
bool counts_rightly(const PlayedGame& game, std::size_t round);

/// Judges `coin`, and what `again` does after a yes. Wrong lines in a later round count only
/// against a program that `counts_well` in first rounds.
void check_coin(std::span<const Test> tests, Program& program, bool counts_well,
                OwnChecks::Result& result);

/// The sides of the coin that a text announces, in order.
std::vector<rings::Side> sides_in(std::string_view text);

}  // namespace aliquot::proctor
