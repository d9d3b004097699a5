#pragma once

#include <cstdint>

#include "aliquot/io/writer.hpp"
#include "aliquot/play/notation.hpp"
#include "aliquot/shoeduel/arithmetic.hpp"
#include "aliquot/shoeduel/factor.hpp"
#include "aliquot/shoeduel/shoe.hpp"

namespace aliquot::shoeduel {

inline constexpr std::int64_t max_posed_problems = 10'000;

/// A sheet of different problems, as CSV that a batch reads back.
struct Worksheet {
  std::int64_t length = 0;
  bool with_key = false;
  DecimalSign decimal = DecimalSign::unknown;  ///< with a comma, cells end in semicolons
};

void print_worksheet(Writer& out, const Worksheet& sheet, const Arithmetic& game, Shoe shoe);
void print_worksheet(Writer& out, const Worksheet& sheet, const Factor& game, Shoe shoe);

}  // namespace aliquot::shoeduel
