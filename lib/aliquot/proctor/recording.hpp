#pragma once

#include <span>
#include <string>
#include <vector>

#include "aliquot/io/streams.hpp"
#include "aliquot/proctor/assignment/dialogue.hpp"
#include "aliquot/proctor/run/conversation.hpp"

namespace aliquot::proctor {

struct Recorded {
  std::string path;           ///< of its file of answers
  Example example;            ///< with no results marked
  std::string argument_line;  ///< as the teacher wrote it; empty if there is none
};

/// Plays each file of answers to the model, with any arguments from the `.args` file beside it. A
/// file that cannot be recorded is named on standard error and left out, so that one run names all.
std::vector<Recorded> record_games(std::span<const std::string> paths, const Runner& model,
                                   Duration timeout, Streams& streams);

}  // namespace aliquot::proctor
