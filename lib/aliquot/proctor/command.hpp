#pragma once

#include "aliquot/cli/tool.hpp"

namespace aliquot::proctor {

extern const Tool proctor_tool;

}  // namespace aliquot::proctor
