#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "aliquot/proctor/class/roster.hpp"

namespace aliquot::proctor {

/// Someone who can get a mark. The members of a Moodle team share one work.
struct Student {
  std::string id;
  std::string name;
  std::optional<std::size_t> work{};  ///< in the download
  std::optional<std::size_t> row{};   ///< in the roster
  std::string doubt{};                ///< why the work may not be this student's alone, if so
};

/// Everyone in the download or the roster, in order of ID. Throws Error rather than guess a row.
std::vector<Student> list_students(const Download& download, const std::optional<Roster>& roster);

}  // namespace aliquot::proctor
