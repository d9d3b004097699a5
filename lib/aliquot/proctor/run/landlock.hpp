#pragma once

#include <filesystem>
#include <span>

#include "aliquot/io/descriptor.hpp"

namespace aliquot::proctor {

/// The version of the kernel's Landlock, or 0 if it has none.
int landlock_version();

/// The first versions that can stop a program from truncating a file, and from sending signals.
inline constexpr int landlock_with_truncation = 3;
inline constexpr int landlock_with_signals = 6;

/// The files that one run may use. Without Landlock it restricts nothing.
class FileRules {
 public:
  /// A path stands for all that is beneath it. Throws std::system_error.
  FileRules(std::span<const std::filesystem::path> readable, const std::filesystem::path& writable);

  /// Binds the calling process and all that it starts, which may also use the terminal that is its
  /// standard input, and may signal only each other. It is async-signal-safe, and returns 0 or an
  /// errno.
  [[nodiscard]] int enforce() const;

 private:
  Descriptor ruleset_;
};

}  // namespace aliquot::proctor
