#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace aliquot::shoeduel {

/// The problem in a column's heading, if it holds exactly one: `6.4 - 2.8` from
/// `Q2. What is 6.4 - 2.8? (1 point)`.
///
/// A question's number at the start and a remark in brackets at the end are dropped. The problem
/// is then all that lies from the first digit to the last. Since `2/16` and `1-5` are as likely a
/// date or a range, they need blanks around the operator, or `=` or `?` after them.
std::optional<std::string> find_problem(std::string_view heading);

}  // namespace aliquot::shoeduel
