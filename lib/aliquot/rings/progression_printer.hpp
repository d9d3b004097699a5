#pragma once

#include <memory>

#include "aliquot/io/writer.hpp"
#include "aliquot/rings/rules.hpp"

namespace aliquot::rings {

/// Turns progressions into text as fast as a pipe takes it, in bounded memory. It is quickest
/// when one printer serves all the lines of a round.
class ProgressionPrinter {
 public:
  ProgressionPrinter();
  ProgressionPrinter(const ProgressionPrinter&) = delete;
  ProgressionPrinter& operator=(const ProgressionPrinter&) = delete;
  ~ProgressionPrinter();

  /// Writes the terms in decimal, with `separator` between them.
  void join(Writer& out, const Progression& progression, char separator);

 private:
  struct Caches;
  std::unique_ptr<Caches> caches_;
};

}  // namespace aliquot::rings
