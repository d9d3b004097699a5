#pragma once

#include <vector>

#include "aliquot/proctor/assignment/assignment.hpp"

namespace aliquot::proctor {

/// Marks the results in examples that were recorded from a model, and so have none yet.
///
/// It compares all the replies to one question. A result is what differs between them and is no
/// mere echo of an answer. From "1900 was not a leap year; February had 28 days" and "2000 was a
/// leap year; February had 29 days" it marks [[not a leap year]], [[a leap year]], [[28]] and
/// [[29]].
void mark_results(std::vector<Rule>& rules);

/// Gives each reply that has no marks those that mark_results() would, as implied
/// ones. So a folder with too few marks does not let a wrong reply through.
void imply_results(std::vector<Rule>& rules);

}  // namespace aliquot::proctor
