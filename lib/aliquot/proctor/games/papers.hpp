#pragma once

#include "aliquot/proctor/judge/paper.hpp"

namespace aliquot::proctor {

Paper rings_paper();
Paper flarsheim_paper();
Paper sum_paper();
Paper arith_paper();
Paper factor_paper();

}  // namespace aliquot::proctor
