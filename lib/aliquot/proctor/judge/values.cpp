#include "aliquot/proctor/judge/values.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace aliquot::proctor {
namespace {

using Values = std::vector<const Token*>;

/// Only so many results of a reply are checked for their labels.
constexpr std::size_t most_labels = 16;

template <typename Test>
Values values_where(const SplitReply& reply, const Test& test) {
  Values values;
  for (const Token& token : reply.tokens) {
    if (reply.part_of(token).is_value() && test(token)) {
      values.push_back(&token);
    }
  }
  return values;
}

/// Whether an echo or a constant on another line was taken for an item of a list.
bool has_stray_item(const Sample& sample) {
  for (std::size_t i = 1; i < sample.found.size(); ++i) {
    const Token& one = *sample.found[i - 1];
    const Token& next = *sample.found[i];
    if (sample.model->part_of(*sample.values[i - 1]).context ==
            sample.model->part_of(*sample.values[i]).context &&
        sample.reply->part_of(one).context != sample.reply->part_of(next).context &&
        one.line != next.line && sample.reply->is_varying(one) != sample.reply->is_varying(next)) {
      return true;
    }
  }
  return false;
}

/// The words of a value's clause. Where the clause has `others` too, each takes the words before it
/// if the clause ends in one, as in "min 3 max 9"; or else those after it, as in "3 h 9 min".
Words label_of(const SplitReply& reply, const Token& value, const Values& others) {
  const auto ends_clause = [&](const Token& t) {
    return t.line != value.line || t.is_one_of(",;.!?|");
  };
  const auto is_value = [&](const Token& t) {
    return &t == &value || std::ranges::count(others, &t) > 0;
  };
  const auto ends_label = [&](const Token& t) { return ends_clause(t) || is_value(t); };
  const auto at = reply.tokens.begin() + (&value - reply.tokens.data());
  const auto before = std::find_if(std::reverse_iterator(at), reply.tokens.rend(), ends_label);
  const auto after = std::find_if(at + 1, reply.tokens.end(), ends_label);
  const auto clause_end = std::find_if(
      after, after + std::min<std::ptrdiff_t>(reply.tokens.end() - after, 40), ends_clause);
  if (is_value(*std::find_if_not(std::reverse_iterator(clause_end), reply.tokens.rend(),
                                 std::mem_fn(&Token::is_sign)))) {
    return words_of({before.base(), at});
  }
  return words_of(
      {before == reply.tokens.rend() || ends_clause(*before) ? before.base() : at, after});
}

/// The words of `some` that are among `others`, or else those that are not. The shortest are left
/// out.
Words words_in(Words some, const Words& others, bool is_among = true) {
  std::erase_if(some, [&](const std::string& word) {
    return word.size() < 3 ||
           is_among != std::ranges::any_of(others, [&](const std::string& other) {
             return is_same_word(word, other);
           });
  });
  return some;
}

/// The model's labels for the results of one reply.
struct Labels {
  std::vector<Words> whole;
  std::vector<Words> own;  ///< the words that the other labels lack
  bool is_list = false;    ///< whether some results differ only by their order

  explicit Labels(const Sample& sample) {
    std::set<std::pair<Words, std::size_t>> places;
    const Values first(sample.values.begin(),
                       sample.values.begin() + static_cast<std::ptrdiff_t>(
                                                   std::min(sample.values.size(), most_labels)));
    for (const Token* value : first) {
      const Words& label = whole.emplace_back(label_of(*sample.model, *value, first));
      places.emplace(label, label.empty() ? sample.model->part_of(*value).context : 0);
    }
    is_list = places.size() < sample.values.size();
    for (const Words& label : whole) {
      Words& words = own.emplace_back(label);
      for (const Words& other : whole) {
        words = other == label ? words : words_in(words, other, false);
      }
    }
  }
};

/// Finds each result under its label, and the rest in order. Says whether all were there.
bool find_results(Sample& sample, const Labels& labels, const Values& candidates) {
  sample.found.assign(sample.values.size(), nullptr);
  Values left = candidates;
  for (std::size_t i = 0; i < labels.own.size() && !labels.is_list; ++i) {
    const auto match = std::ranges::find_if(left, [&](const Token* value) {
      return is_same_value(*sample.values[i], *value) &&
             !words_in(labels.own[i], label_of(*sample.reply, *value, candidates)).empty();
    });
    if (match != left.end()) {
      sample.found[i] = *match;
      left.erase(match);
    }
  }
  auto next = left.begin();
  for (std::size_t i = 0; i < sample.values.size(); ++i) {
    if (sample.found[i] == nullptr) {
      next = std::find_if(next, left.end(),
                          [&](const Token* v) { return is_same_value(*sample.values[i], *v); });
      if (next == left.end()) {
        return false;
      }
      sample.found[i] = *next++;
    }
  }
  return true;
}

/// How a value differs from the expected one. Languages round a half differently, and a sign, a
/// letter's case or a fraction may have been left out on purpose.
Outcome compare_value(const Token& expected, const Token& given) {
  if (is_same_value(expected, given)) {
    return Outcome::right;
  }
  if (!expected.is_number() || !given.is_number()) {
    return expected.text == given.text ? Outcome::likely_wrong : Outcome::wrong;
  }
  const double gap = std::abs(expected.value - given.value);
  const double unit = std::max({expected.last_place, given.last_place, 1e-6 * expected.value});
  if (given.last_place < 1 && gap < (expected.last_place < 1 ? 1.001 * unit : 0.5)) {
    return Outcome::likely_right;
  }
  return (gap <= 0.5 && expected.last_place < 1) || expected.value == -given.value
             ? Outcome::likely_wrong
             : Outcome::wrong;
}

class ValueCheck {
 public:
  void check(Samples samples) && {
    for (const Sample* sample : samples) {
      find_other_slots(*sample);
      if (sample->values.empty() && sample->expected.has_result()) {
        messages_.insert(sample->reply->own_wording());
      }
      for (const Words& label : Labels(*sample).own) {
        all_labels_.insert(label.begin(), label.end());
      }
    }
    std::vector<Sample*> rest;
    for (Sample* sample : samples) {
      if (sample->values.empty() || !gives_results(*sample)) {
        rest.push_back(sample);
        continue;
      }
      sample->reading->right_results = sample->values.size();
      for (const Token* value : sample->found) {
        results_in_[sample->reply->part_of(*value).slot].insert(value->text);
      }
    }
    for (Sample* sample : rest) {
      sample->reading->values =
          sample->values.empty() ? check_absence(*sample) : check_slots(*sample);
    }
  }

 private:
  // Notes the slots that ever hold something besides a result. Any other slot may stand for a
  // result, even if it looks like an echo or a constant.
  void find_other_slots(const Sample& sample) {
    const auto first =
        std::span(sample.values).first(std::min(sample.values.size(), 4 * most_labels));
    for (const Token* value : values_where(*sample.reply, [&](const Token& token) {
           return std::ranges::none_of(first,
                                       [&](const Token* v) { return is_same_value(*v, token); });
         })) {
      other_slots_.insert(sample.reply->part_of(*value).slot);
    }
  }

  bool gives_results(Sample& sample) const {
    const SplitReply& reply = *sample.reply;
    const Labels labels(sample);
    const auto is_varying = [&](const Token& token) { return reply.is_varying(token); };
    const auto is_other = [&](const Token& token) {
      return other_slots_.contains(reply.part_of(token).slot);
    };
    if (!find_results(sample, labels, values_where(reply, is_varying)) &&
        !find_results(sample, labels, values_where(reply, [&](const Token& t) {
                        return is_varying(t) || !is_other(t);
                      }))) {
      return false;
    }
    if (labels.is_list && has_stray_item(sample)) {
      return false;
    }
    const std::set<const Token*> found(sample.found.begin(), sample.found.end());
    std::set<std::size_t> contexts;
    std::set<std::size_t> echo_lines;
    for (const Token* value : found) {
      contexts.insert(reply.part_of(*value).context);
      echo_lines.insert(reply.part_of(*value).kind == Part::Kind::echo ? value->line
                                                                       : reply.text.size());
    }
    // Unexplained are other values that vary; other items of the same list; and, where a result
    // looks like an echo, other echoes beside it.
    return has_right_labels(
        sample, labels, values_where(reply, [&](const Token& token) {
          const Part& part = reply.part_of(token);
          const bool is_item =
              contexts.contains(part.context) &&
              (is_varying(token) || (labels.is_list && part.kind == Part::Kind::constant));
          return !found.contains(&token) &&
                 (is_item || (is_other(token) && is_varying(token)) ||
                  (part.kind == Part::Kind::echo && echo_lines.contains(token.line)));
        }));
  }

  /// No result may stand under another's label. If there are `unexplained` values, each result must
  /// stand under a word of its own label that those lack.
  [[nodiscard]] bool has_right_labels(const Sample& sample, const Labels& labels,
                                      const Values& unexplained) const {
    if (!unexplained.empty() && (unexplained.size() > most_labels || labels.is_list)) {
      return false;
    }
    Values shown(sample.found.begin(), sample.found.begin() + std::ssize(labels.own));
    shown.insert(shown.end(), unexplained.begin(), unexplained.end());
    std::set<std::string> wrong_words;
    for (std::size_t i = 0; i < labels.own.size(); ++i) {
      const Words label = label_of(*sample.reply, *sample.found[i], shown);
      Words own = words_in(labels.own[i], label);
      const Words others = words_in(words_in(label, {all_labels_.begin(), all_labels_.end()}),
                                    labels.whole[i], false);
      wrong_words.insert(others.begin(), own.empty() ? others.end() : others.begin());
      for (const Token* other : unexplained) {
        if ((own = words_in(own, label_of(*sample.reply, *other, shown), false)).empty()) {
          return false;
        }
      }
    }
    // One word of three letters may be an article.
    return wrong_words.empty() || (wrong_words.size() == 1 && wrong_words.begin()->size() == 3);
  }

  /// One right value may be luck, so a slot is known only once it has held two.
  [[nodiscard]] Outcome outcome_of_mismatch(const Sample& sample, const Token& value) const {
    const auto slot = results_in_.find(sample.reply->part_of(value).slot);
    return slot != results_in_.end() && slot->second.size() > 1 ? Outcome::wrong
                                                                : Outcome::likely_wrong;
  }

  [[nodiscard]] Values in_result_slots(const SplitReply& reply) const {
    return values_where(
        reply, [&](const Token& t) { return results_in_.contains(reply.part_of(t).slot); });
  }

  /// For a reply that should have no values.
  [[nodiscard]] Outcome check_absence(const Sample& sample) const {
    const Values given = in_result_slots(*sample.reply);
    if (given.empty()) {
      return sample.expected.has_result() && sample.reply->moves_answers() ? Outcome::likely_right
                                                                           : Outcome::right;
    }
    const bool is_instead_of_message =
        sample.expected.is_optional() &&
        (sample.reply->own_wording().empty() || sample.phrases.empty() ||
         sample.phrases.front()->allows(""));
    return is_instead_of_message ? outcome_of_mismatch(sample, *given.front())
                                 : Outcome::likely_wrong;
  }

  /// Whether a program that can give values has given its message for a case that has none.
  [[nodiscard]] bool is_other_message(const SplitReply& reply) const {
    return messages_.contains(reply.own_wording()) &&
           std::ranges::any_of(results_in_,
                               [](const auto& slot) { return slot.second.size() > 1; });
  }

  /// Compares the given values with the results, one by one, and points at the worst.
  [[nodiscard]] Outcome compare_in_order(const Sample& sample, const Values& given,
                                         bool may_prove) const {
    Outcome worst = Outcome::right;
    for (std::size_t i = 0; i < std::min(given.size(), sample.values.size()); ++i) {
      const Outcome outcome =
          std::min(compare_value(*sample.values[i], *given[i]),
                   may_prove ? outcome_of_mismatch(sample, *given[i]) : Outcome::likely_wrong);
      sample.reading->right_results += outcome == Outcome::right ? 1 : 0;
      if (outcome > worst) {
        worst = outcome;
        sample.point_at(*given[i]);
      }
    }
    return worst;
  }

  /// For a reply that does not give its results as it should.
  [[nodiscard]] Outcome check_slots(const Sample& sample) const {
    const SplitReply& reply = *sample.reply;
    const Values in_slots = in_result_slots(reply);
    const Values varying = values_where(reply, [&](const Token& t) { return reply.is_varying(t); });
    if (in_slots.empty() && varying.empty() && is_other_message(reply)) {
      return Outcome::wrong;
    }
    const bool is_list = Labels(sample).is_list;
    const bool is_all_there = std::ranges::count(sample.found, nullptr) == 0;
    if (is_all_there && !is_list && varying.size() > sample.values.size()) {
      sample.reading->right_results = sample.values.size();
      sample.point_at(*varying.front(), *varying.back());
      return Outcome::likely_right;
    }
    const bool is_in_place = !in_slots.empty() && std::ranges::includes(in_slots, varying);
    const Values& given =
        in_slots.size() == sample.values.size() || is_in_place ? in_slots : varying;
    // Results with labels of their own may come in any order.
    const bool is_reordered =
        !is_list &&
        std::ranges::is_permutation(sample.values, given, [](const Token* one, const Token* other) {
          return is_same_value(*one, *other);
        });
    const Outcome worst = compare_in_order(sample, given, !is_all_there && !is_reordered);
    if (given.size() == sample.values.size()) {
      return std::max(worst, Outcome::likely_right);
    }
    if (is_list && is_in_place) {
      return outcome_of_mismatch(sample, *given.back());
    }
    return is_all_there && !is_list ? Outcome::likely_right : Outcome::likely_wrong;
  }

  std::set<std::size_t> other_slots_;  ///< that have held something besides a result
  std::set<std::string> all_labels_;
  std::set<Words> messages_;  ///< its wording where the result has no value
  std::map<std::size_t, std::set<std::string>> results_in_;  ///< each slot, in the right replies
};

}  // namespace

void check_values(Samples samples) { ValueCheck().check(samples); }

}  // namespace aliquot::proctor
