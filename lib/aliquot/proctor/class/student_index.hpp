#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace aliquot::proctor {

/// Finds a student by an ID as it comes back from a spreadsheet.
class StudentIndex {
 public:
  explicit StudentIndex(std::span<const std::string> ids);

  /// The position of that ID. Failing that, of the only one that is the same but for letter case,
  /// leading zeros, a final ".0", or the apostrophe that marks a cell as text.
  [[nodiscard]] std::optional<std::size_t> find(std::string_view cell) const;

 private:
  std::map<std::string, std::size_t, std::less<>> exact_;
  std::multimap<std::string, std::size_t> loose_;
};

}  // namespace aliquot::proctor
