#pragma once

#include <cstdint>

#include "aliquot/io/writer.hpp"
#include "aliquot/play/notation.hpp"
#include "aliquot/play/round_layout.hpp"
#include "aliquot/shoeduel/shoe.hpp"

namespace aliquot::shoeduel {

inline constexpr std::int64_t max_posed_problems = 10'000;

/// A sheet of different problems, as CSV that a batch reads back.
struct Worksheet {
  std::int64_t length = 0;
  bool with_key = false;
  DecimalSign decimal = DecimalSign::unknown;  ///< a comma brings semicolons between the cells

  void print_problems(Writer& out, const RoundLayout& layout, Shoe& shoe, bool sums_only) const;
  void print_numbers_to_factor(Writer& out, const RoundLayout& layout, Shoe& shoe) const;
};

}  // namespace aliquot::shoeduel
