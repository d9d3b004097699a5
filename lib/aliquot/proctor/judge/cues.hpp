#pragma once

#include <set>
#include <vector>

#include "aliquot/proctor/judge/sample.hpp"

// A result in words, such as "Right!" or "Wrong!", is read from cues: the assignment's phrases, and
// plain words for yes and no. The longest cue decides, so "not a leap year" is not taken for "a
// leap year". A cue that every reply has belongs to the prompt.
namespace aliquot::proctor {

/// A result goes by the words of its first spelling.
using Name = Words;
using Names = std::set<Name>;

/// Words that stand for a result.
struct Cue {
  Name result;
  bool is_sure = true;  ///< whether it is enough to show a reply wrong
  Words words{};        ///< as a reply has them
  std::size_t line = 0;

  /// Whether it is ignored: every reply has it, or it names another result that this one should
  /// give.
  bool is_set_aside = false;
};

/// One of a reply's results in words, with what the reply says.
struct Reading {
  Reading(const Sample& reply, const ExpectedResult& phrase);

  /// Whether this is one of the reply's results, of which there may be several.
  [[nodiscard]] bool should_say(const Name& name) const;

  /// The cue that decides, or null.
  [[nodiscard]] const Cue* cue() const {
    return cues.empty() || cues.front().is_set_aside ? nullptr : cues.data();
  }

  const Sample* sample;
  const ExpectedResult* result;
  Name expected;
  Words words;            ///< of the reply, less those that were typed
  std::vector<Cue> cues;  ///< the strongest first
  Names mentioned;        ///< the results that the model's own wording has a cue for
};

using Readings = std::vector<Reading>;

/// Fills in each reading's cues. `names` are the results that they expect.
void read_cues(Readings& readings, const Names& names);

std::string letters_of(const Words& words);

}  // namespace aliquot::proctor
