#include "aliquot/sheet/totals.hpp"

#include "aliquot/io/quoting.hpp"

namespace aliquot {

void Totals::add(std::string_view name, bool right) {
  auto found = index_of_.find(name);
  if (found == index_of_.end()) {
    found = index_of_.emplace(name, pupils_.size()).first;
    pupils_.push_back({std::string(name)});
  }
  Pupil& pupil = pupils_[found->second];
  pupil.right += right ? 1 : 0;
  ++pupil.total;
}

void Totals::print(Writer& out) const {
  out << "name,right,total\n";
  for (const Pupil& pupil : pupils_) {
    out << spreadsheet_cell(pupil.name) << ',' << pupil.right << ',' << pupil.total << '\n';
  }
}

}  // namespace aliquot
