#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "aliquot/proctor/judge/grade.hpp"
#include "aliquot/proctor/player/game.hpp"

// Reads each of a program's replies beside the model's, in three steps.
//
// 1. A reply that is the same as the model's is right.
// 2. A program that speaks in the model's words is held to the model: other content is wrong.
// 3. A reply in its own words is right if it gives the marked results and nothing unexplained, and
//    wrong if another value stands in a result's place, or it is the reply for another result.
//
// Anything else is a question for the teacher. values.hpp and phrases.hpp have the third step.
namespace aliquot::proctor {

/// From best to worst. The two in the middle are questions, and differ in how they lean.
enum class Outcome { right, likely_right, likely_wrong, wrong };

struct Reading {
  Outcome values = Outcome::right;  ///< of its numbers, drawings and typed words
  Outcome words = Outcome::right;   ///< of its other results
  std::string line{};               ///< the one to point at; empty if none stands out
  std::size_t results = 0;
  std::size_t right_results = 0;
  bool is_models_form = false;  ///< whether every line is worded as one of the model's

  bool is_unchanging = false;  ///< whether the program says this whatever the answers are
  Form form{};                 ///< if it is not right

  [[nodiscard]] std::size_t wrong_results() const {
    return std::min(results, std::max<std::size_t>(results - right_results, 1));
  }
  [[nodiscard]] Outcome outcome() const { return std::max(values, words); }
};

/// For each game, a reading of each exchange. One that the game did not reach counts as right.
using Readings = std::map<const PlayedGame*, std::vector<Reading>>;

/// Each with whether its results must be spelled exactly.
using Games = std::vector<std::pair<const PlayedGame*, bool>>;

/// Reads all these games together, since how a program usually replies shows how to read each
/// reply.
Readings read_replies(const Games& games, bool has_models_prompts);

/// What the model prints for an exchange, or for the whole game if that is read as one reply.
Step expected_reply(const PlayedGame& game, std::size_t exchange);

}  // namespace aliquot::proctor
