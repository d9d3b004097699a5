#pragma once

#include <cstddef>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace aliquot::proctor {

/// What is known of a program before it is graded.
struct Candidate {
  std::filesystem::path path;
  std::vector<int> fit;    ///< for each part, how well it plays it; 0 if it asks nothing
  bool is_broken = false;  ///< it does not build, or fails before its first question
};

/// Says which programs to grade for each part, as indexes of `candidates`: none if the part is
/// missing, and several if they fit it equally well.
///
/// Each program goes to the part that it fits best, where a name such as `sum2.py` or `sum/main.c`
/// adds to the fit. Each part keeps the best that came to it. A part that is then empty takes a
/// program that is left over and is not named for another, if need be a broken one, so that its
/// student learns what is wrong. No program serves two parts.
std::vector<std::vector<std::size_t>> match_programs(std::span<const std::string> parts,
                                                     std::span<const Candidate> candidates);

}  // namespace aliquot::proctor
