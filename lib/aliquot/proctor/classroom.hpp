#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>

#include "aliquot/proctor/grade.hpp"

namespace aliquot::proctor {

/// Grades the folders, `jobs` at a time. On the calling thread, `report` gets each grade in the
/// folders' order as soon as it can, and `progress` the number finished whenever that grows.
void grade_class(const Paper& paper, const Recipe& recipe, std::span<const std::string> folders,
                 std::size_t jobs, const std::function<void(const Grade&)>& report,
                 const std::function<void(std::size_t)>& progress);

}  // namespace aliquot::proctor
