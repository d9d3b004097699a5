#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace aliquot {

/// A line of an input file, for messages and JSON records.
struct Place {
  std::string_view file;
  std::int64_t line = 0;  ///< from 1; 0 before the first

  /// `FILE:LINE`, or `FILE` before the first line.
  [[nodiscard]] std::string to_string() const {
    return std::string(file) + (line == 0 ? "" : ':' + std::to_string(line));
  }
};

}  // namespace aliquot
