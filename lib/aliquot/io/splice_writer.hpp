#pragma once

#include <cstddef>
#include <string_view>

namespace aliquot {

/// Feeds a pipe by handing it pages of memory, with Linux's vmsplice(2). write(2) copies while it
/// holds the pipe's lock, so writer and reader take turns; this way they work side by side.
///
/// A pipe, and any pipe that its reader splices on to, may keep such a page for any length of
/// time. So memory is never reused: bytes are copied to a mapping, the arena, which is replaced
/// when it is full.
class SpliceWriter {
 public:
  SpliceWriter() = default;
  SpliceWriter(const SpliceWriter&) = delete;
  SpliceWriter& operator=(const SpliceWriter&) = delete;
  ~SpliceWriter() { unmap_arena(); }

  /// Returns how many bytes from the front went into the pipe. Once any call has failed, that is
  /// always 0, and the caller goes on with write(2), which waits or reports the error.
  std::size_t write(int pipe, std::string_view bytes);

 private:
  bool map_arena();
  void unmap_arena();

  void* mapping_ = nullptr;
  char* next_ = nullptr;
  std::size_t room_ = 0;
  bool usable_ = true;
};

}  // namespace aliquot
