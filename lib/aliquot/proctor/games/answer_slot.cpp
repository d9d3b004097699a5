#include "aliquot/proctor/games/answer_slot.hpp"

#include <algorithm>
#include <map>
#include <string_view>
#include <utility>

namespace aliquot::proctor {
namespace {

/// Calls `visit(lead_in, value)` for each number until that returns false.
template <class Visit>
void for_each_number(Tokens tokens, Visit visit) {
  std::string_view earlier;
  std::string_view latest;
  for (const Token& token : tokens) {
    if (token.is_word()) {
      earlier = std::exchange(latest, token.text);
    } else if (token.is_number() &&
               !visit(std::string(earlier).append(" ").append(latest), token.value)) {
      return;
    }
  }
}

}  // namespace

std::optional<AnswerSlot> AnswerSlot::learn(std::span<const Control> controls) {
  std::map<std::pair<std::optional<std::string>, std::size_t>, int> votes;
  for (const Control& control : controls) {
    std::map<std::string, std::size_t> seen;
    std::size_t seen_in_all = 0;
    for_each_number(control.transcript, [&](const std::string& words, double value) {
      if (value == control.answer) {
        ++votes[{words, seen[words]}];
        ++votes[{std::nullopt, seen_in_all}];
      }
      ++seen[words];
      ++seen_in_all;
      return true;
    });
  }
  // A lead-in wins a tie: it can tell a missing answer from the next number along.
  const auto best = std::ranges::max_element(votes, {}, [](const auto& vote) {
    return std::pair(vote.second, vote.first.first.has_value());
  });
  if (best == votes.end() || best->second < 2) {
    return std::nullopt;
  }
  return AnswerSlot{best->first.first, best->first.second};
}

std::optional<double> AnswerSlot::read(Tokens tokens) const {
  std::optional<double> found;
  std::size_t seen = 0;
  for_each_number(tokens, [&](const std::string& words, double value) {
    if ((!lead_in || words == *lead_in) && seen++ == index) {
      found = value;
    }
    return !found;
  });
  return found;
}

}  // namespace aliquot::proctor
