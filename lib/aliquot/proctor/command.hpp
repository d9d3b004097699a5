#pragma once

#include "aliquot/cli/tool.hpp"

namespace aliquot::proctor {

extern const Tool command;

}  // namespace aliquot::proctor
