#include <algorithm>
#include <array>
#include <set>

#include "aliquot/proctor/judge/sample.hpp"

// A result in words, such as "Right!" or "Wrong!", is read from cues: the assignment's phrases, and
// plain words for yes and no. The longest cue decides, so "not a leap year" is not taken for "a
// leap year". A cue that every reply has belongs to the prompt. A reply without a cue is judged by
// contrast: it is wrong if another result gets the same words.
namespace aliquot::proctor {
namespace {

using Synonyms = std::array<std::string_view, 9>;
constexpr Synonyms yes_words{"yes",     "yep",  "yup",    "yeah", "right",
                             "correct", "true", "indeed", "valid"};
constexpr Synonyms no_words{"no",        "nope",  "not",     "impossible", "wrong",
                            "incorrect", "false", "invalid", "sorry"};

/// A result goes by the words of its first spelling.
using Name = Words;

/// Words that stand for a result.
struct Cue {
  Words words;
  Name result;
  bool is_sure = true;  ///< whether it is enough to show a reply wrong
  std::size_t line = 0;
};

/// One reply, with what it should say and what it does.
struct Reading {
  Sample* sample;
  const ExpectedResult* result;
  Name expected = spelled(result->spellings.front());
  Words words = words_of(sample->lines);  ///< less those that were typed
  std::vector<Cue> cues{};                ///< in order
  std::optional<Cue> cue{};               ///< the one that decides
  std::optional<Cue> fallback{};          ///< the same, counting those that every reply has

  /// A lone letter keeps its case, so that the grade A is not the word "a".
  static Words spelled(std::span<const Token> phrase) {
    Words texts;
    for (const Token& token : phrase) {
      texts.push_back(phrase.size() == 1 && token.text.size() == 1 && token.is_capital
                          ? token.text + '^'
                          : token.text);
    }
    return texts;
  }
};

using Readings = std::vector<Reading>;

bool has_one_of(const Words& words, const Synonyms& synonyms) {
  return std::ranges::any_of(synonyms, [&](std::string_view word) { return has(words, word); });
}

/// Yes or no stands for a result if just one is of that kind. So does a word that just one has.
void add_synonyms(const std::set<Name>& names, std::map<Words, Cue>& cues) {
  const auto add = [&](std::string_view word, bool is_sure, auto fits) {
    if (std::ranges::count_if(names, fits) == 1) {
      cues.try_emplace({std::string(word)},
                       Cue{{std::string(word)}, *std::ranges::find_if(names, fits), is_sure});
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
}

std::map<Words, Cue> cues_for(const Readings& readings, const std::set<Name>& names) {
  std::map<Words, Cue> cues;
  for (const Reading& reading : readings) {
    for (const Line& spelling : reading.result->spellings) {
      const bool has_article =
          spelling.size() > 2 && has_any({spelling.front().text}, {"a", "an", "the"});
      const Words words = Reading::spelled(std::span(spelling).subspan(has_article ? 1 : 0));
      cues.try_emplace(words, Cue{words, reading.expected});
    }
  }
  add_synonyms(names, cues);
  return cues;
}

/// Whether one of the last three words of a clause is a "not".
bool ends_in_denial(std::span<const Token> before) {
  const auto start = std::find_if(before.rbegin(), before.rend(), [](const Token& t) {
    return t.parts_clauses() || t.text == ":";
  });
  const Words words = words_of(
      before.last(std::min<std::size_t>(static_cast<std::size_t>(start - before.rbegin()), 3)));
  return has_any(words, {"not", "non", "never"}) || (!words.empty() && words.back() == "no");
}

/// "The right answer was 5" says nothing about the guess.
bool names_the_answer(std::span<const Token> rest) {
  return rest.size() > 2 && has_any({rest[1].text}, {"answer", "sum", "result", "value"}) &&
         (has_any({rest[2].text}, {"is", "was", ":", "="}) || rest[2].is_number());
}

const Name& other_of_two(const std::set<Name>& names, const Name& name) {
  return *names.begin() == name ? *names.rbegin() : *names.begin();
}

/// A cue that is denied, as in "not even", stands for the other of two results, or else for none.
std::vector<Cue> find_cues(const Lines& lines, const std::map<Words, Cue>& known,
                           const std::set<Name>& names) {
  std::vector<Cue> found;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const std::span<const Token> line = lines[index];
    for (std::size_t at = 0; at < line.size(); ++at) {
      Line phrase;
      for (std::size_t i = at;
           i < line.size() && phrase.size() < 12 && line[at].kind != Token::Kind::sign; ++i) {
        phrase.insert(phrase.end(), line[i].kind == Token::Kind::sign ? 0 : 1, line[i]);
        const auto match = known.find(Reading::spelled(phrase));
        const bool is_denied = match != known.end() && !has_any({line[at].text}, {"not", "no"}) &&
                               ends_in_denial(line.first(at));
        if (match != known.end() && line[i].kind != Token::Kind::sign &&
            !names_the_answer(line.subspan(at)) && (!is_denied || names.size() == 2)) {
          Cue& cue = found.emplace_back(match->second);
          cue.line = index;
          cue.result = is_denied ? other_of_two(names, cue.result) : cue.result;
        }
      }
    }
  }
  return found;
}

/// The longest cue; of single words, a sure one, and then the first on the usual line.
std::optional<Cue> strongest(const Reading& reading, std::size_t usual_line) {
  const auto best = std::ranges::min_element(reading.cues, {}, [&](const Cue& cue) {
    return std::tuple(-std::ssize(cue.words), !cue.is_sure,
                      cue.words.size() > 1 && cue.result != reading.expected,
                      cue.line != usual_line);
  });
  return best == reading.cues.end() ? std::nullopt : std::optional(*best);
}

void read_all(Readings& readings, const std::set<Name>& names) {
  const std::map<Words, Cue> known = cues_for(readings, names);
  for (Reading& reading : readings) {
    std::erase_if(reading.words, [typed = words_of(reading.sample->typed)](const auto& word) {
      return has(typed, word);
    });
    reading.cues = find_cues(reading.sample->lines, known, names);
    reading.fallback = strongest(reading, 0);
  }
  const std::vector<Cue> first_cues = names.size() > 1 ? readings.front().cues : std::vector<Cue>();
  for (const Cue& constant : first_cues) {
    const auto is_same = [&](const Cue& cue) {
      return cue.words == constant.words && cue.result == constant.result;
    };
    if (std::ranges::all_of(
            readings, [&](const Reading& r) { return std::ranges::any_of(r.cues, is_same); })) {
      std::ranges::for_each(
          readings, [&](Reading& r) { r.cues.erase(std::ranges::find_if(r.cues, is_same)); });
    }
  }
  // A taunt on a line of its own may hold cues too, but they do not follow the results.
  std::map<std::size_t, int> agreement{{0, 0}};
  for (const Reading& reading : readings) {
    for (const Cue& cue : reading.cues) {
      agreement[cue.line] += cue.result == reading.expected ? 1 : -1;
    }
  }
  const auto usual =
      std::ranges::max_element(agreement, {}, [](const auto& entry) { return entry.second; });
  for (Reading& reading : readings) {
    reading.cue = strongest(reading, usual->first);
  }
}

/// If different results get this very reply, the one that it stands for: by its cues, or else the
/// commonest among them.
std::optional<Name> owner_of_same_reply(const Reading& reading, const Readings& all) {
  std::vector<Name> sharers;
  for (const Reading& other : all) {
    if (other.words == reading.words && !other.result->is_optional) {
      sharers.push_back(other.expected);
    }
  }
  if (std::ranges::count(sharers, reading.expected) == std::ssize(sharers)) {
    return std::nullopt;
  }
  return reading.fallback ? reading.fallback->result
                          : std::ranges::max(sharers, {}, [&](const Name& name) {
                              return std::ranges::count(sharers, name);
                            });
}

/// The first line that not every reply has.
std::optional<std::size_t> first_own_line(const Reading& reading, const Readings& all) {
  for (std::size_t index = 0; index < reading.sample->lines.size(); ++index) {
    const Words words = words_of(reading.sample->lines[index]);
    const auto has_line = [&](const Reading& other) {
      return std::ranges::any_of(other.sample->lines,
                                 [&](const Line& line) { return words_of(line) == words; });
    };
    if (!std::ranges::all_of(all, has_line)) {
      return index;
    }
  }
  return std::nullopt;
}

Outcome judge_by_contrast(const Reading& reading, const Readings& all,
                          const std::set<Name>& names) {
  const bool is_silent = names.size() > 1 && !first_own_line(reading, all);
  if (const auto owner = owner_of_same_reply(reading, all)) {
    if (reading.result->is_optional && is_silent && !reading.fallback) {
      return Outcome::right;
    }
    return *owner != reading.expected ? Outcome::wrong
           : is_silent                ? Outcome::unproven
                                      : Outcome::unsure;
  }
  if (reading.result->is_optional) {
    return Outcome::right;
  }
  // A result that is made from typed text, such as a word backwards, has no other spelling.
  const bool is_made = names.size() > 2 && 2 * names.size() > all.size() &&
                       std::ranges::any_of(words_of(reading.sample->typed),
                                           [](const auto& word) { return word.size() > 2; });
  // Replies that are never the same twice do not follow the answers.
  const bool is_noise =
      all.size() >= names.size() + 8 && std::ranges::all_of(all, [&](const Reading& one) {
        return !one.cue && std::ranges::count(all, one.words, &Reading::words) == 1;
      });
  if (is_silent || is_made || is_noise) {
    return Outcome::wrong;
  }
  const bool other_is_plain =
      names.size() == 2 && std::ranges::any_of(all, [&](const Reading& other) {
        return other.expected != reading.expected && other.cue &&
               other.cue->result == other.expected;
      });
  return other_is_plain ? Outcome::right : Outcome::unsure;
}

void check_reading(const Reading& reading, const Readings& all, const std::set<Name>& names) {
  const std::optional<Cue>& cue = reading.cue;
  if (!cue) {
    const auto line = first_own_line(reading, all);
    reading.sample->judge(judge_by_contrast(reading, all, names),
                          line || !reading.fallback ? line : reading.fallback->line);
  } else if (cue->result != reading.expected) {
    // One contrary cue may be a joke, as in "You proved it wrong!", if the other side has none.
    const bool is_meant = cue->is_sure && std::ranges::any_of(all, [&](const Reading& other) {
                            return other.expected == cue->result && other.cue;
                          });
    const Outcome doubt = reading.result->is_optional ? Outcome::right : Outcome::unsure;
    reading.sample->judge(is_meant || owner_of_same_reply(reading, all) ? Outcome::wrong : doubt,
                          cue->line);
  }
}

}  // namespace

void check_phrases(std::span<Sample> samples) {
  std::map<std::size_t, Readings> by_position;  // a reply's first phrase, its second, and so on
  for (Sample& sample : samples) {
    std::size_t position = 0;
    for (const ExpectedResult& result : sample.results) {
      if (!result.number) {
        by_position[position++].push_back({&sample, &result});
      }
    }
  }
  for (auto& [position, readings] : by_position) {
    std::set<Name> names;
    std::ranges::transform(readings, std::inserter(names, names.end()), &Reading::expected);
    read_all(readings, names);
    for (const Reading& reading : readings) {
      check_reading(reading, readings, names);
    }
  }
}

}  // namespace aliquot::proctor
