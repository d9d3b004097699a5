#pragma once

#include "aliquot/proctor/run/conversation.hpp"
#include "aliquot/proctor/run/process.hpp"
#include "aliquot/proctor/run/readable.hpp"
#include "aliquot/proctor/run/scratch.hpp"

namespace aliquot::proctor {

/// A private copy of a submission, in which commands run confined. A command's folder is relative
/// to the copy, and the copy's own path is left out of what it prints, since that differs each
/// time.
class Sandbox {
 public:
  /// `readable` must outlive it. Throws CannotStart if the submission cannot be read.
  Sandbox(const std::filesystem::path& submission, const Paths& readable);

  [[nodiscard]] const std::filesystem::path& path() const { return copy_.path(); }

  /// Runs a command with no input in the copy itself, so that later runs have what it makes.
  Conversation build(Command command, Duration timeout);

  /// Runs a command in a further copy, so that no run sees what another wrote. Several threads may
  /// do so at once.
  [[nodiscard]] Conversation converse(Command command, const Keyboard& keyboard,
                                      const RunOptions& options) const;

 private:
  [[nodiscard]] Command confined(Command command) const;

  const Paths& readable_;
  ScratchFolder copy_;
  FolderSize size_;
};

}  // namespace aliquot::proctor
