#pragma once

#include "aliquot/proctor/judge/sample.hpp"

namespace aliquot::proctor {

/// Checks the results that are values: numbers, rows of a drawing, and words that were typed.
///
/// A reply is right if what varies in it is those results, in the model's order or under the
/// model's labels. The right replies show the slots in which the program gives its results, and a
/// reply with another value in such a slot is wrong.
void check_values(Samples samples);

}  // namespace aliquot::proctor
