#pragma once

#include <cstddef>
#include <functional>

#include "aliquot/io/streams.hpp"

namespace aliquot::proctor {

/// Calls `grade` with each index below `count`, `jobs` at a time, and shows the progress if
/// standard error is a terminal. On the calling thread, `report` gets each finished index in order.
///
/// If the machine runs short of threads, processes or descriptors, there are fewer jobs from then
/// on, and `grade` gets that index again. Throws Error if even one job is too many.
void grade_in_order(std::size_t count, std::size_t jobs, Streams& streams,
                    const std::function<void(std::size_t)>& grade,
                    const std::function<void(std::size_t)>& report);

/// One for each processor that this process may use.
std::size_t default_jobs();

}  // namespace aliquot::proctor
