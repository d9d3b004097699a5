#pragma once

#include "aliquot/sheet/row.hpp"
