#pragma once

#include "aliquot/cli/tool.hpp"

namespace aliquot::rings {

extern const Tool command;

}  // namespace aliquot::rings
