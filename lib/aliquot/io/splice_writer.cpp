#include "aliquot/io/splice_writer.hpp"

#ifdef __linux__

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/uio.h>
#include <unistd.h>

#include <memory>
#include <utility>

namespace aliquot {
namespace {

/// One huge page. With ordinary pages, the faults make this half as fast as write(2).
constexpr std::size_t arena_size = std::size_t{2} * 1024 * 1024;
constexpr std::size_t mapping_size = 2 * arena_size;  // with room to align the arena

/// Touches the arena's start, and sees whether that brought in its end too.
bool gets_huge_page(char* arena) {
  const auto page = static_cast<std::size_t>(::sysconf(_SC_PAGESIZE));
  unsigned char resident = 0;
  if (::madvise(arena, arena_size, MADV_HUGEPAGE) != 0) {
    return false;
  }
  *arena = '\0';
  return ::mincore(arena + arena_size - page, page, &resident) == 0 && (resident & 1U) != 0;
}

}  // namespace

std::size_t SpliceWriter::write(int pipe, std::string_view bytes) {
  usable_ = usable_ && (room_ > 0 || map_arena());
  if (!usable_) {
    return 0;
  }
  const iovec piece{next_, bytes.copy(next_, room_)};
  next_ += piece.iov_len;
  room_ -= piece.iov_len;
  const ssize_t count = ::vmsplice(pipe, &piece, 1, 0);
  usable_ = count > 0;
  return usable_ ? static_cast<std::size_t>(count) : 0;
}

bool SpliceWriter::map_arena() {
  unmap_arena();
  void* start =
      ::mmap(nullptr, mapping_size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (start == MAP_FAILED) {
    return false;
  }
  mapping_ = start;
  std::size_t size = mapping_size;
  next_ = static_cast<char*>(std::align(arena_size, arena_size, start, size));
  room_ = arena_size;
  return gets_huge_page(next_);
}

void SpliceWriter::unmap_arena() {
  if (mapping_ != nullptr) {
    ::munmap(std::exchange(mapping_, nullptr), mapping_size);
  }
}

}  // namespace aliquot

#else

std::size_t aliquot::SpliceWriter::write(int /*pipe*/, std::string_view /*bytes*/) { return 0; }
void aliquot::SpliceWriter::unmap_arena() {}

#endif
