#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "aliquot/proctor/run/process.hpp"
#include "aliquot/rings/rules.hpp"

// Finds the counted lines of rings among a student's banners, prompts and echoes.
namespace aliquot::proctor {

/// Counted lines as one sequence, since line breaks are wording: their numbers, and `rings_mark`
/// for the golden rings.
using Counted = std::vector<std::int64_t>;

inline constexpr std::int64_t rings_mark = -1;

/// What the rules give for one number.
Counted counted_for(std::int64_t number, std::int64_t min);

/// A game of one round.
struct Sample {
  rings::Round round;
  const Run* run;
  Counted counted{};
};

/// Whether a number that words follow on its line, as in "Threes up to 9: 0 3 6 9", is counted.
enum class Labels { counted, ignored };

/// Fills in `counted`, learning from all the samples how many numbers stand before and after the
/// lines. The samples must have the same direction.
void find_counted(std::span<Sample> samples, Labels labels);

/// Whether the right lines for a round stand anywhere in an output.
bool shows_round(std::string_view output, const rings::Round& round);

}  // namespace aliquot::proctor
