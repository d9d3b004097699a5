#include "aliquot/proctor/judge/phrases.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <tuple>

namespace aliquot::proctor {
namespace {

constexpr auto yes_words = std::to_array<std::string_view>(
    {"yes", "yep", "yup", "yeah", "right", "correct", "true", "indeed", "valid"});
constexpr auto no_words = std::to_array<std::string_view>(
    {"no", "nope", "not", "nah", "wrong", "incorrect", "false", "invalid", "sorry"});

bool has_one_of(const Words& words, std::span<const std::string_view> list) {
  return std::ranges::any_of(list, [&](std::string_view word) { return has(words, word); });
}

/// A single letter keeps its case, so that the grade A is not the word "a".
bool is_same_word(const Token& printed, const Token& wanted, std::size_t phrase_length) {
  return printed.text == wanted.text &&
         (phrase_length > 1 || wanted.text.size() > 1 || printed.is_capital == wanted.is_capital);
}

/// Whether one of the three words before `at`, in its clause, is a "not".
bool is_negated(const Line& line, std::size_t at) {
  for (std::size_t back = 1; back <= std::min<std::size_t>(at, 3); ++back) {
    const Token& token = line[at - back];
    if (token.parts_clauses() || token.text == ":") {
      return false;
    }
    if (has_any({token.text}, {"not", "non", "never"}) || (back == 1 && token.text == "no")) {
      return true;
    }
  }
  return false;
}

/// "The right answer was 5" says nothing about the guess.
bool names_the_answer(const Line& line, std::size_t at) {
  return at + 2 < line.size() &&
         has_any({line[at + 1].text}, {"answer", "sum", "result", "value", "one"}) &&
         (has_any({line[at + 2].text}, {"is", "was", ":", "="}) || line[at + 2].is_number());
}

}  // namespace

PhraseCheck::PhraseCheck(std::vector<const Sample*> samples, std::size_t index)
    : samples_(std::move(samples)), index_(index) {
  std::set<std::pair<Words, Words>> listed;
  for (const Sample* sample : samples_) {
    const WordResult& result = result_of(*sample);
    ++results_[result.name()];
    for (Line phrase : result.phrases) {
      if (phrase.size() > 2 && has_any({phrase.front().text}, {"a", "an", "the"})) {
        phrase.erase(phrase.begin());
      }
      if (listed.emplace(result.name(), words_of(phrase)).second) {
        phrases_.push_back({std::move(phrase), result.name()});
      }
    }
  }
  add_synonyms();

  std::optional<std::map<Words, int>> constant;
  for (const Sample* sample : samples_) {
    std::map<Words, int> counts;
    for (const Cue& cue : cues_in(*sample, true)) {
      counts[cue.words] = std::min(counts[cue.words] + 1, constant ? (*constant)[cue.words] : 1000);
    }
    constant = std::move(counts);
  }
  if (results_.size() > 1) {
    constant_cues_ = constant.value_or(constant_cues_);
  }

  // A taunt on a line of its own may hold cues too, but it does not follow the results.
  std::map<std::size_t, int> agreement;
  for (const Sample* sample : samples_) {
    for (const Cue& cue : cues_in(*sample, false)) {
      agreement[cue.line] += cue.result == result_of(*sample).name() ? 1 : -1;
    }
  }
  if (!agreement.empty()) {
    usual_line_ =
        std::ranges::max_element(agreement, {}, [](const auto& e) { return e.second; })->first;
  }
}

// Yes and no stand for a result if just one is of that kind. So does a word that just one has.
void PhraseCheck::add_synonyms() {
  std::vector<Words> negative;
  std::vector<Words> positive;
  for (const auto& [name, count] : results_) {
    if (has_one_of(name, no_words)) {
      negative.push_back(name);
    } else if (has_one_of(name, yes_words) || results_.size() == 2) {
      positive.push_back(name);
    }
  }
  const auto add = [&](std::string_view word, const Words& result, bool is_sure) {
    if (std::ranges::none_of(phrases_, [&](const Phrase& p) {
          return p.tokens.size() == 1 && p.tokens[0].text == word;
        })) {
      phrases_.push_back({{Token{Token::Kind::word, std::string(word)}}, result, is_sure});
    }
  };
  for (const auto& [results, words] :
       {std::pair(negative, no_words), std::pair(positive, yes_words)}) {
    for (const std::string_view word : words) {
      if (results.size() == 1 && (!negative.empty() || has_one_of(results.front(), yes_words))) {
        add(word, results.front(), results_.size() == 2 && word != "sorry");
      }
    }
  }
  for (const auto& [name, count] : results_) {
    for (const std::string& word : name) {
      if (word.size() > 3 && !has_any({word}, {"have", "your", "that", "this"}) &&
          std::ranges::count_if(results_,
                                [&](const auto& other) { return has(other.first, word); }) == 1) {
        add(word, name, false);
      }
    }
  }
}

std::vector<PhraseCheck::Cue> PhraseCheck::cues_in(const Sample& sample, bool with_constant) const {
  std::vector<Cue> cues;
  std::map<Words, int> to_ignore = with_constant ? std::map<Words, int>() : constant_cues_;
  for (std::size_t index = 0; index < sample.lines.size(); ++index) {
    Line line = sample.lines[index];
    std::erase_if(line, [](const Token& t) {
      return t.kind == Token::Kind::sign && !t.parts_clauses() && t.text != ":";
    });
    for (std::size_t at = 0; at < line.size(); ++at) {
      for (const Phrase& phrase : phrases_) {
        // Punctuation within a phrase is passed over.
        std::size_t matched = 0;
        for (std::size_t i = at; i < line.size() && matched < phrase.tokens.size(); ++i) {
          if (is_same_word(line[i], phrase.tokens[matched], phrase.tokens.size())) {
            ++matched;
          } else if (matched == 0 || line[i].kind != Token::Kind::sign) {
            break;
          }
        }
        if (matched < phrase.tokens.size() || names_the_answer(line, at)) {
          continue;
        }
        Cue cue{phrase.result, words_of(phrase.tokens), index, at, phrase.is_sure};
        if (is_negated(line, at) && !has_any({line[at].text}, {"not", "no"})) {
          if (results_.size() != 2) {
            continue;
          }
          cue.result =
              (results_.begin()->first == cue.result ? *results_.rbegin() : *results_.begin())
                  .first;
          cue.words.insert(cue.words.begin(), "not");
        }
        if (to_ignore[cue.words]-- <= 0) {
          cues.push_back(std::move(cue));
        }
      }
    }
  }
  return cues;
}

std::optional<PhraseCheck::Cue> PhraseCheck::read(const Sample& sample, bool with_constant) const {
  const std::vector<Cue> cues = cues_in(sample, with_constant);
  const Words expected = result_of(sample).name();
  const auto best = std::ranges::min_element(cues, {}, [&](const Cue& cue) {
    // "Not bad, that's right" is as rare as "Right, it is not" is common: the first word counts.
    const std::size_t length =
        cue.words.size() - (cue.words.size() == 2 && cue.words[0] == "not" ? 1 : 0);
    return std::tuple(-static_cast<int>(length), length > 1 && cue.result != expected,
                      cue.line != usual_line_, cue.line, cue.position, cue.result != expected);
  });
  return best == cues.end() ? std::nullopt : std::optional(*best);
}

bool PhraseCheck::is_ever_read(const Words& result, bool rightly) const {
  return std::ranges::any_of(samples_, [&](const Sample* sample) {
    const auto cue = result_of(*sample).name() == result ? read(*sample) : std::nullopt;
    return cue && (!rightly || cue->result == result);
  });
}

/// If different results get this very reply, the one that it stands for: by its cues, or else the
/// commonest among them.
std::optional<Words> PhraseCheck::owner_of_same_reply(const Sample& sample) const {
  std::vector<Words> sharers;
  for (const Sample* other : samples_) {
    if (other->words == sample.words && !result_of(*other).is_optional) {
      sharers.push_back(result_of(*other).name());
    }
  }
  if (std::ranges::all_of(sharers,
                          [&](const Words& name) { return name == result_of(sample).name(); })) {
    return std::nullopt;
  }
  if (const auto cue = read(sample, true)) {
    return cue->result;
  }
  return std::ranges::max(sharers, {},
                          [&](const Words& name) { return std::ranges::count(sharers, name); });
}

std::optional<std::size_t> PhraseCheck::first_own_line(const Sample& sample) const {
  for (std::size_t index = 0; index < sample.lines.size(); ++index) {
    const Words words = words_of(sample.lines[index]);
    const bool is_everywhere = std::ranges::all_of(samples_, [&](const Sample* other) {
      return std::ranges::any_of(other->lines,
                                 [&](const Line& line) { return words_of(line) == words; });
    });
    if (!is_everywhere || results_.size() == 1) {
      return index;
    }
  }
  return std::nullopt;
}

Outcome PhraseCheck::judge_without_cue(const Sample& sample) const {
  const WordResult& result = result_of(sample);
  const bool says_something = first_own_line(sample).has_value();
  if (const auto owner = owner_of_same_reply(sample)) {
    const bool is_excused = result.is_optional && !says_something && !read(sample, true);
    return *owner == result.name() || is_excused ? Outcome::unsure : Outcome::wrong;
  }
  if (result.is_optional) {
    return Outcome::right;
  }
  // A result that is made from typed text, such as a word backwards, has no other words.
  const bool is_computed =
      results_.size() > 2 &&
      std::ranges::all_of(results_, [](const auto& r) { return r.second <= 2; }) &&
      std::ranges::any_of(words_of(sample.typed),
                          [](const std::string& word) { return word.size() > 2; });
  // Replies that are never the same twice do not follow the answers.
  const bool is_noise =
      samples_.size() >= 8 + results_.size() &&
      std::ranges::all_of(samples_, [&](const Sample* one) {
        return std::ranges::count(samples_, one->words, &Sample::words) == 1 && !read(*one);
      });
  if (!says_something || is_computed || is_noise) {
    return Outcome::wrong;
  }
  const bool other_is_plain =
      results_.size() == 2 && std::ranges::any_of(results_, [&](const auto& other) {
        return other.first != result.name() && is_ever_read(other.first, true);
      });
  return other_is_plain ? Outcome::right : Outcome::unsure;
}

Check PhraseCheck::check(const Sample& sample) const {
  const WordResult& result = result_of(sample);
  const std::optional<Cue> cue = read(sample);
  if (!cue) {
    const auto constant = read(sample, true);
    Outcome outcome = judge_without_cue(sample);
    const bool is_always_the_same =
        results_.size() > 1 && std::ranges::all_of(samples_, [&](const Sample* other) {
          return other->words == sample.words;
        });
    if (outcome == Outcome::unsure && is_always_the_same) {
      outcome = Outcome::unproven;
    }
    const auto line = first_own_line(sample);
    return {outcome, line || !constant ? line : constant->line};
  }
  if (cue->result == result.name()) {
    return {Outcome::right, cue->line};
  }
  // One contrary cue may be a joke, as in "You proved it wrong!", if the other side has none.
  const auto owner = owner_of_same_reply(sample);
  const bool is_wrong = owner || (cue->is_sure && is_ever_read(cue->result, false));
  return {is_wrong             ? Outcome::wrong
          : result.is_optional ? Outcome::right
                               : Outcome::unsure,
          cue->line};
}

}  // namespace aliquot::proctor
