#pragma once

#include <span>

#include "aliquot/proctor/assignment/split.hpp"
#include "aliquot/proctor/judge/reading.hpp"

namespace aliquot::proctor {

/// A result in words that were not typed.
struct Phrase {
  const Piece* piece;
  Tokens tokens;  ///< without its numbers
};

/// One of a program's replies beside the model's, while it is being read.
struct Sample {
  Step expected;
  const SplitReply* model = nullptr;
  const SplitReply* reply = nullptr;
  Reading* reading = nullptr;

  std::vector<const Token*> values{};  ///< the results among the model's values
  std::vector<Phrase> phrases{};
  std::vector<const Token*> found{};  ///< for each of `values`, the reply's own, or null

  /// Whether its only results are messages, for which any words will do.
  [[nodiscard]] bool is_message() const { return expected.is_optional(); }

  void point_at(const Token& token) const {
    const std::size_t start = reply->text.rfind('\n', token.begin) + 1;
    reading->line = reply->text.substr(start, reply->text.find('\n', start) - start);
  }
};

/// The replies to one question.
using Samples = std::span<Sample* const>;

}  // namespace aliquot::proctor
