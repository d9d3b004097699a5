#include "aliquot/proctor/class/student_index.hpp"

#include "aliquot/io/quoting.hpp"
#include "aliquot/io/text.hpp"

namespace aliquot::proctor {
namespace {

std::string loose_id(std::string_view id) {
  id = trim(id);
  id.remove_prefix(id.starts_with('\'') ? 1 : 0);
  id.remove_suffix(id.ends_with(".0") ? 2 : 0);
  while (id.size() > 1 && id.starts_with('0')) {
    id.remove_prefix(1);
  }
  return to_lower(printable(id));
}

}  // namespace

StudentIndex::StudentIndex(std::span<const std::string> ids) {
  for (std::size_t i = 0; i < ids.size(); ++i) {
    exact_.emplace(ids[i], i);
    loose_.emplace(loose_id(ids[i]), i);
  }
}

std::optional<std::size_t> StudentIndex::find(std::string_view cell) const {
  if (const auto found = exact_.find(cell); found != exact_.end()) {
    return found->second;
  }
  const std::string id = loose_id(cell);
  return !id.empty() && loose_.count(id) == 1 ? std::optional(loose_.find(id)->second)
                                              : std::nullopt;
}

}  // namespace aliquot::proctor
