#pragma once

#include "aliquot/cli/tool.hpp"

namespace aliquot::flarsheim {

extern const Tool command;

}  // namespace aliquot::flarsheim
