#pragma once

#include <optional>
#include <string_view>

#include "aliquot/proctor/builtin/games.hpp"
#include "aliquot/proctor/judge/comparison.hpp"

// Our own games as the models of their assignments, so that each text is spelled once.
namespace aliquot::proctor {

/// The longest dialogue that `check` compares, since it is held in memory.
inline constexpr std::size_t max_checked_bytes = std::size_t{16} * 1024 * 1024;

/// Reads "1 3 2 N|n": blanks part the answers, and bars their alternatives.
std::vector<Alternatives> split_answers(std::string_view answers);

/// Plays the game as `-i` does, with answers as above. Throws Error if they stop in mid-round.
Example play_model(Game& game, std::string_view answers);

/// Marks a result wherever its first alternative stands after `lead`.
void mark(Example& example, const Alternatives& result, std::string_view lead = "");

/// Marks the whole number that stands after `lead`, in each step that has one.
void mark_numbers(Example& example, std::string_view lead);

/// Marks the texts that a handout spells in two ways, so that either will do.
void mark_two_spellings(Example& example, const BuiltinGame& game);

/// Compares an output with the game's own for a file of answers. What the assignment does not give
/// may read as it likes: a complaint, a win, a tie, or what follows the end of the input.
std::optional<Difference> check_output(const BuiltinGame& game, LineReader& answers,
                                       std::string_view output);

}  // namespace aliquot::proctor
