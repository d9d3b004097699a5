#include "aliquot/io/bytes.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <memory>
#include <system_error>
#include <utility>

#include "aliquot/io/descriptor.hpp"
#include "aliquot/io/error.hpp"
#include "aliquot/io/splice_writer.hpp"

namespace aliquot {
namespace {

/// Until this much is written, a pipe is left as it is: short runs gain nothing from tuning.
constexpr std::size_t bulk_output = std::size_t{1024} * 1024;

/// The most that Linux lets any user ask for.
constexpr int large_pipe_size = 1024 * 1024;

/// For write(2) into `cat`, this was the quickest of the powers of two from 4 to 256 KiB.
constexpr std::size_t pipe_piece = std::size_t{8} * 1024;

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

/// False if it is no pipe, or if the user's quota is used up, which costs only speed.
bool enlarge_if_pipe([[maybe_unused]] int descriptor) {
#ifdef F_SETPIPE_SZ
  return ::fcntl(descriptor, F_SETPIPE_SZ, large_pipe_size) > 0;
#else
  return false;
#endif
}

class DescriptorSink {
 public:
  explicit DescriptorSink(int descriptor) : descriptor_(descriptor) {}

  void operator()(std::string_view bytes) {
    if (total_ < bulk_output && (total_ += bytes.size()) >= bulk_output &&
        enlarge_if_pipe(descriptor_)) {
      splice_writer_ = std::make_shared<SpliceWriter>();
    }
    while (!bytes.empty()) {
      const std::size_t spliced = splice_writer_ ? splice_writer_->write(descriptor_, bytes) : 0;
      bytes.remove_prefix(spliced > 0 ? spliced : write_some(bytes));
    }
  }

 private:
  [[nodiscard]] std::size_t write_some(std::string_view bytes) const {
    const std::size_t size = splice_writer_ ? std::min(bytes.size(), pipe_piece) : bytes.size();
    const ssize_t count = ::write(descriptor_, bytes.data(), size);
    if (count < 0 && !can_retry(descriptor_, POLLOUT)) {
      throw Error("write error: " + std::generic_category().message(errno));
    }
    return count < 0 ? 0 : static_cast<std::size_t>(count);
  }

  int descriptor_;
  std::size_t total_ = 0;
  std::shared_ptr<SpliceWriter> splice_writer_;  ///< set once much has gone into a pipe
};

}  // namespace

Source descriptor_source(int descriptor) {
  return [descriptor](std::span<char> bytes) { return read_some(descriptor, bytes); };
}

Source file_source(const std::string& path) {
  const auto file = std::make_shared<Descriptor>(::open(path.c_str(), O_RDONLY | O_CLOEXEC),
                                                 "cannot open a file");
  return [file](std::span<char> bytes) { return read_some(file->number(), bytes); };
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
