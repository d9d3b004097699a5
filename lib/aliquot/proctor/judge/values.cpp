#include "aliquot/proctor/judge/values.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace aliquot::proctor {
namespace {

using Values = std::vector<const Token*>;
using Slots = std::set<std::size_t>;

/// Beyond so many results, a reply is a list, whose items have an order and no labels.
constexpr std::size_t most_labels = 16;

template <typename Test>
Values values_where(const SplitReply& reply, const Test& test) {
  Values values;
  for (const Token& token : reply.tokens) {
    if (const Part& part = reply.part_of(token); part.is_value() && test(part)) {
      values.push_back(&token);
    }
  }
  return values;
}

Values varying_in(const SplitReply& reply) {
  return values_where(reply,
                      [](const Part& p) { return p.kind == Part::Kind::varying && !p.is_prompt; });
}

/// The words of a value's clause. Where the clause has `others` too, each takes the words before it
/// if the clause ends in one, as in "min 3 max 9"; or else those after it, as in "3 h 9 min".
Words label_of(const SplitReply& reply, const Token& value, const Values& others) {
  const auto ends_clause = [&](const Token* token) {
    return token < reply.tokens.data() || token >= reply.tokens.data() + reply.tokens.size() ||
           token->line != value.line || token->is_one_of(",;.!?|");
  };
  const auto is_other = [&](const Token* token) { return std::ranges::count(others, token) > 0; };
  const Token* first = &value;
  const Token* end = &value + 1;
  for (; first != reply.tokens.data() && !ends_clause(first - 1) && !is_other(first - 1); --first) {
  }
  for (; !ends_clause(end) && !is_other(end); ++end) {
  }
  const Token* last = &value;
  for (const Token* token = &value; !ends_clause(token) && token < end + 40; ++token) {
    last = token->is_sign() ? last : token;
  }
  const bool has_other_before = first != reply.tokens.data() && !ends_clause(first - 1);
  const bool labels_lead = last == &value || is_other(last);
  return words_of(labels_lead ? Line(first, &value) : Line(has_other_before ? &value : first, end));
}

/// The words of `some` that are in `others`, or else those that are not.
Words words_in(Words some, const Words& others, bool wanted = true) {
  std::erase_if(some, [&](const std::string& word) {
    return word.size() < 3 || wanted != std::ranges::any_of(others, [&](const std::string& other) {
                                return is_same_word(word, other);
                              });
  });
  return some;
}

/// For each result, the words of its label that the reply's other results lack.
std::vector<Words> model_labels(const Sample& sample) {
  std::vector<Words> labels;
  for (std::size_t i = 0; i < std::min(sample.values.size(), most_labels); ++i) {
    labels.push_back(label_of(*sample.model, *sample.values[i], sample.values));
  }
  std::vector<Words> own = labels;
  for (std::size_t i = 0; i < labels.size(); ++i) {
    for (const Words& other : labels) {
      own[i] = other == labels[i] ? own[i] : words_in(own[i], other, false);
    }
  }
  return own;
}

/// Whether the model's results are a list, and not each in a slot of its own.
bool is_list(const Sample& sample) {
  std::set<std::pair<Words, std::size_t>> places;
  for (std::size_t i = 0; i < std::min(sample.values.size(), most_labels); ++i) {
    const Words label = label_of(*sample.model, *sample.values[i], sample.values);
    places.emplace(label, label.empty() ? sample.model->part_of(*sample.values[i]).slot : 0);
  }
  return places.size() < sample.values.size();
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

/// Whether results that the model lays out in rows without words are laid out alike.
bool has_same_rows(const Sample& sample) {
  const auto rows_of = [](const SplitReply& reply, const Values& values) {
    std::vector<std::array<std::size_t, 3>>
        rows;  // its values, and where the first starts and ends
    for (std::size_t i = 0; i < values.size(); ++i) {
      if (i == 0 || values[i]->line != values[i - 1]->line) {
        const std::size_t start = reply.text.rfind('\n', values[i]->begin) + 1;
        rows.push_back({0, values[i]->begin - start, values[i]->end() - start});
      }
      ++rows.back()[0];
    }
    return rows;
  };
  const auto model = rows_of(*sample.model, sample.values);
  const auto given = rows_of(*sample.reply, sample.found);
  const auto differs_in = [&](std::size_t field) {
    return std::ranges::any_of(model,
                               [&](const auto& row) { return row[field] != model[0][field]; });
  };
  const bool is_indented = differs_in(1) && differs_in(2);
  return !words_of(sample.model->tokens).empty() || !differs_in(0) ||
         std::ranges::equal(model, given, [&](const auto& ours, const auto& theirs) {
           return ours[0] == theirs[0] &&
                  (!is_indented || ours[1] + given[0][1] == theirs[1] + model[0][1]);
         });
}

class ValueCheck {
 public:
  explicit ValueCheck(Samples samples) {
    for (const Sample* sample : samples) {
      find_other_slots(*sample);
      for (const Words& label : model_labels(*sample)) {
        all_labels_.insert(label.begin(), label.end());
      }
    }
    std::vector<Sample*> rest;
    for (Sample* sample : samples) {
      if (sample->values.empty() || !gives_results(*sample)) {
        rest.push_back(sample);
        continue;
      }
      sample->reading->right_results += sample->values.size();
      for (const Token* value : sample->found) {
        results_in_[sample->reply->part_of(*value).slot].insert(value->text);
      }
    }
    for (Sample* sample : rest) {
      sample->reading->values =
          sample->values.empty() ? check_absence(*sample) : check_places(*sample);
    }
  }

 private:
  /// A slot may stand for a result even if it looks like an echo or a constant, or repeats another
  /// slot, as long as it never holds anything else.
  void find_other_slots(const Sample& sample) {
    std::set<std::string> texts;
    for (const Token* value : sample.values) {
      texts.insert(value->text);
    }
    const auto first_few = std::span(sample.values).first(std::min<std::size_t>(texts.size(), 64));
    for (const Token* value : values_where(*sample.reply, [](const Part&) { return true; })) {
      if (!texts.contains(value->text) &&
          std::ranges::none_of(first_few, [&](auto* v) { return is_same_value(*v, *value); })) {
        other_slots_.insert(sample.reply->part_of(*value).slot);
      }
    }
  }

  /// Finds each result under its label, and the rest in order. Says whether all were there.
  static bool find_results(Sample& sample, Values candidates) {
    sample.found.assign(sample.values.size(), nullptr);
    const Values all = candidates;
    const std::vector<Words> labels = is_list(sample) ? std::vector<Words>() : model_labels(sample);
    for (std::size_t i = 0; i < labels.size(); ++i) {
      const auto match = std::ranges::find_if(candidates, [&](const Token* value) {
        return is_same_value(*sample.values[i], *value) &&
               !words_in(labels[i], label_of(*sample.reply, *value, all)).empty();
      });
      if (match != candidates.end()) {
        sample.found[i] = *match;
        candidates.erase(match);
      }
    }
    auto next = candidates.begin();
    for (std::size_t i = 0; i < sample.values.size(); ++i) {
      if (sample.found[i] == nullptr) {
        next = std::find_if(next, candidates.end(),
                            [&](const Token* v) { return is_same_value(*sample.values[i], *v); });
        if (next == candidates.end()) {
          return false;
        }
        sample.found[i] = *next++;
      }
    }
    return true;
  }

  bool gives_results(Sample& sample) const {
    const SplitReply& reply = *sample.reply;
    const Values varying = varying_in(reply);
    if (!find_results(sample, varying) &&
        !find_results(sample, values_where(reply, [&](const Part& part) {
                        return part.kind == Part::Kind::varying ||
                               !other_slots_.contains(part.slot);
                      }))) {
      return false;
    }
    const std::set<const Token*> found(sample.found.begin(), sample.found.end());
    Slots used;
    std::set<std::size_t> echo_lines;
    for (const Token* value : found) {
      used.insert(reply.part_of(*value).slot);
      if (reply.part_of(*value).kind == Part::Kind::echo) {
        echo_lines.insert(value->line);
      }
    }
    // Where a result looks like an echo, another echo beside it might be the result just as well.
    Values extras;
    for (const Token& token : reply.tokens) {
      const Part& part = reply.part_of(token);
      const bool may_be_result = (part.kind == Part::Kind::varying && !part.is_prompt) ||
                                 (part.kind == Part::Kind::echo && echo_lines.contains(token.line));
      if (may_be_result && !found.contains(&token) &&
          (other_slots_.contains(part.slot) || used.contains(part.slot))) {
        extras.push_back(&token);
      }
    }
    return has_right_labels(sample, extras) && has_same_rows(sample);
  }

  /// No result may stand under another's label. If there are other values too, each result must
  /// stand under a word of its own label that those lack.
  [[nodiscard]] bool has_right_labels(const Sample& sample, const Values& extras) const {
    if (!extras.empty() && (extras.size() > most_labels || is_list(sample))) {
      return false;
    }
    const std::vector<Words> labels = model_labels(sample);
    Values shown(sample.found.begin(), sample.found.begin() + std::ssize(labels));
    shown.insert(shown.end(), extras.begin(), extras.end());
    std::set<std::string> wrong_words;
    for (std::size_t i = 0; i < labels.size(); ++i) {
      const Words label = label_of(*sample.reply, *sample.found[i], shown);
      Words own = words_in(labels[i], label);
      if (own.empty()) {
        const Words whole = label_of(*sample.model, *sample.values[i], sample.values);
        const Words others = words_in(label, {all_labels_.begin(), all_labels_.end()});
        std::ranges::copy(words_in(others, whole, false),
                          std::inserter(wrong_words, wrong_words.end()));
      }
      for (const Token* extra : extras) {
        if ((own = words_in(own, label_of(*sample.reply, *extra, shown), false)).empty()) {
          return false;
        }
      }
    }
    // One word of three letters may be an article.
    return wrong_words.empty() || (wrong_words.size() == 1 && wrong_words.begin()->size() == 3);
  }

  [[nodiscard]] Values in_result_slots(const SplitReply& reply) const {
    return values_where(reply, [&](const Part& part) { return results_in_.contains(part.slot); });
  }

  /// One right value may be luck, so a slot is known only once it has held two.
  [[nodiscard]] bool is_known_slot(const SplitReply& reply, const Token& value) const {
    const auto slot = results_in_.find(reply.part_of(value).slot);
    return slot != results_in_.end() && slot->second.size() > 1;
  }

  /// For a reply that should have no value where others have their results.
  [[nodiscard]] Outcome check_absence(const Sample& sample) const {
    const Values given = in_result_slots(*sample.reply);
    if (given.empty()) {
      return Outcome::right;
    }
    sample.point_at(*given.front());
    const bool has_own_words = !sample.reply->own_wording().empty();
    return sample.is_message() && is_known_slot(*sample.reply, *given.front()) &&
                   (sample.phrases.empty() || sample.phrases.front().piece->allows("") ||
                    !has_own_words)
               ? Outcome::wrong
               : Outcome::likely_wrong;
  }

  /// For a reply that does not give its results as it should.
  [[nodiscard]] Outcome check_places(const Sample& sample) const {
    const SplitReply& reply = *sample.reply;
    const Values varying = varying_in(reply);
    Values given = in_result_slots(reply);
    if (given.empty() && varying.empty() && reply.own_wording().empty() && !results_in_.empty() &&
        sample.values.front()->text.find_first_not_of("0.") != std::string::npos) {
      return Outcome::wrong;  // It says nothing at all, which could only stand for a zero.
    }
    const bool is_in_place = std::ranges::includes(given, varying);
    if (given.size() != sample.values.size() && !is_in_place) {
      given = varying;
    }
    const bool is_all_there = std::ranges::count(sample.found, nullptr) == 0;
    Outcome worst = Outcome::right;
    for (std::size_t i = 0; i < std::min(given.size(), sample.values.size()); ++i) {
      Outcome outcome = compare_value(*sample.values[i], *given[i]);
      sample.reading->right_results += outcome == Outcome::right ? 1 : 0;
      if (!is_known_slot(reply, *given[i]) || (is_all_there && !is_list(sample))) {
        outcome = std::min(outcome, Outcome::likely_wrong);
      }
      if (outcome > worst) {
        worst = outcome;
        sample.point_at(*given[i]);
      }
    }
    if (given.size() == sample.values.size() && worst != Outcome::right) {
      return worst;
    }
    if (is_list(sample) && is_in_place && given.size() != sample.values.size() && !given.empty() &&
        is_known_slot(reply, *given.back())) {
      return Outcome::wrong;
    }
    return is_all_there && !(is_list(sample) && varying.size() > sample.values.size())
               ? Outcome::likely_right
               : Outcome::likely_wrong;
  }

  Slots other_slots_;  ///< that have held something besides a result
  std::set<std::string> all_labels_;
  std::map<std::size_t, std::set<std::string>> results_in_;  ///< each slot, in the right replies
};

}  // namespace

void check_values(Samples samples) { const ValueCheck check(samples); }

}  // namespace aliquot::proctor
