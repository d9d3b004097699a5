#pragma once

#include <cstddef>
#include <deque>
#include <map>
#include <span>
#include <vector>

#include "aliquot/proctor/judge/numbers.hpp"
#include "aliquot/proctor/judge/phrases.hpp"

namespace aliquot::proctor {

/// One round of one game.
struct RoundRef {
  const PlayedGame* game;
  std::size_t round;
};

/// The worst outcome among a round's results, and where it shows.
struct RoundCheck {
  Outcome outcome = Outcome::right;
  std::size_t exchange = 0;
  std::string line{};  ///< of the reply; empty if none stands out
  bool was_reached = true;
  bool has_result = false;  ///< whether any result had to be given
};

/// Checks results. It first sees all the rounds, since how a program usually replies shows how to
/// read each reply.
class ResultCheck {
 public:
  explicit ResultCheck(std::span<const RoundRef> rounds);
  ResultCheck(const ResultCheck&) = delete;
  ResultCheck& operator=(const ResultCheck&) = delete;
  ~ResultCheck() = default;

  /// The round need not be one of those that it has seen.
  [[nodiscard]] RoundCheck check(RoundRef ref) const;

 private:
  /// The checks for the replies to one question.
  struct Replies {
    explicit Replies(const std::vector<const Sample*>& samples);

    [[nodiscard]] Check check(const Sample& sample) const;

    bool are_lists;
    Words list_items;
    NumberCheck numbers;
    std::vector<PhraseCheck> phrases;  ///< for the first result in words, the second, and so on
  };

  std::deque<Sample> samples_;
  std::map<std::size_t, Replies> replies_;
};

}  // namespace aliquot::proctor
