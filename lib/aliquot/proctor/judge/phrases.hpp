#pragma once

#include "aliquot/proctor/judge/sample.hpp"

namespace aliquot::proctor {

/// Checks the results that are phrases, such as "not a leap year".
///
/// Each result has cues: its whole text, its alternatives and, if it comes in several games, the
/// words that only it has. A reply is right if the cues in it are those of its own results, longest
/// first, and no others. It is wrong if the program gives that same reply for another result.
/// Requires that the values have been checked.
void check_phrases(Samples samples);

/// Makes a question of each reply that has its values, and also the program's whole message for a
/// case without any, as when a search says "not found" until it finds.
void check_messages(Samples samples);

}  // namespace aliquot::proctor
