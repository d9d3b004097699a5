#pragma once

#include <string_view>
#include <vector>

#include "aliquot/io/line_reader.hpp"
#include "aliquot/io/writer.hpp"
#include "aliquot/proctor/judge/paper.hpp"

// A rubric has a line for each rule: ID POINTS, and then any comment after a #.
namespace aliquot::proctor {

void write_rubric(Writer& out, const Paper& paper);

/// Sets the points of the rules that the rubric names, and returns the ids of those that it leaves
/// out although they carry points. Throws Error at the first bad line.
std::vector<std::string_view> apply_rubric(LineReader& rubric, Paper& paper);

}  // namespace aliquot::proctor
