#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "aliquot/io/line_reader.hpp"
#include "aliquot/proctor/assignment/assignment.hpp"
#include "aliquot/proctor/class/identity.hpp"
#include "aliquot/proctor/judge/grade.hpp"

// The teacher's own marks, in overrides.csv.
namespace aliquot::proctor {

inline constexpr std::string_view overrides_header = "submission,rule,score,comment\n";

struct Override {
  std::size_t student;
  std::optional<std::size_t> rule;  ///< none for the whole submission
  std::optional<Number> score;      ///< none for a mere comment
  std::string comment;
  std::string key{};      ///< changes with what the row says, but not with how it is saved
  std::int64_t line = 0;  ///< in the file
  bool is_stale = false;  ///< whether the student's files have changed since it was written
};

/// Throws Error at the first row that names no student or rule, or has a score out of range.
std::vector<Override> read_overrides(LineReader& file, const Assignment& assignment,
                                     const IdIndex& students);

/// Applies those that are about this student. A row shows that a person has looked, so it settles
/// any doubt, and the review of its rule; or of every rule, if it names none. A stale row is not
/// applied, and raises a doubt.
void apply_overrides(std::span<const Override> overrides, std::size_t student, Grade& grade);

}  // namespace aliquot::proctor
