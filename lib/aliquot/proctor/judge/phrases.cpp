#include <algorithm>
#include <array>
#include <numeric>
#include <set>

#include "aliquot/proctor/judge/sample.hpp"

// A result in words, such as "Right!" or "Wrong!", is read from cues: the assignment's phrases, and
// plain words for yes and no. The longest cue decides, so "not a leap year" is not taken for "a
// leap year". A cue that every reply has belongs to the prompt. A reply with no other is judged by
// contrast: it is wrong if another result gets the same words.
namespace aliquot::proctor {
namespace {

using Synonyms = std::array<std::string_view, 12>;
constexpr Synonyms yes_words{"yes",  "yep",    "yup",   "yeah",     "right",    "correct",
                             "true", "indeed", "valid", "accepted", "approved", "granted"};
constexpr Synonyms no_words{"no",    "nope",    "not",   "impossible", "wrong",    "incorrect",
                            "false", "invalid", "sorry", "refused",    "rejected", "denied"};
constexpr std::size_t longest_cue = 12;

/// A result goes by the words of its first spelling.
using Name = Words;
using Names = std::set<Name>;

/// Words that stand for a result.
struct Cue {
  Name result;
  bool is_sure = true;  ///< whether it is enough to show a reply wrong
  Words words{};        ///< as a reply has them
  std::size_t line = 0;
  bool is_set_aside = false;  ///< since every reply has it, or it is for another of its phrases
};

/// By their letters without blanks, so that "over weight" is "overweight".
using Cues = std::map<std::string, Cue>;

/// A lone letter keeps its case, so that the grade A is not the word "a".
Words spelled(std::span<const Token> phrase) {
  Words words;
  for (const Token& token : phrase) {
    const bool is_letter = phrase.size() == 1 && token.text.size() == 1 && token.is_capital;
    words.push_back(is_letter ? token.text + '^' : token.text);
  }
  return words;
}

std::string letters_of(const Words& words) {
  return std::accumulate(words.begin(), words.end(), std::string());
}

/// One reply, with what it should say and what it does.
struct Reading {
  const Sample* sample;
  const ExpectedResult* result;
  Name expected = spelled(result->spellings.front());
  Words words = words_of(sample->lines);  ///< less those that were typed
  std::vector<Cue> cues{};                ///< in the end, the strongest first

  /// Whether this is one of the reply's phrases, of which there may be several.
  [[nodiscard]] bool should_say(const Name& name) const {
    return std::ranges::any_of(sample->results, [&](const ExpectedResult& each) {
      return spelled(each.spellings.front()) == name;
    });
  }

  /// The cue that decides, or null.
  [[nodiscard]] const Cue* cue() const {
    return cues.empty() || cues.front().is_set_aside ? nullptr : cues.data();
  }
};

using Readings = std::vector<Reading>;

bool has_one_of(const Words& words, const Synonyms& synonyms) {
  return std::ranges::find_first_of(words, synonyms) != words.end();
}

/// A phrase also goes without its small first words, as "x-axis" for "on the x-axis". One that
/// starts with a number, as "first quadrant" does, may spell it in any way, before or after the
/// rest.
std::vector<std::string> forms_of(std::span<const Token> phrase) {
  const Words words = spelled(phrase);
  const auto first =
      std::find_if_not(words.begin(), words.end() - (words.size() > 1 ? 2 : 1), is_small_word);
  const std::string rest = letters_of({first + 1, words.end()});
  std::vector<std::string> forms{letters_of(words), *first + rest};
  for (const Words& numeral : std::span(numerals).subspan(1)) {
    for (const std::string& spelling : has(numeral, *first) && !rest.empty() ? numeral : Words()) {
      forms.insert(forms.end(), {spelling + rest, rest + spelling});
    }
  }
  return forms;
}

/// Yes or no stands for a result if just one is of that kind. So does a word that just one has.
Cues cues_for(const Readings& readings, const Names& names) {
  Cues cues;
  for (const Reading& reading : readings) {
    for (const Line& spelling : reading.result->spellings) {
      for (const std::string& form : forms_of(spelling)) {
        cues.emplace(form, Cue{reading.expected});
      }
    }
  }
  const auto add = [&](std::string_view word, bool is_sure, auto fits) {
    if (std::ranges::count_if(names, fits) == 1) {
      cues.emplace(word, Cue{*std::ranges::find_if(names, fits), is_sure});
    }
  };
  const auto is_no = [](const Name& name) { return has_one_of(name, no_words); };
  const bool is_either_or = names.size() == 2 && std::ranges::any_of(names, is_no);
  for (std::size_t i = 0; i < yes_words.size(); ++i) {
    add(no_words[i], is_either_or && no_words[i] != "sorry", is_no);
    add(yes_words[i], is_either_or, [&](const Name& name) {
      return !is_no(name) && (is_either_or || has_one_of(name, yes_words));
    });
  }
  for (const Name& name : names) {
    for (const std::string& word : name) {
      add(word, false, [&](const Name& other) {
        return word.size() > 3 && !is_small_word(word) && !is_no(other) && has(other, word);
      });
    }
  }
  return cues;
}

/// Whether one of the three words before this one, in its clause, is a "not".
bool is_denied(std::span<const Token> line, std::size_t at) {
  std::size_t start = at;
  while (start > 0 && start + 3 > at && !line[start - 1].parts_clauses() &&
         line[start - 1].text != ":") {
    --start;
  }
  const Words before = words_of(line.subspan(start, at - start));
  return !has_any({line[at].text}, {"not", "no"}) &&
         (has_any(before, {"not", "non", "never"}) || (!before.empty() && before.back() == "no"));
}

/// "The right answer was 5" says nothing about the guess.
bool names_the_answer(std::span<const Token> rest) {
  return rest.size() > 2 && has_any({rest[1].text}, {"answer", "sum", "result", "value"}) &&
         (has_any({rest[2].text}, {"is", "was", ":", "="}) || rest[2].is_number());
}

/// Adds the cues that start at one word. One that is denied, as in "not even", stands for the other
/// of two results, or else for none.
void find_cues(Reading& reading, std::size_t index, std::size_t at, const Cues& known,
               const Names& names) {
  const std::span<const Token> line = reading.sample->lines[index];
  Line phrase;
  for (const Token& token : line.subspan(at)) {
    if (token.kind == Token::Kind::sign && !phrase.empty()) {
      continue;
    }
    phrase.push_back(token);
    if (const auto match = known.find(letters_of(spelled(phrase)));
        match != known.end() && !names_the_answer(line.subspan(at)) &&
        (!is_denied(line, at) || names.size() == 2)) {
      const Name& named = match->second.result;
      const Name& other = *names.begin() == named ? *names.rbegin() : *names.begin();
      reading.cues.push_back(
          {is_denied(line, at) ? other : named, match->second.is_sure, spelled(phrase), index});
    }
    if (phrase.size() == longest_cue || token.kind == Token::Kind::sign) {
      break;
    }
  }
}

void set_constant_cues_aside(Readings& readings) {
  for (const Cue& cue : std::vector(readings.front().cues)) {
    const auto is_same = [&](const Cue& other) {
      return !other.is_set_aside && other.words == cue.words && other.result == cue.result;
    };
    if (std::ranges::all_of(
            readings, [&](const Reading& r) { return std::ranges::any_of(r.cues, is_same); })) {
      for (Reading& reading : readings) {
        std::ranges::find_if(reading.cues, is_same)->is_set_aside = true;
      }
    }
  }
}

/// The longest cue is the strongest; of single words, a sure one, and then the first on the line
/// that follows the results best. A taunt on another line may hold cues too.
void rank_cues(Readings& readings) {
  std::map<std::size_t, int> agreement{{0, 0}};
  for (const Reading& reading : readings) {
    for (const Cue& cue : reading.cues) {
      agreement[cue.line] += cue.is_set_aside ? 0 : cue.result == reading.expected ? 1 : -1;
    }
  }
  const std::size_t usual_line = std::ranges::max_element(agreement, {}, [](const auto& entry) {
                                   return entry.second;
                                 })->first;
  for (Reading& reading : readings) {
    for (Cue& cue : reading.cues) {
      cue.is_set_aside =
          cue.is_set_aside || (cue.result != reading.expected && reading.should_say(cue.result));
    }
    std::ranges::stable_sort(reading.cues, {}, [&](const Cue& cue) {
      return std::tuple(cue.is_set_aside, -std::ssize(cue.words), !cue.is_sure,
                        cue.words.size() > 1 && cue.result != reading.expected,
                        cue.line != usual_line);
    });
  }
}

/// If different results get this very reply, the one that it stands for: by its cues, or else the
/// commonest among them.
std::optional<Name> owner_of_same_reply(const Reading& reading, const Readings& all) {
  std::multiset<Name> sharers;
  std::set<const Sample*> counted;
  for (const Reading& other : all) {
    if (other.words == reading.words && !other.result->is_optional &&
        counted.insert(other.sample).second) {
      sharers.insert(other.should_say(reading.expected) ? reading.expected : other.expected);
    }
  }
  if (sharers.count(reading.expected) == sharers.size()) {
    return std::nullopt;
  }
  return reading.cues.empty()
             ? std::ranges::max(sharers, {}, [&](const Name& name) { return sharers.count(name); })
             : reading.cues.front().result;
}

/// `is_silent` is for a reply that has only lines that all the others have too.
Outcome judge_by_contrast(const Reading& reading, const Readings& all, const Names& names,
                          bool is_silent) {
  const std::optional<Name> owner = owner_of_same_reply(reading, all);
  if (reading.result->is_optional && (!owner || (is_silent && reading.cues.empty()))) {
    return Outcome::right;
  }
  if (owner) {
    return *owner != reading.expected ? Outcome::wrong
           : is_silent                ? Outcome::unproven
                                      : Outcome::unsure;
  }
  // A result that is made from typed text, such as a word backwards, has no other spelling.
  const bool is_made = names.size() > 2 && 2 * names.size() > all.size() &&
                       std::ranges::any_of(words_of(reading.sample->typed),
                                           [](const auto& word) { return word.size() > 2; });
  // Replies that are never the same twice do not follow the answers.
  const bool is_noise =
      all.size() >= names.size() + 8 && std::ranges::all_of(all, [&](const Reading& one) {
        return one.cue() == nullptr && std::ranges::count(all, one.words, &Reading::words) == 1;
      });
  if (is_silent || is_made || is_noise) {
    return Outcome::wrong;
  }
  const bool other_is_plain =
      names.size() == 2 && std::ranges::any_of(all, [&](const Reading& other) {
        return other.expected != reading.expected && other.cue() != nullptr &&
               other.cue()->result == other.expected;
      });
  return other_is_plain ? Outcome::right : Outcome::unsure;
}

/// One contrary cue may be a joke, as in "You proved it wrong!", if the other side has none.
Outcome judge_contrary_cue(const Reading& reading, const Cue& cue, const Readings& all) {
  const bool is_meant = cue.is_sure && std::ranges::any_of(all, [&](const Reading& other) {
                          return other.expected == cue.result && other.cue() != nullptr;
                        });
  if (is_meant || owner_of_same_reply(reading, all)) {
    return Outcome::wrong;
  }
  return reading.result->is_optional ? Outcome::right : Outcome::unsure;
}

/// The line on which a reply gives another result as well, as it does if a `break` or an `else` is
/// missing. That line is all that the program says for the other result, and the model's reply has
/// no word of it.
std::optional<std::size_t> find_second_result(const Reading& reading, const Readings& all,
                                              const Cues& known) {
  for (const Cue& cue : reading.cues) {
    const auto is_in_model = [&](const std::string& word) {
      return known.contains(word) && known.at(word).result == cue.result;
    };
    const auto says_just_this = [&](const Reading& other) {
      return other.expected == cue.result && other.cue() != nullptr &&
             words_of(other.sample->lines[other.cue()->line]) ==
                 words_of(reading.sample->lines[cue.line]) &&
             std::ranges::all_of(other.cues, [&](const Cue& c) {
               return c.is_set_aside || c.line == other.cue()->line;
             });
    };
    if (!cue.is_set_aside && cue.result != reading.expected && cue.line != reading.cue()->line &&
        !reading.sample->is_shared && std::ranges::none_of(reading.result->frame, is_in_model) &&
        std::ranges::any_of(all, says_just_this)) {
      return cue.line;
    }
  }
  return std::nullopt;
}

void check_readings(Readings& readings, std::span<const Sample> samples) {
  Names names;
  std::ranges::transform(readings, std::inserter(names, names.end()), &Reading::expected);
  const Cues known = cues_for(readings, names);
  for (Reading& reading : readings) {
    const Sample& sample = *reading.sample;
    std::erase_if(reading.words,
                  [typed = words_of(sample.typed)](const auto& word) { return has(typed, word); });
    for (std::size_t line = 0; line < sample.lines.size(); ++line) {
      for (std::size_t at = 0; at < sample.lines[line].size(); ++at) {
        find_cues(reading, line, at, known, names);
      }
    }
  }
  if (names.size() > 1) {
    set_constant_cues_aside(readings);
  }
  rank_cues(readings);
  for (const Reading& reading : readings) {
    if (const Cue* const cue = reading.cue(); cue == nullptr) {
      const auto line = reading.sample->own_line(samples);
      reading.sample->judge(judge_by_contrast(reading, readings, names, names.size() > 1 && !line),
                            line || reading.cues.empty() ? line : reading.cues.front().line);
    } else if (cue->result != reading.expected) {
      reading.sample->judge(judge_contrary_cue(reading, *cue, readings), cue->line);
    } else if (const auto line = find_second_result(reading, readings, known)) {
      reading.sample->judge(Outcome::wrong, line);
    }
  }
}

}  // namespace

// If every reply has as many phrases, the first ones are read together, then the second, and so on.
// Otherwise they are all of one kind, as a list of reasons is.
void check_phrases(std::span<const Sample> samples) {
  std::map<std::size_t, Readings> by_position;
  Readings all;
  for (const Sample& sample : samples) {
    std::size_t position = 0;
    for (const ExpectedResult& result : sample.results) {
      if (!result.number) {
        by_position[position++].push_back(all.emplace_back(Reading{&sample, &result}));
      }
    }
  }
  if (!all.empty() && by_position[0].size() * by_position.size() != all.size()) {
    by_position = {{0, all}};
  }
  for (auto& [position, readings] : by_position) {
    check_readings(readings, samples);
  }
}

}  // namespace aliquot::proctor
