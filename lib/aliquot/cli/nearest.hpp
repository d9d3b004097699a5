#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace aliquot {

/// The known word that `typed` abbreviates or misspells, if there is one.
std::optional<std::string_view> nearest_word(std::string_view typed,
                                             std::span<const std::string_view> known);

}  // namespace aliquot
