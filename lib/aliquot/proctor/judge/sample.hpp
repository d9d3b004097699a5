#pragma once

#include <span>

#include "aliquot/proctor/assignment/split.hpp"
#include "aliquot/proctor/judge/reading.hpp"

namespace aliquot::proctor {

/// One of a program's replies beside the model's, while it is being read.
struct Sample {
  Step expected;
  Reading* reading = nullptr;
  const SplitReply* model = nullptr;
  const SplitReply* reply = nullptr;

  std::vector<const Token*> values{};   ///< the results among the model's values
  std::vector<const Piece*> phrases{};  ///< the results in words that were not typed
  std::vector<const Token*> found{};    ///< for each of `values`, the reply's own, or null

  /// Picks the lines to quote, from one token's to another's.
  void point_at(const Token& first, const Token& last) const {
    const std::size_t start = reply->text.rfind('\n', first.begin) + 1;
    reading->line = reply->text.substr(start, reply->text.find('\n', last.begin) - start);
  }
  void point_at(const Token& token) const { point_at(token, token); }
};

/// The replies to one question.
using Samples = std::span<Sample* const>;

}  // namespace aliquot::proctor
