#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "aliquot/io/writer.hpp"

namespace aliquot {

/// How many rounds each pupil got right, and of how many.
class Totals {
 public:
  void add(std::string_view name, bool right);

  /// CSV, with the pupils in order of first appearance.
  void print(Writer& out) const;

 private:
  struct Pupil {
    std::string name;
    std::int64_t right = 0;
    std::int64_t total = 0;
  };

  std::vector<Pupil> pupils_;
  std::map<std::string, std::size_t> index_of_;  ///< by name, in one Unicode form
};

}  // namespace aliquot
