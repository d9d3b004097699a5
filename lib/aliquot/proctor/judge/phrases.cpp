#include "aliquot/proctor/judge/phrases.hpp"

#include <algorithm>
#include <set>

#include <range/v3/algorithm/search.hpp>

namespace aliquot::proctor {
namespace {

/// A result goes by the words of the model's own text for it.
using Results = std::vector<Words>;

/// A lone letter keeps its case: the grade A is no article.
Words cue_words(Line tokens) {
  Words words;
  for (const Token& token : tokens) {
    if (token.is_word()) {
      words.push_back(token.raw.size() == 1 ? token.raw : token.text);
    }
  }
  return words;
}

bool contains(const Words& text, const Words& part) { return !ranges::search(text, part).empty(); }

/// Whether a reply has the words that stand before another's result, and then just a word or two,
/// as in "It is nan".
bool starts_like(const SplitReply& reply, const Sample& other) {
  const Token* const value = other.found.empty() ? nullptr : other.found.front();
  if (value == nullptr) {
    return false;
  }
  const auto line = std::ranges::find(other.reply->tokens, value->line, &Token::line);
  const Words lead = other.reply->wording_of({&*line, value});
  const Words words = reply.own_wording();
  return words.size() > lead.size() && words.size() <= lead.size() + (lead.empty() ? 1 : 2) &&
         std::equal(lead.begin(), lead.end(), words.begin());
}

/// The wording of each line that not every game has, but for the prompt's.
std::set<Words> own_lines(const SplitReply& reply) {
  std::set<Words> lines;
  for (const Line line : reply.lines) {
    if (!reply.part_of(line.front()).is_common && !reply.part_of(line.back()).is_prompt) {
      lines.insert(reply.wording_of(line));
    }
  }
  lines.erase(Words());
  return lines;
}

class PhraseCheck {
 public:
  void check(Samples samples) && {
    for (Sample* sample : samples) {
      add_results(wordings_.emplace_back(Wording{sample, sample->reply->own_wording()}));
    }
    add_single_words();
    for (Wording& wording : wordings_) {
      wording.stated = results_stated_in(wording);
      by_form_[wording.form].insert(wording.expected);
      if (wording.stated == wording.expected) {
        right_forms_[wording.expected].insert(wording.form);
      }
    }
    std::set<Words> strays;
    for (const Wording& wording : wordings_) {
      const Outcome outcome = wording.sample->reading->words = outcome_of(wording);
      // A cue where it should not be may mean something else in this program's words, as "prime"
      // does in "no prime". Then it proves nothing where it should be, either.
      for (const Words& result :
           samples_with_.size() == 2 ? cues_in(*wording.sample->reply) : Results()) {
        if (outcome == Outcome::likely_right && std::ranges::count(wording.expected, result) == 0) {
          strays.insert(result);
        }
      }
    }
    for (const Wording& wording : wordings_) {
      if (Outcome& outcome = wording.sample->reading->words;
          !wording.expected.empty() && strays.contains(wording.expected.front())) {
        outcome = std::max(outcome, Outcome::likely_right);
      }
    }
  }

 private:
  struct Wording {
    Sample* sample;
    Words form;  ///< the reply's own wording
    Results expected{};
    Results stated{};  ///< by its cues
  };

  void add_results(Wording& wording) {
    for (const Piece* phrase : wording.sample->phrases) {
      const Words result = cue_words(tokenise(phrase->texts.front()));
      is_list_ = !samples_with_[result].insert(wording.sample).second || is_list_;
      wording.expected.push_back(result);
      for (const std::string& text : phrase->texts) {
        const Words cue = cue_words(tokenise(text));
        cues_.emplace(cue, result);
        longest_cue_ = std::max(longest_cue_, cue.size());
      }
      if (phrase->texts.size() == 1 || phrase->allows(any_words)) {
        cases_[result].insert(wording.sample->model->recent_answers());
      }
    }
  }

  // One word will do for a result that several cases share, unless it lists alternatives. Text that
  // was worked out from the answers, such as a cipher, is new in each case, and must be whole.
  void add_single_words() {
    std::map<std::string, std::set<const Sample*>> samples_with_word;
    for (const Wording& wording : wordings_) {
      for (const std::string& word : cue_words(wording.sample->model->tokens)) {
        samples_with_word[word].insert(wording.sample);
      }
    }
    for (const auto& [result, cases] : cases_) {
      Words own = cases.size() > 1 && !is_list_ ? result : Words();
      // "A leap year" has no word that "not a leap year" lacks, so any of its words will do.
      const bool is_part =
          !own.empty() && std::ranges::any_of(samples_with_, [&](const auto& other) {
            return other.first.size() > own.size() && contains(other.first, own);
          });
      std::erase_if(own, [&, &samples = samples_with_[result]](const std::string& word) {
        return !is_part && samples_with_word[word] != samples;
      });
      // Short words are mostly grammar, but "not" may be all that there is.
      const bool has_long =
          std::ranges::any_of(own, [](const auto& word) { return word.size() > 3; });
      for (const std::string& word : own) {
        if (word.size() >= (has_long ? 4 : 3)) {
          cues_.emplace(Words{word}, result);
        }
      }
    }
  }

  /// The longest cue counts at each place. A line that every game has counts only for a result that
  /// every game has.
  [[nodiscard]] Results cues_in(const SplitReply& reply) const {
    Results results;
    for (const Line line : reply.lines) {
      const bool is_constant =
          reply.part_of(line.front()).is_common && std::ranges::none_of(line, [&](const Token& t) {
            return t.is_word() && reply.is_varying(t);
          });
      const Words words = cue_words(line);
      for (auto word = words.begin(); word != words.end();) {
        Words cue(word,
                  word + std::min(words.end() - word, static_cast<std::ptrdiff_t>(longest_cue_)));
        while (cue.size() > 1 && !cues_.contains(cue)) {
          cue.pop_back();
        }
        word += std::max<std::ptrdiff_t>(std::ssize(cue), 1);
        if (const auto known = cues_.find(cue);
            known != cues_.end() && !cue.empty() &&
            (!is_constant || samples_with_.at(known->second).size() == wordings_.size()) &&
            (is_list_ || std::ranges::count(results, known->second) == 0)) {
          results.push_back(known->second);
        }
      }
    }
    return results;
  }

  // Another result's cue is only wording if the model has it here too, as "not prime" has "prime";
  // or if it is a message that may be left out, beside right values.
  [[nodiscard]] Results results_stated_in(const Wording& wording) const {
    const Sample& sample = *wording.sample;
    Results stated = cues_in(*sample.reply);
    if (stated == wording.expected || is_list_) {
      return stated;
    }
    const Results models = cues_in(*sample.model);
    const Words text = cue_words(sample.model->tokens);
    std::erase_if(stated, [&](const Words& result) {
      return std::ranges::count(wording.expected, result) == 0 &&
             (std::ranges::count(models, result) > 0 || contains(text, result) ||
              (!sample.values.empty() &&
               (*samples_with_.at(result).begin())->expected.is_optional()));
    });
    // Phrases that always come together, as "Correct!" and "Well done" might, are one result.
    const bool stands_for_all =
        !stated.empty() && samples_with_.at(stated.front()).size() > 1 &&
        samples_with_.at(stated.front()).size() < wordings_.size() &&
        std::ranges::all_of(std::array{stated, wording.expected}, [&](const Results& results) {
          return !results.empty() && std::ranges::all_of(results, [&](const Words& result) {
            return samples_with_.at(result) == samples_with_.at(stated.front());
          });
        });
    return stands_for_all ? wording.expected : stated;
  }

  /// Whether a reply has words that no ordinary reply has, in place of a result.
  [[nodiscard]] bool has_message(const Wording& wording) const {
    return !wording.form.empty() && std::ranges::none_of(wordings_, [&](const Wording& other) {
      return !other.sample->expected.is_optional() &&
             (other.form == wording.form || starts_like(*wording.sample->reply, *other.sample));
    });
  }

  [[nodiscard]] Outcome outcome_of(const Wording& wording) const {
    const Sample& sample = *wording.sample;
    const bool has_rival = std::ranges::any_of(wording.stated, [&](const Words& result) {
      return std::ranges::count(wording.expected, result) == 0;
    });
    const bool has_no_words = std::ranges::count(wording.expected, Words()) > 0;
    if ((wording.stated == wording.expected && !has_no_words) ||
        (sample.expected.is_optional() && !has_rival &&
         (sample.phrases.empty() || sample.phrases.front()->allows("") || has_message(wording)))) {
      return Outcome::right;
    }
    // The same reply for two results is wrong for one of them. That is this one if the other's cues
    // are in it, and the program has a right reply for this result elsewhere.
    if (has_rival && !sample.reply->moves_answers() && right_forms_.contains(wording.expected) &&
        right_forms_.contains(wording.stated) &&
        right_forms_.at(wording.stated).contains(wording.form)) {
      return Outcome::wrong;
    }
    const bool keeps_results_apart = by_form_.at(wording.form).size() == 1 && !wording.form.empty();
    return keeps_results_apart && !is_list_ && !sample.reading->is_models_form
               ? Outcome::likely_right
               : Outcome::likely_wrong;
  }

  std::vector<Wording> wordings_;
  bool is_list_ = false;  ///< whether some reply has one result twice, so that their count matters
  std::map<Words, std::set<const Sample*>>
      samples_with_;                              ///< for each result, the replies that have it
  std::map<Words, std::set<std::string>> cases_;  ///< and the different answers that lead to it
  std::map<Words, Words> cues_;                   ///< with the result that each stands for
  std::size_t longest_cue_ = 1;
  std::map<Words, std::set<Results>> by_form_;  ///< what each form was the reply to
  std::map<Results, std::set<Words>> right_forms_;
};

}  // namespace

void check_messages(Samples samples) {
  std::map<std::set<Words>, std::set<Words>> messages;  // the program's, and the model's
  std::vector<std::pair<const Sample*, std::set<Words>>> with_values;
  for (const Sample* sample : samples) {
    if (!sample->values.empty() && sample->reading->values == Outcome::right) {
      with_values.emplace_back(sample, own_lines(*sample->reply));
    } else if (sample->values.empty() && sample->expected.has_result()) {
      messages.emplace(own_lines(*sample->reply), own_lines(*sample->model));
    }
  }
  for (const auto& message : messages) {
    const auto has_message = [&](const auto& reply) {
      return std::ranges::includes(reply.second, message.first);
    };
    if (std::ranges::all_of(with_values, has_message)) {
      continue;
    }
    for (const auto& reply : with_values) {
      if (has_message(reply) &&
          !std::ranges::includes(own_lines(*reply.first->model), message.second)) {
        Outcome& outcome = reply.first->reading->words;
        outcome = std::max(outcome, Outcome::likely_right);
      }
    }
  }
}

void check_phrases(Samples samples) {
  if (std::ranges::any_of(samples, [](const Sample* sample) { return !sample->phrases.empty(); })) {
    PhraseCheck().check(samples);
  }
}

}  // namespace aliquot::proctor
