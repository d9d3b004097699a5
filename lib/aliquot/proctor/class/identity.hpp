#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

// When two IDs, or two names, are the same.
namespace aliquot::proctor {

/// An ID without what a spreadsheet or a platform may change: its Unicode form, letter case,
/// leading zeros, a final ".0", and a sign that marks it as text, as in '7, #7 or ="7".
std::string loose_id(std::string_view id);

/// Finds a position by the `id` of the item there.
class IdIndex {
 public:
  template <class Item>
  explicit IdIndex(const std::vector<Item>& items) {
    for (std::size_t i = 0; i < items.size(); ++i) {
      exact_.emplace(items[i].id, i);
      loose_.emplace(loose_id(items[i].id), i);
    }
  }

  /// The only item with that ID; or failing that, the only one with that loose ID.
  [[nodiscard]] std::optional<std::size_t> find(const std::string& id) const;

 private:
  std::multimap<std::string, std::size_t> exact_;
  std::multimap<std::string, std::size_t> loose_;
};

using NameWords = std::multiset<std::string>;

/// Without their order, letter case, accents and punctuation.
NameWords words_of_name(std::string_view name);

/// Whether one has all the other's words, or runs them together as Canvas does in "astudent".
bool names_agree(std::string_view a, std::string_view b);

}  // namespace aliquot::proctor
