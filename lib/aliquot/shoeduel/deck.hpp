#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <set>
#include <utility>

namespace aliquot::shoeduel {

/// What a deck does once the level has no more problems.
enum class WhenEmpty { start_over, use_larger_numbers };

/// Deals problems without repeating one, except that a missed one comes back.
template <class Item>
class Deck {
 public:
  /// `make(extra_range)` makes a random problem, from numbers larger by `extra_range` than the
  /// level's.
  Deck(std::function<Item(std::int64_t)> make, WhenEmpty when_empty)
      : make_(std::move(make)), when_empty_(when_empty) {}

  /// A deck counts as empty once many tries in a row have made only problems already dealt.
  Item deal() {
    if (auto missed = missed_.extract(++dealt_)) {
      return std::move(missed.mapped());
    }
    for (int tries = 1;; ++tries) {
      if (Item item = make_(extra_range_); seen_.insert(item).second) {
        return item;
      }
      if (tries % tries_until_empty != 0) {
        continue;
      }
      if (when_empty_ == WhenEmpty::start_over) {
        seen_.clear();
      } else {
        ++extra_range_;
      }
    }
  }

  /// Deals the last problem again, after two others.
  void bring_back(const Item& item) { missed_.emplace(dealt_ + 3, item); }

 private:
  static constexpr int tries_until_empty = 200;

  std::function<Item(std::int64_t)> make_;
  WhenEmpty when_empty_;
  std::set<Item> seen_;
  std::map<std::int64_t, Item> missed_;  ///< by the count of deals at which each is due
  std::int64_t dealt_ = 0;
  std::int64_t extra_range_ = 0;
};

}  // namespace aliquot::shoeduel
