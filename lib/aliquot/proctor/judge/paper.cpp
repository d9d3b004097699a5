#include "aliquot/proctor/judge/paper.hpp"

#include <algorithm>

namespace aliquot::proctor {

bool Exam::has_lost(std::string_view rule) const { return std::ranges::count(lost, rule) > 0; }

Answers script(std::initializer_list<Answers> parts) {
  Answers all;
  for (const Answers& part : parts) {
    all.insert(all.end(), part.begin(), part.end());
  }
  return all;
}

}  // namespace aliquot::proctor
