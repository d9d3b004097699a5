#include <algorithm>
#include <set>

#include <boost/container_hash/hash.hpp>

#include "aliquot/proctor/judge/sample.hpp"

// Many results on lines of one wording are a list, and so are typed words in a new order. All its
// items must come in order, and no others with them. Separators and a heading do not matter. Nor,
// in a table whose rows are numbered, do the row numbers or other columns.
namespace aliquot::proctor {
namespace {

struct Item {
  const Token* token;
  std::size_t line;
  std::size_t column;  ///< how many items stand before it on its line
  std::size_t frame;   ///< a hash of the other words and operators of its line, or 0 for none
};

bool is_match(const Token& printed, const Token& wanted) {
  return wanted.is_number() ? rounds_to(printed, wanted) || is_rounded_up(printed, wanted)
                            : printed.text == wanted.text;
}

/// The tokens of a reply that any list has, where "0" stands for all numbers.
std::vector<Item> items_in(const Sample& sample, const Words& listed) {
  std::vector<Item> items;
  for (std::size_t index = 0; index < sample.lines.size(); ++index) {
    std::vector<const Token*> found;
    std::size_t frame = 0;
    for (const Token& token : sample.lines[index]) {
      if (token.is_number() ? has(listed, "0") : has(listed, token.text)) {
        found.push_back(&token);
      } else if (token.is_word() || token.text == "=") {
        boost::hash_combine(frame, token.text);
      }
    }
    for (std::size_t i = 0; i < found.size(); ++i) {
      items.push_back({found[i], index, i, frame});
    }
  }
  return items;
}

/// Whether the first numbers of the lines go up by one, but for a heading and a prompt.
bool is_counted(const Sample& sample) {
  std::vector<double> firsts;
  for (const Line& line : sample.lines) {
    if (const std::vector<double> numbers = numbers_of(line); !numbers.empty()) {
      firsts.push_back(numbers.front());
    }
  }
  std::size_t steps = 0;
  for (std::size_t i = 1; i < firsts.size(); ++i) {
    steps += firsts[i] == firsts[i - 1] + 1 ? 1U : 0U;
  }
  return steps + 3 >= firsts.size() && (steps > 0 || std::ranges::count(firsts, 1) > 0);
}

/// Whether two neighbours belong to one list: they are on lines of one wording, or on the same line
/// with no word, colon or bracket between them.
bool are_joined(const Item& one, const Item& next) {
  if (one.line != next.line) {
    return one.frame == next.frame && next.line == one.line + 1;
  }
  return std::none_of(one.token + 1, next.token,
                      [](const Token& t) { return t.is_word() || t.text == ":" || t.text == "("; });
}

/// The places of the items that are the wanted ones, up to the first that is missing.
std::set<std::size_t> match_in_order(const Line& wanted, const std::vector<Item>& items) {
  // Forwards to the earliest end, and then backwards to the latest start, past any heading.
  std::size_t found = 0;
  std::size_t place = 0;
  for (std::size_t i = 0; i < items.size() && found < wanted.size(); ++i) {
    if (is_match(*items[i].token, wanted[found])) {
      ++found;
      place = i + 1;
    }
  }
  std::set<std::size_t> matched;
  while (found > 0) {
    if (is_match(*items[--place].token, wanted[found - 1])) {
      --found;
      matched.insert(place);
    }
  }
  return matched;
}

/// The line on which the items first go wrong, if they do.
std::optional<std::size_t> first_wrong_line(const Sample& sample, const Line& wanted,
                                            const std::vector<Item>& items) {
  const std::set<std::size_t> matched = match_in_order(wanted, items);
  std::size_t end = matched.empty() ? 0 : *matched.rbegin() + 1;
  if (matched.size() < wanted.size()) {
    return items.empty() ? 0 : items[std::min(end, items.size() - 1)].line;
  }
  std::size_t start = *matched.begin();
  while (start > 0 && are_joined(items[start - 1], items[start])) {
    --start;
  }
  // Further rows in the same wording are taken whole.
  const Item& last = items[end - 1];
  const bool has_more_rows = std::ranges::any_of(
      items, [&](const Item& next) { return next.line != last.line && are_joined(last, next); });
  while (end < items.size() && (are_joined(items[end - 1], items[end]) ||
                                (has_more_rows && items[end - 1].line == items[end].line))) {
    ++end;
  }
  for (std::size_t i = start; i < end; ++i) {
    // A table may repeat the answers, and the model's own numbers, beside its results.
    const auto is_same = [&](const Token& token) { return token.text == items[i].token->text; };
    const bool is_echo =
        items[i].frame != 0 && std::ranges::any_of(sample.typed, [&](const Line& answer) {
          return is_same(answer.front());
        });
    if (!matched.contains(i) && !is_echo &&
        std::ranges::none_of(sample.unmarked, is_same, &PlacedNumber::token)) {
      return items[i].line;
    }
  }
  return std::nullopt;
}

/// Whether the list is all that follows the row numbers of a table, or is one of its columns.
bool is_in_table(const Sample& sample, const Line& wanted, const std::vector<Item>& items) {
  const auto is_right_without = [&](const auto& is_left_out) {
    std::vector<Item> rest = items;
    std::erase_if(rest, is_left_out);
    return !first_wrong_line(sample, wanted, rest);
  };
  const auto is_row_number = [&](const Item& item) {
    return item.column == 0 && std::ranges::count(items, item.line, &Item::line) > 1;
  };
  const auto heads_the_list = [&](const Item& top) {
    return top.column > 0 && is_match(*top.token, wanted.front()) &&
           is_right_without([&](const Item& item) { return item.column != top.column; });
  };
  return is_counted(sample) &&
         (is_right_without(is_row_number) || std::ranges::any_of(items, heads_the_list));
}

/// Blanks the words of a list, so that none passes for another result, such as the longest word.
void use_up_words(Sample& sample, const Line& wanted, const std::vector<Item>& items) {
  for (const std::size_t place : match_in_order(wanted, items)) {
    Line& line = sample.lines[items[place].line];
    if (Token& token = *(line.begin() + (items[place].token - line.data())); token.is_word()) {
      token = {Token::Kind::sign, "_", token.begin, token.end};
    }
  }
}

bool is_listed(const ExpectedResult& result, const Words& frame) {
  return result.frame == frame && !result.is_optional;
}

void check_list(std::span<Sample> samples, const Words& frame) {
  std::vector<Line> lists;
  Words listed;
  for (Sample& sample : samples) {
    Line& list = lists.emplace_back();
    for (const ExpectedResult& result : sample.results) {
      if (is_listed(result, frame)) {
        std::ranges::copy(result.spellings.front(), std::back_inserter(list));
      }
    }
    std::ranges::transform(list, std::back_inserter(listed),
                           [](const Token& token) { return token.is_number() ? "0" : token.text; });
    std::erase_if(sample.results,
                  [&](const ExpectedResult& result) { return is_listed(result, frame); });
  }
  for (std::size_t i = 0; i < samples.size(); ++i) {
    Sample& sample = samples[i];
    const std::vector<Item> items = items_in(sample, listed);
    const auto wrong = lists[i].empty() ? std::nullopt : first_wrong_line(sample, lists[i], items);
    if (wrong && !is_in_table(sample, lists[i], items)) {
      sample.judge(Outcome::wrong, sample.lines.empty() ? std::nullopt : wrong);
    }
    for (const Token& wanted : lists[i]) {
      const auto item = std::ranges::find_if(
          items, [&](const Item& each) { return is_rounded_up(*each.token, wanted); });
      if (item != items.end() && std::ranges::none_of(items, [&](const Item& each) {
            return rounds_to(*each.token, wanted);
          })) {
        sample.judge(Outcome::unsure, item->line);
      }
    }
    use_up_words(sample, lists[i], items);
  }
}

/// Whether the results on lines of this wording are all typed words, and some join several answers.
bool are_answers_in_order(std::span<const Sample> samples, const Words& frame) {
  bool joins_answers = false;
  for (const Sample& sample : samples) {
    for (const ExpectedResult& result : sample.results) {
      if (!is_listed(result, frame)) {
        continue;
      }
      const auto is_made_of = [&](const auto& answers) {
        return std::ranges::all_of(result.spellings.front(), [&](const Token& token) {
          return has(words_of(answers), token.text);
        });
      };
      if (!is_made_of(sample.typed)) {
        return false;
      }
      joins_answers = joins_answers || std::ranges::none_of(sample.typed, is_made_of);
    }
  }
  return joins_answers;
}

}  // namespace

void check_lists(std::span<Sample> samples) {
  std::map<Words, std::set<std::ptrdiff_t>> lengths;
  for (const Sample& sample : samples) {
    for (const ExpectedResult& result : sample.results) {
      lengths[result.frame].insert(
          std::ranges::count(sample.results, result.frame, &ExpectedResult::frame));
    }
  }
  // A line may well give three or four different values, but then it always does.
  for (const auto& [frame, seen] : lengths) {
    if (*seen.rbegin() >= (seen.size() > 1 ? 3 : 5) || are_answers_in_order(samples, frame)) {
      check_list(samples, frame);
    }
  }
}

}  // namespace aliquot::proctor
