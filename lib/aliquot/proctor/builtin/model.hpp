#pragma once

#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string_view>

#include "aliquot/proctor/builtin/games.hpp"

// Our own games as the models of their assignments, so that each text is spelled once.
namespace aliquot::proctor {

/// The longest dialogue that `check` compares, since it is held in memory.
inline constexpr std::size_t max_checked_bytes = std::size_t{16} * 1024 * 1024;

/// Lists of answers, one after another.
Answers joined(std::initializer_list<Answers> parts);

/// Plays the game as `-i` does. Throws Error if the answers stop in mid-round.
Example play_model(Game& game, const Answers& answers);

/// Marks a result wherever its first alternative stands after `lead`.
void mark(Example& example, const Alternatives& result, std::string_view lead = "");

/// Compares an output with the game's own for a file of answers. What the assignment does not give
/// may read as it likes: a complaint, a win, a tie, or what follows the end of the input.
std::optional<Difference> check_output(const BuiltinGame& game, LineReader& answers,
                                       std::string_view output);

}  // namespace aliquot::proctor
