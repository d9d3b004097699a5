#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "aliquot/proctor/judge/sample.hpp"

namespace aliquot::proctor {

/// Checks one result in words, such as "Right!" or "Wrong!", in the replies to one question.
///
/// A reply is read by its cues: the assignment's phrases, and plain words for yes and no. The
/// longest cue decides, so "not a leap year" is not taken for "a leap year". Cues that every reply
/// has belong to the prompt and are ignored. A reply without a cue is judged by contrast: it is
/// wrong if another result gets the same words.
class PhraseCheck {
 public:
  /// Each sample has a word result with this index.
  PhraseCheck(std::vector<const Sample*> samples, std::size_t index);

  [[nodiscard]] Check check(const Sample& sample) const;

 private:
  /// A sign in a reply that it gives a certain result.
  struct Cue {
    Words result;  ///< its name
    Words words;
    std::size_t line = 0;
    std::size_t position = 0;  ///< in the line
    bool is_sure = true;
  };

  [[nodiscard]] const WordResult& result_of(const Sample& sample) const {
    return sample.word_results[index_];
  }
  void add_synonyms();
  [[nodiscard]] std::vector<Cue> cues_in(const Sample& sample, bool with_constant) const;
  [[nodiscard]] std::optional<Cue> read(const Sample& sample, bool with_constant = false) const;
  [[nodiscard]] bool is_ever_read(const Words& result, bool rightly) const;
  [[nodiscard]] std::optional<Words> owner_of_same_reply(const Sample& sample) const;
  [[nodiscard]] Outcome judge_without_cue(const Sample& sample) const;
  [[nodiscard]] std::optional<std::size_t> first_own_line(const Sample& sample) const;

  struct Phrase {
    Line tokens;
    Words result;
    bool is_sure = true;
  };

  std::vector<const Sample*> samples_;
  std::size_t index_;
  std::map<Words, int> results_;  ///< by name, with how many samples expect each
  std::vector<Phrase> phrases_;
  std::map<Words, int> constant_cues_;  ///< how often each stands in every reply
  std::size_t usual_line_ = 0;
};

}  // namespace aliquot::proctor
