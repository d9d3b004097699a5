#include "aliquot/proctor/judge/lists.hpp"

#include <algorithm>
#include <set>
#include <vector>

#include "aliquot/proctor/judge/numbers.hpp"

namespace aliquot::proctor {
namespace {

struct Item {
  const Token* token;
  std::size_t line;
  Words frame;  ///< the other words and operators of its line
};

bool is_match(const Token& printed, const Token& wanted) {
  return wanted.is_number() ? rounds_to(printed, wanted) : printed.text == wanted.text;
}

/// What a reply may list. With `counted`, the first number of a line is taken for the line's own.
std::vector<Item> items_in(const Sample& sample, const Words& known, bool counted) {
  std::vector<Item> items;
  for (std::size_t index = 0; index < sample.lines.size(); ++index) {
    const std::size_t first = items.size();
    Words frame;
    for (const Token& token : sample.lines[index]) {
      if (token.is_number() || has(known, token.text)) {
        items.push_back({&token, index, {}});
      } else if (token.is_word() || token.text.find_first_of("=*") == 0) {
        frame.push_back(token.text);
      }
    }
    if (counted && items.size() > first + 1 && items[first].token->is_number()) {
      items.erase(items.begin() + static_cast<std::ptrdiff_t>(first));
    }
    std::for_each(items.begin() + static_cast<std::ptrdiff_t>(first), items.end(),
                  [&](Item& item) { item.frame = frame; });
  }
  return items;
}

/// Whether two neighbouring items belong to one list: on a line with no word or colon between, or
/// on neighbouring lines of one kind.
bool are_joined(const Sample& sample, const Item& one, const Item& next) {
  if (one.line != next.line) {
    return one.frame == next.frame && next.line == one.line + 1 &&
           (numbers_of(sample.lines[one.line]).size() < 3) ==
               (numbers_of(sample.lines[next.line]).size() < 3);
  }
  return std::none_of(one.token + 1, next.token,
                      [](const Token& t) { return t.is_word() || t.text == ":"; });
}

Check check_items(const Sample& sample, const std::vector<Item>& items) {
  // Forwards to the earliest end, and then backwards to the latest start, past any heading.
  std::size_t end = 0;
  std::size_t last_line = 0;
  for (const Token& wanted : sample.marked) {
    while (end < items.size() && !is_match(*items[end].token, wanted)) {
      ++end;
    }
    if (end == items.size()) {
      return {Outcome::wrong, items.empty()
                                  ? std::nullopt
                                  : std::optional(std::max(last_line, items.front().line))};
    }
    last_line = items[end++].line;
  }
  std::set<std::size_t> matched;
  std::size_t start = end;
  for (auto wanted = sample.marked.rbegin(); wanted != sample.marked.rend(); ++wanted) {
    while (!is_match(*items[--start].token, *wanted)) {
    }
    matched.insert(start);
  }
  while (start > 0 && are_joined(sample, items[start - 1], items[start])) {
    --start;
  }
  while (end < items.size() && are_joined(sample, items[end - 1], items[end])) {
    ++end;
  }

  // A table may repeat the answers, and the model's own numbers, beside its results.
  const auto is_allowed = [&](const Item& item) {
    const auto is_same = [&](const Token& token) { return token.text == item.token->text; };
    return std::ranges::any_of(sample.unmarked, is_same, &PlacedNumber::token) ||
           (!item.frame.empty() && std::ranges::any_of(sample.typed, [&](const Line& answer) {
             return is_same(answer.front());
           }));
  };
  for (std::size_t i = start; i < end; ++i) {
    if (!matched.contains(i) && !is_allowed(items[i])) {
      return {Outcome::wrong, items[i].line};
    }
  }
  return {};
}

}  // namespace

bool are_lists(std::span<const Sample* const> samples) {
  return std::ranges::any_of(samples, [&](const Sample* sample) {
    const bool varies = sample->marked.size() != samples.front()->marked.size();
    return sample->has_marked_run || sample->word_results.size() > 3 ||
           std::ranges::any_of(sample->marked,
                               [](const Token& t) { return t.kind == Token::Kind::drawing; }) ||
           std::ranges::any_of(sample->number_results, [&](const NumberResult& result) {
             const Place& place = result.model.place;
             return std::ranges::count_if(sample->number_results, [&](const NumberResult& other) {
                      return other.model.place.before == place.before &&
                             other.model.place.after == place.after;
                    }) >= (varies ? 3 : 5);
           });
  });
}

Check check_list(const Sample& sample, const Words& items) {
  const Check plain = check_items(sample, items_in(sample, items, false));
  // Lines count themselves if their first numbers go up by one.
  int steps = 0;
  int lines = 0;
  std::optional<double> last;
  for (const Line& line : sample.lines) {
    if (const std::vector<double> numbers = numbers_of(line); !numbers.empty()) {
      steps += last && numbers.front() == *last + 1 ? 1 : 0;
      last = numbers.front();
      ++lines;
    }
  }
  const bool is_counted =
      lines == 1 ? last <= 1 && sample.marked.size() == 1 : steps > 0 && steps + 3 >= lines;
  if (plain.outcome == Outcome::right || !is_counted) {
    return plain;
  }
  return check_items(sample, items_in(sample, items, true)).outcome == Outcome::right ? Check{}
                                                                                      : plain;
}

}  // namespace aliquot::proctor
