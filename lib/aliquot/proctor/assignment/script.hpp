#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

#include "aliquot/proctor/assignment/dialogue.hpp"

namespace aliquot::proctor {

/// The "question" that starting the program answers, and the one that follows its end.
inline constexpr std::size_t no_question = 0;

/// One answer to one of the assignment's questions.
struct Exchange {
  std::size_t question = no_question;  ///< an index into Outline::questions()
  Alternatives answer;
  bool ends_input = false;
  Step reply{};         ///< what the model prints next
  bool is_bad = false;  ///< whether the model refuses it, and asks again
  std::size_t round = 0;
};

/// An example, as a list of answers with their questions. The first exchange is the start of the
/// program: its answer is the list of arguments, and its reply is the opening.
using Script = std::vector<Exchange>;

inline std::span<const Exchange> exchanges_in(const Script& script, std::size_t round) {
  return {std::ranges::lower_bound(script, round, {}, &Exchange::round),
          std::ranges::upper_bound(script, round, {}, &Exchange::round)};
}

inline bool has_bad_answer(const Script& script) {
  return std::ranges::any_of(script, &Exchange::is_bad);
}

}  // namespace aliquot::proctor
