#pragma once

#include <cstddef>
#include <string_view>

namespace aliquot {

/// Feeds a pipe by handing it pages of memory, with Linux's vmsplice(2). write(2) copies while it
/// holds the pipe's lock, so writer and reader take turns; this way they work side by side.
///
/// A pipe, and any pipe that its reader splices on to, may keep such a page for any length of
/// time. So no byte is ever written twice: a full arena is unmapped, and a new one takes its place.
class SpliceWriter {
 public:
  SpliceWriter() = default;
  SpliceWriter(const SpliceWriter&) = delete;
  SpliceWriter& operator=(const SpliceWriter&) = delete;
  ~SpliceWriter() { release(); }

  /// Returns how many bytes from the front went into the pipe. After the first hitch of any kind
  /// that is always 0, which leaves the waiting and the reporting to write(2).
  std::size_t give(int pipe, std::string_view bytes);

 private:
  bool renew();
  void release();

  void* mapping_ = nullptr;
  char* next_ = nullptr;
  std::size_t room_ = 0;
  bool usable_ = true;
};

}  // namespace aliquot
