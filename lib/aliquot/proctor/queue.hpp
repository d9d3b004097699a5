#pragma once

#include <cstddef>
#include <functional>

#include "aliquot/proctor/judge/grade.hpp"

namespace aliquot::proctor {

/// Calls `grade` with each index below `count`, `jobs` at a time. On the calling thread, `report`
/// gets each grade in order as soon as it can, and `progress` the number finished as that grows.
void grade_in_order(std::size_t count, std::size_t jobs,
                    const std::function<Grade(std::size_t)>& grade,
                    const std::function<void(const Grade&)>& report,
                    const std::function<void(std::size_t)>& progress);

}  // namespace aliquot::proctor
