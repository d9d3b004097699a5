#pragma once

#include "aliquot/cli/tool.hpp"

namespace aliquot::shoeduel {

extern const Tool command;

}  // namespace aliquot::shoeduel
