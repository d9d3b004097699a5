#pragma once

#include <string_view>
#include <vector>

#include "aliquot/proctor/judge/paper.hpp"
#include "aliquot/rings/coin.hpp"

// The rules of rings that depend on its coin, which is read from the output and never touched.
namespace aliquot::proctor {

/// The sides that an output announces, in order.
std::vector<rings::Side> sides_in(std::string_view output);

Finding judge_rings_again(Exam& exam);
Finding judge_coin(Exam& exam);
Finding judge_rings_wording(Exam& exam);

}  // namespace aliquot::proctor
