#pragma once

#include <cstddef>
#include <functional>
#include <span>

#include "aliquot/proctor/class/decisions.hpp"

namespace aliquot::proctor {

/// A student's grade, by the decisions so far.
using GradeOf = std::function<Grade(std::size_t student)>;

/// Whether an answer from the teacher could change a grade.
bool has_questions(const Grade& grade);

/// Asks about each form of reply that is in doubt, those of the most students first, until none is
/// left or the teacher stops.
void review(std::span<const std::size_t> students, const GradeOf& grade_of, DecisionFile& file,
            Streams& streams);

}  // namespace aliquot::proctor
