#include "aliquot/proctor/judge/cues.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace aliquot::proctor {
namespace {

using Synonyms = std::array<std::string_view, 12>;
constexpr Synonyms yes_words{"yes",  "yep",    "yup",   "yeah",     "right",    "correct",
                             "true", "indeed", "valid", "accepted", "approved", "granted"};
constexpr Synonyms no_words{"no",    "nope",    "not",   "impossible", "wrong",    "incorrect",
                            "false", "invalid", "sorry", "refused",    "rejected", "denied"};
constexpr std::size_t longest_cue = 12;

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

bool has_one_of(const Words& words, const Synonyms& synonyms) {
  return std::ranges::find_first_of(words, synonyms) != words.end();
}

/// A phrase also goes without its small first words, as "x-axis" for "on the x-axis". One that
/// starts with a number, as "first quadrant" does, may have any spelling of it at either end.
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
  const bool is_either_or =
      names.size() == 2 && std::ranges::any_of(names, is_no) &&
      std::ranges::none_of(readings, [](const Reading& r) { return r.result->needs_words; });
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
/// that follows the results best. A taunt on another line may hold cues too. Later come contrary
/// cues that the model's wording has as well, and last the echoes of an answer, of which the most
/// frequent wins.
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
    std::map<Words, int> echoes;
    for (const Cue& cue : reading.cues) {
      echoes[cue.words] += has(words_of(reading.sample->typed), letters_of(cue.words)) ? 1 : 0;
    }
    std::ranges::stable_sort(reading.cues, {}, [&](const Cue& cue) {
      const int echoed = echoes.at(cue.words);
      const bool is_contrary = cue.result != reading.expected;
      return std::tuple(cue.is_set_aside, echoed > 0, -echoed,
                        is_contrary && reading.mentioned.contains(cue.result),
                        -std::ssize(cue.words), !cue.is_sure, is_contrary && cue.words.size() > 1,
                        cue.line != usual_line);
    });
  }
}

}  // namespace

Reading::Reading(const Sample& reply, const ExpectedResult& phrase)
    : sample(&reply),
      result(&phrase),
      expected(spelled(phrase.spellings.front())),
      words(words_of(reply.lines)) {
  std::erase_if(words,
                [typed = words_of(reply.typed)](const auto& word) { return has(typed, word); });
}

bool Reading::should_say(const Name& name) const {
  return std::ranges::any_of(sample->results, [&](const ExpectedResult& each) {
    return spelled(each.spellings.front()) == name;
  });
}

void read_cues(Readings& readings, const Names& names) {
  const Cues known = cues_for(readings, names);
  for (Reading& reading : readings) {
    for (std::size_t line = 0; line < reading.sample->lines.size(); ++line) {
      for (std::size_t at = 0; at < reading.sample->lines[line].size(); ++at) {
        find_cues(reading, line, at, known, names);
      }
    }
    for (const std::string& word : reading.result->frame) {
      if (const auto cue = known.find(word); cue != known.end()) {
        reading.mentioned.insert(cue->second.result);
      }
    }
  }
  if (names.size() > 1) {
    set_constant_cues_aside(readings);
  }
  rank_cues(readings);
}

std::string letters_of(const Words& words) {
  return std::accumulate(words.begin(), words.end(), std::string());
}

}  // namespace aliquot::proctor
