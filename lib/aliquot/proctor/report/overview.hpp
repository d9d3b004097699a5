#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include "aliquot/proctor/judge/grade.hpp"

namespace aliquot::proctor {

/// A class at a glance. It keeps a few words for each student, and none of their dialogues.
struct Overview {
  struct Concern {
    std::size_t position;  ///< among the grades
    std::string id;
    std::string name;
    std::string score;  ///< as in "20/25"
    std::string reason;
  };

  /// How a rule went wrong across the class.
  struct Mistake {
    std::string description;
    std::size_t students = 0;
  };

  std::vector<Number> scores;
  Number max_score;
  std::vector<Concern> concerns;            ///< who needs review
  std::map<std::string, Mistake> mistakes;  ///< by rule; a program that never ran has no part in it
  std::size_t not_run = 0;                  ///< students with a program that could not be run

  void add(const Grade& grade);

  /// As in "5 students; mean 71.2, median 80, of 85".
  [[nodiscard]] std::string headline() const;
};

/// As in "1 student" or "5 students".
std::string count_of_students(std::size_t count);

}  // namespace aliquot::proctor
