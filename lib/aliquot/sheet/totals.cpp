#include "aliquot/sheet/totals.hpp"

#include "aliquot/io/quoting.hpp"
#include "aliquot/io/unicode.hpp"

namespace aliquot {

void Totals::add(std::string_view name, bool right) {
  const auto [found, is_new] = index_of_.try_emplace(composed(name), pupils_.size());
  if (is_new) {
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
