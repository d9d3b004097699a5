#include "aliquot/io/stream.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <memory>
#include <system_error>
#include <utility>

#include "aliquot/io/trouble.hpp"

namespace aliquot {
namespace {

constexpr std::size_t default_pipe_size = std::size_t{64} * 1024;
constexpr int large_pipe_size = 1024 * 1024;

/// Whether a failed call is worth repeating. It waits first if the descriptor is non-blocking,
/// which a parent process may have made it.
bool can_retry(int descriptor, short event) {
  if (errno == EAGAIN) {
    pollfd waited{descriptor, event, 0};
    return ::poll(&waited, 1, -1) >= 0 || errno == EINTR;
  }
  return errno == EINTR;
}

std::size_t read_some(int descriptor, std::span<char> bytes) {
  while (true) {
    const ssize_t count = ::read(descriptor, bytes.data(), bytes.size());
    if (count >= 0) {
      return static_cast<std::size_t>(count);
    }
    if (!can_retry(descriptor, POLLIN)) {
      throw std::system_error(errno, std::generic_category());
    }
  }
}

class OpenFile {
 public:
  explicit OpenFile(const std::string& path)
      : descriptor_(::open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
    if (descriptor_ < 0) {
      throw std::system_error(errno, std::generic_category());
    }
  }
  OpenFile(const OpenFile&) = delete;
  OpenFile& operator=(const OpenFile&) = delete;
  ~OpenFile() { ::close(descriptor_); }

  [[nodiscard]] int descriptor() const { return descriptor_; }

 private:
  int descriptor_;
};

class DescriptorSink {
 public:
  explicit DescriptorSink(int descriptor) : descriptor_(descriptor) {}

  void operator()(std::string_view bytes) {
    if (total_ <= default_pipe_size && (total_ += bytes.size()) > default_pipe_size) {
      enlarge_pipe();
    }
    while (!bytes.empty()) {
      const ssize_t count = ::write(descriptor_, bytes.data(), std::min(bytes.size(), piece_));
      if (count >= 0) {
        bytes.remove_prefix(static_cast<std::size_t>(count));
      } else if (!can_retry(descriptor_, POLLOUT)) {
        throw Trouble("write error: " + std::generic_category().message(errno));
      }
    }
  }

 private:
  // A refusal (not a pipe, or over the user's quota) costs only speed.
  void enlarge_pipe() {
#ifdef F_SETPIPE_SZ
    if (::fcntl(descriptor_, F_SETPIPE_SZ, large_pipe_size) > 0) {
      piece_ = 8192;
    }
#endif
  }

  int descriptor_;
  std::size_t total_ = 0;
  std::size_t piece_ = large_pipe_size;
};

}  // namespace

Source descriptor_source(int descriptor) {
  return [descriptor](std::span<char> bytes) { return read_some(descriptor, bytes); };
}

Source file_source(const std::string& path) {
  return [file = std::make_shared<const OpenFile>(path)](std::span<char> bytes) {
    return read_some(file->descriptor(), bytes);
  };
}

Source string_source(std::string bytes) {
  return [bytes = std::move(bytes), at = std::size_t{0}](std::span<char> room) mutable {
    const std::size_t count = bytes.copy(room.data(), room.size(), at);
    at += count;
    return count;
  };
}

Sink descriptor_sink(int descriptor) { return DescriptorSink(descriptor); }

Sink string_sink(std::string& bytes) {
  return [&bytes](std::string_view more) { bytes += more; };
}

}  // namespace aliquot
