#include <algorithm>

#include "aliquot/proctor/judge/cues.hpp"

// A result in words is right if the reply's strongest cue stands for it. A reply without a cue is
// judged by contrast: it is wrong if another result gets the same words.
namespace aliquot::proctor {
namespace {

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
  const bool is_derived = names.size() > 2 && 2 * names.size() > all.size() &&
                          std::ranges::any_of(words_of(reading.sample->typed),
                                              [](const auto& word) { return word.size() > 2; });
  // Replies that are never the same twice do not follow the answers.
  const bool is_noise =
      all.size() >= names.size() + 8 && std::ranges::all_of(all, [&](const Reading& one) {
        return one.cue() == nullptr && std::ranges::count(all, one.words, &Reading::words) == 1;
      });
  if (is_silent || is_derived || is_noise) {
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
                          return other.expected == cue.result && other.cue() != nullptr &&
                                 !(other.result->needs_words && reading.result->needs_words);
                        });
  if (is_meant || owner_of_same_reply(reading, all)) {
    return Outcome::wrong;
  }
  return reading.result->is_optional ? Outcome::right : Outcome::unsure;
}

/// The line on which a reply gives another result as well, as it does if a `break` or an `else` is
/// missing. That line is all that the program says for the other result, and the model's reply has
/// no word of it.
std::optional<std::size_t> find_second_result(const Reading& reading, const Readings& all) {
  for (const Cue& cue : reading.cues) {
    const auto says_just_this = [&](const Reading& other) {
      return other.expected == cue.result && other.cue() != nullptr &&
             words_of(other.sample->lines[other.cue()->line]) ==
                 words_of(reading.sample->lines[cue.line]) &&
             std::ranges::all_of(other.cues, [&](const Cue& c) {
               return c.is_set_aside || c.line == other.cue()->line;
             });
    };
    if (!cue.is_set_aside && cue.result != reading.expected && cue.line != reading.cue()->line &&
        !reading.sample->is_shared && !reading.mentioned.contains(cue.result) &&
        std::ranges::any_of(all, says_just_this)) {
      return cue.line;
    }
  }
  return std::nullopt;
}

/// Whether the result is none of the answers, but has just as many letters as one of them.
bool looks_like_cipher(const Reading& reading) {
  const std::string letters = letters_of(words_of(reading.result->spellings.front()));
  const auto is_as_long = [&](const Line& answer) {
    return letters_of(words_of(answer)).size() == letters.size();
  };
  return letters.size() > 1 && reading.result->spellings.size() == 1 &&
         !reading.result->is_optional && !has(words_of(reading.sample->typed), letters) &&
         std::ranges::any_of(reading.sample->typed, is_as_long);
}

void check_readings(Readings& readings, std::span<const Sample> samples) {
  Names names;
  std::ranges::transform(readings, std::inserter(names, names.end()), &Reading::expected);
  read_cues(readings, names);
  // In a cipher, blanks and capitals are part of the result.
  const bool is_cipher =
      names.size() > 2 &&
      2 * std::ranges::count_if(readings, looks_like_cipher) > std::ssize(readings);
  for (const Reading& reading : readings) {
    const Cue* const cue = reading.cue();
    if (is_cipher && looks_like_cipher(reading) &&
        reading.sample->text.find(reading.result->text) == std::string::npos) {
      reading.sample->judge(Outcome::wrong, reading.sample->own_line(samples));
    } else if (cue == nullptr) {
      const auto line = reading.sample->own_line(samples);
      reading.sample->judge(judge_by_contrast(reading, readings, names, names.size() > 1 && !line),
                            line || reading.cues.empty() ? line : reading.cues.front().line);
    } else if (cue->result != reading.expected) {
      reading.sample->judge(judge_contrary_cue(reading, *cue, readings), cue->line);
    } else if (const auto line = find_second_result(reading, readings)) {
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
        by_position[position++].push_back(all.emplace_back(sample, result));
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
