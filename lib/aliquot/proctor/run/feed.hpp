#pragma once

#include <sys/types.h>

#include <cstddef>
#include <string>
#include <vector>

#include "aliquot/proctor/run/descriptor.hpp"

namespace aliquot::proctor {

using Answers = std::vector<std::string>;

/// One answer a line.
std::string as_lines(const Answers& answers);

enum class Pace {
  all_at_once,   ///< from a file without a name, so that nothing depends on timing
  line_by_line,  ///< as at a terminal, for programs that read ahead and drop what they read
};

/// A program's standard input.
class Feed {
 public:
  /// The answers must outlive the feed.
  Feed(const Answers& answers, Pace pace);

  [[nodiscard]] int descriptor() const { return ends_.reading.number(); }
  [[nodiscard]] bool has_more() const { return ends_.writing.is_open(); }

  /// Sends the next line, or the end of input, if the process group is waiting for it.
  void offer(pid_t group);

 private:
  const Answers& answers_;
  std::size_t sent_ = 0;
  Pipe ends_;  // the reading end stays open here too, so a write never raises SIGPIPE
};

}  // namespace aliquot::proctor
