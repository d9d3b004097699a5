#include "aliquot/proctor/judge/phrases.hpp"

#include <algorithm>
#include <set>

#include <range/v3/algorithm/search.hpp>

namespace aliquot::proctor {
namespace {

/// Results, each by its number among those of one question.
using Results = std::vector<std::size_t>;

struct Cue {
  Words symbols;
  std::size_t result;
  bool is_whole;
};

/// What a reply was found to say.
struct Said {
  Sample* sample;
  Results expected{};
  std::vector<const Cue*> cues{};  ///< less those in lines that every game has
  Results results{};               ///< that its cues tell
  Words form{};                    ///< its own wording
};

void add_once(Results& results, std::size_t result) {
  if (std::ranges::count(results, result) == 0) {
    results.push_back(result);
  }
}

class PhraseCheck {
 public:
  explicit PhraseCheck(Samples samples) {
    find_signs(samples);
    number_results(samples);
    find_cues();
    for (Said& said : said_) {
      said.cues = cues_in(*said.sample->reply);
      said.form = said.sample->reply->own_wording();
      by_form_[said.form].insert(said.expected);
    }
    find_usual_cues();
    for (Said& said : said_) {
      said.results = results_told_by(said);
    }
    for (const Said& said : said_) {
      if (says_its_results(said)) {
        right_forms_[said.expected].insert(said.form);
      }
    }
    for (const Said& said : said_) {
      Reading& reading = *said.sample->reading;
      reading.words = outcome_of(said);
      reading.right_results +=
          reading.words <= Outcome::likely_right ? said.sample->phrases.size() : 0;
    }
    doubt_stray_cues();
  }

 private:
  /// Signs count where a result starts or ends with them, as "B+" does.
  void find_signs(Samples samples) {
    for (const Sample* sample : samples) {
      for (const Phrase& phrase : sample->phrases) {
        for (const Token& edge : {phrase.tokens.front(), phrase.tokens.back()}) {
          if (!edge.is_word() && (phrase.tokens.size() == 1 || !edge.is_one_of(".,:;!?"))) {
            signs_.insert(edge.text);
          }
        }
      }
    }
  }

  /// Nothing for a token that no cue has. A lone letter keeps its case: the grade A is no article.
  [[nodiscard]] std::string symbol_for(const Token& token) const {
    return token.is_word()               ? (token.raw.size() == 1 ? token.raw : token.text)
           : signs_.contains(token.text) ? token.text
                                         : "";
  }

  [[nodiscard]] Words symbols_in(Line tokens) const {
    Words symbols;
    for (const Token& token : tokens) {
      if (std::string symbol = symbol_for(token); !symbol.empty()) {
        symbols.push_back(std::move(symbol));
      }
    }
    return symbols;
  }

  // Phrases that always come together, as "Correct!" and "Well done" might, are one result.
  void number_results(Samples samples) {
    std::map<Words, std::multiset<const Sample*>> users;
    for (const Sample* sample : samples) {
      for (const Phrase& phrase : sample->phrases) {
        auto& some = users[symbols_in(phrase.tokens)];
        is_list_ = is_list_ || some.contains(sample);
        some.insert(sample);
      }
    }
    std::map<std::multiset<const Sample*>, std::size_t> by_users;
    for (Sample* sample : samples) {
      Said& said = said_.emplace_back(Said{sample});
      for (const Phrase& phrase : sample->phrases) {
        const Words symbols = symbols_in(phrase.tokens);
        if (!numbers_.contains(symbols)) {
          const auto& some = users[symbols];
          const bool may_join = !is_list_ && some.size() > 1 && some.size() < samples.size();
          const std::size_t next = numbers_.size();
          numbers_[symbols] = may_join ? by_users.emplace(some, next).first->second : next;
        }
        const std::size_t result = numbers_[symbols];
        is_list_ ? said.expected.push_back(result) : add_once(said.expected, result);
        if (phrase.piece->texts.size() == 1 || phrase.piece->allows(any_words)) {
          cases_[result].insert(sample->model->recent_answers());
        }
        if (phrase.piece->allows("")) {
          optional_.insert(result);
        }
        for (const std::string& text : phrase.piece->texts) {
          const bool is_first = &text == phrase.piece->texts.data();
          add_cue({is_first ? symbols : symbols_in(tokenise(text == any_words ? "" : text)), result,
                   true});
        }
      }
    }
  }

  void add_cue(Cue cue) {
    if (!cue.symbols.empty()) {
      std::vector<Cue>& cues = cues_[cue.symbols.front()];
      if (std::ranges::count(cues, cue.symbols, &Cue::symbols) == 0) {
        cues.insert(
            std::ranges::find_if(
                cues, [&](const Cue& old) { return old.symbols.size() < cue.symbols.size(); }),
            std::move(cue));
      }
    }
  }

  // One word will do for a result that several cases share, unless it lists alternatives. Text that
  // was worked out from the answers, such as a cipher, is new in each case, and must be whole.
  void find_cues() {
    std::map<std::string, std::size_t> replies_with_word;
    for (const Said& said : said_) {
      const Words symbols = symbols_in(said.sample->model->tokens);
      for (const std::string& word : std::set(symbols.begin(), symbols.end())) {
        ++replies_with_word[word];
      }
      for (const std::size_t result : std::set(said.expected.begin(), said.expected.end())) {
        ++replies_with_[result];
      }
    }
    for (const auto& [symbols, result] : numbers_) {
      Words own;
      std::size_t longest = 0;
      for (const std::string& word : symbols) {
        if (replies_with_word[word] == replies_with_[result] && cases_[result].size() > 1) {
          own.push_back(word);
          longest = std::max(longest, word.size());
        }
      }
      // Short words are mostly grammar, but "not" may be all that there is.
      for (const std::string& word : own) {
        if (word.size() >= std::clamp<std::size_t>(longest, 3, 4)) {
          add_cue({{word}, result, false});
        }
      }
    }
  }

  /// The longest cue that starts here, or null.
  [[nodiscard]] const Cue* cue_at(std::span<const std::string> symbols) const {
    const auto some = cues_.find(symbols.front());
    for (const Cue& cue : some == cues_.end() ? std::span<const Cue>() : some->second) {
      if (std::ranges::mismatch(cue.symbols, symbols).in1 == cue.symbols.end()) {
        return &cue;
      }
    }
    return nullptr;
  }

  /// A line that every game has does not count, unless every game has that result.
  [[nodiscard]] std::vector<const Cue*> cues_in(const SplitReply& reply) const {
    std::vector<const Cue*> cues;
    for (const Line line : lines_of(reply.tokens)) {
      const bool is_constant =
          reply.part_of(line.front()).is_common && std::ranges::none_of(line, [&](const Token& t) {
            return t.is_word() ? reply.part_of(t).kind == Part::Kind::varying
                               : signs_.contains(t.text);
          });
      const Words symbols = symbols_in(line);
      for (std::size_t at = 0; at < symbols.size();) {
        const Cue* const cue = cue_at(std::span(symbols).subspan(at));
        at += cue == nullptr ? 1 : cue->symbols.size();
        if (cue != nullptr && (!is_constant || replies_with_.at(cue->result) == said_.size())) {
          cues.push_back(cue);
        }
      }
    }
    return cues;
  }

  void find_usual_cues() {
    for (const Cue* cue : is_list_ ? std::vector<const Cue*>() : said_.front().cues) {
      if (replies_with_.at(cue->result) < said_.size()) {
        const auto count = [&](const Said& said) { return std::ranges::count(said.cues, cue); };
        usual_[cue] = count(*std::ranges::min_element(said_, {}, count));
      }
    }
  }

  // A cue tells nothing if the program gives it whatever the result, or the model has it here in
  // its wording. Nor does one word of another result, as "triangle" of "not a triangle", beside the
  // whole of the right one; unless that word is all that tells the two apart.
  [[nodiscard]] Results results_told_by(const Said& said) const {
    const auto is_expected = [&](const Cue* cue) {
      return std::ranges::count(said.expected, cue->result) > 0;
    };
    const std::vector<const Cue*> models = cues_in(*said.sample->model);
    const bool has_whole = !is_list_ && std::ranges::any_of(said.cues, [&](const Cue* cue) {
      return cue->is_whole && is_expected(cue) && !is_part_of_another(cue->result);
    });
    std::map<const Cue*, std::ptrdiff_t> usual = usual_;
    Results results;
    const Cue* last = nullptr;
    for (const Cue* cue : said.cues) {
      const bool is_wording = (has_whole && !cue->is_whole) ||
                              std::ranges::count(models, cue->result, &Cue::result) > 0 ||
                              (optional_.contains(cue->result) && !said.sample->values.empty());
      if (--usual[cue] >= 0 || (is_wording && !is_expected(cue))) {
        continue;
      }
      if (!is_list_) {
        add_once(results, cue->result);
      } else if (cue->is_whole || last == nullptr || last == cue || last->result != cue->result) {
        results.push_back(cue->result);
      }
      last = cue;
    }
    return results;
  }

  /// Whether one result is another less a word or so, as "prime" is of "not prime".
  [[nodiscard]] bool is_part_of_another(std::size_t result) const {
    const auto own = std::ranges::find(numbers_, result, [](const auto& n) { return n.second; });
    return std::ranges::any_of(numbers_, [&](const auto& other) {
      return other.second != result && !ranges::search(other.first, own->first).empty();
    });
  }

  // "Is a prime number" has no cue that "is not a prime number" lacks, so the lack is its cue.
  [[nodiscard]] bool says_its_results(const Said& said) const {
    const Results& cues = said.results;
    return cues == said.expected ||
           (cues.empty() && said.expected.size() == 1 && !said.form.empty() &&
            by_form_.at(said.form).size() == 1 && is_part_of_another(said.expected.front()) &&
            std::ranges::all_of(said_, [&](const Said& other) {
              return other.expected == said.expected || other.results == other.expected ||
                     other.form == said.form;
            }));
  }

  /// Whether a reply has words that no ordinary reply has, in place of a result. A program's "It is
  /// nan" starts as its results do, and is no message.
  [[nodiscard]] bool has_message(const Said& said) const {
    return !said.form.empty() && std::ranges::none_of(said_, [&](const Said& other) {
      const bool is_ordinary = !other.sample->is_message();
      return is_ordinary && (other.form == said.form ||
                             std::ranges::any_of(other.sample->found, [&](const Token* value) {
                               return value != nullptr &&
                                      starts_like(said, *other.sample->reply, *value);
                             }));
    });
  }

  /// Whether a reply has the words that stand before this value, and then just one more.
  static bool starts_like(const Said& said, const SplitReply& other, const Token& value) {
    const Token* first = &value;
    for (; first != other.tokens.data() && (first - 1)->line == value.line; --first) {
    }
    const Words lead = other.wording_of({first, &value});
    return std::ranges::any_of(lines_of(said.sample->reply->tokens), [&](Line line) {
      const Words words = said.sample->reply->wording_of(line);
      return !said.sample->reply->part_of(line.front()).is_common && words.size() > lead.size() &&
             (!lead.empty() || words.size() == 1) && words.size() <= lead.size() + 2 &&
             std::equal(lead.begin(), lead.end(), words.begin());
    });
  }

  [[nodiscard]] Outcome outcome_of(const Said& said) const {
    const Sample& sample = *said.sample;
    const Results& cues = said.results;
    point_at_own_line(sample);
    if (says_its_results(said)) {
      return Outcome::right;
    }
    const bool has_rival = std::ranges::any_of(
        cues, [&](std::size_t result) { return std::ranges::count(said.expected, result) == 0; });
    if (sample.is_message() && !has_rival &&
        (sample.phrases.empty() || sample.phrases.front().piece->allows("") || has_message(said))) {
      return Outcome::right;
    }
    // The same reply for two results is wrong for one of them. That is this one if the program has
    // a right reply for it elsewhere, or if the reply has nothing but the other's words.
    for (const Results& other : by_form_.at(said.form)) {
      if (other != said.expected && right_forms_.contains(other) && has_rival &&
          right_forms_.at(other).contains(said.form) &&
          (right_forms_.contains(said.expected) || has_only_cues(said))) {
        return Outcome::wrong;
      }
    }
    const bool keeps_results_apart = by_form_.at(said.form).size() == 1 && !said.form.empty();
    return keeps_results_apart && !is_list_ && !sample.reading->is_models_form
               ? Outcome::likely_right
               : Outcome::likely_wrong;
  }

  [[nodiscard]] bool has_only_cues(const Said& said) const {
    return std::ranges::any_of(said_, [&](const Said& other) {
      return other.form == said.form && other.sample->model->own_wording() == said.form;
    });
  }

  static void point_at_own_line(const Sample& sample) {
    for (const Token& token : sample.reply->tokens) {
      if (sample.reading->line.empty() && token.is_word() &&
          !sample.reply->part_of(token).is_common) {
        sample.point_at(token);
      }
    }
  }

  // A cue that turns up where it should not may mean something else in this program's words, as
  // "prime" does in "no prime". Then it proves nothing where it should stand, either.
  void doubt_stray_cues() {
    std::set<std::size_t> stray;
    for (const Said& said : said_) {
      const Outcome outcome = said.sample->reading->words;
      for (const std::size_t result : said.results) {
        if (outcome != Outcome::right && outcome != Outcome::wrong && !is_list_ &&
            !said.sample->reading->is_models_form &&
            std::ranges::count(said.expected, result) == 0) {
          stray.insert(result);
        }
      }
    }
    for (const Said& said : said_) {
      if (Reading& reading = *said.sample->reading;
          std::ranges::any_of(said.expected, [&](std::size_t r) { return stray.contains(r); })) {
        reading.words = std::max(reading.words, Outcome::likely_right);
      }
    }
  }

  std::vector<Said> said_;
  std::set<std::string> signs_;
  std::set<std::size_t> optional_;  ///< the results that may be left out
  bool is_list_ = false;  ///< whether some reply has one result twice, so that their count matters
  std::map<Words, std::size_t> numbers_;                ///< of the results
  std::map<std::size_t, std::set<std::string>> cases_;  ///< for each result, the answers to it
  std::map<std::string, std::vector<Cue>> cues_;        ///< by first symbol, the longest first
  std::map<std::size_t, std::size_t> replies_with_;     ///< how many should have each result
  std::map<Words, std::set<Results>> by_form_;          ///< what each form was the reply to
  std::map<Results, std::set<Words>> right_forms_;
  std::map<const Cue*, std::ptrdiff_t> usual_;  ///< how often every reply has each cue
};

}  // namespace

void check_phrases(Samples samples) {
  if (std::ranges::any_of(samples, [](const Sample* sample) { return !sample->phrases.empty(); })) {
    const PhraseCheck check(samples);
  }
}

}  // namespace aliquot::proctor
