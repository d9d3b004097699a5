#pragma once

#include <optional>
#include <string_view>

#include "aliquot/shoeduel/rules.hpp"

namespace aliquot::shoeduel {

/// `+ - * /`, or their other spellings: the signs for times, divided by and minus, and `x`.
std::optional<Operator> parse_operator(std::string_view text);

/// The parts of `first op second = guess`, as text.
struct Equation {
  std::string_view first;
  std::string_view op;
  std::string_view second;
  std::string_view guess;
};

/// Finds the one operator that has a number on each side; blanks are optional. Throws Rejection
/// if there is none, or more than one, as in `1/2/3`.
Equation split_equation(std::string_view text);

/// Whether the text could stand before the `=` of an equation.
bool is_problem(std::string_view text);

}  // namespace aliquot::shoeduel
