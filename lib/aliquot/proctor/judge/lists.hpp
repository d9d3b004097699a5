#pragma once

#include <span>

#include "aliquot/proctor/judge/sample.hpp"

namespace aliquot::proctor {

/// Whether the model's replies to a question are lists: many results of one kind in a row.
bool are_lists(std::span<const Sample* const> samples);

/// Checks a list: all its items must come in order, and no others with them. Separators, a heading
/// and a count at the start of each line do not matter. `items` are the words that any list has.
Check check_list(const Sample& sample, const Words& items);

}  // namespace aliquot::proctor
