#include "aliquot/io/bytes.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cstddef>
#include <deque>
#include <functional>
#include <future>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include <boost/test/unit_test.hpp>

#include "aliquot/io/splice_writer.hpp"
#include "support.hpp"

namespace aliquot::testing {
BOOST_AUTO_TEST_SUITE(bytes_test)

constexpr std::size_t mebibyte = 1'048'576;

class Pipe {
 public:
  explicit Pipe(int flags = 0) { BOOST_REQUIRE(::pipe2(ends_.data(), flags) == 0); }
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;
  ~Pipe() {
    close_inlet();
    ::close(outlet());
  }

  [[nodiscard]] int outlet() const { return ends_[0]; }
  [[nodiscard]] int inlet() const { return ends_[1]; }
  void close_inlet() { ::close(std::exchange(ends_[1], -1)); }

  [[nodiscard]] std::string read_to_end() const {
    const Source source = descriptor_source(outlet());
    std::string bytes;
    std::array<char, 5000> room{};
    while (const std::size_t count = source(room)) {
      bytes.append(room.data(), count);
    }
    return bytes;
  }

 private:
  std::array<int, 2> ends_{};
};

/// Text in which no page repeats, so one that is overwritten or misplaced shows.
std::string counting(std::size_t size) {
  std::string text;
  while (text.size() < size) {
    text.append(std::to_string(text.size())).append(50, ' ');
  }
  return text;
}

/// Writes from another thread, through one buffer that is reused as a Writer's is.
std::future<void> start_writing(Pipe& pipe, std::string_view text) {
  return std::async(std::launch::async, [&pipe, text] {
    // Closed even after a failure, or the reader would wait for ever.
    const std::shared_ptr<Pipe> closer(&pipe, std::mem_fn(&Pipe::close_inlet));
    const Sink sink = descriptor_sink(pipe.inlet());
    constexpr std::size_t piece = 50'001;
    std::string buffer;
    for (std::size_t at = 0; at < text.size(); at += piece) {
      buffer = text.substr(at, piece);
      sink(buffer);
    }
  });
}

/// Moves half a mebibyte of pages without copying them. False at the end of `from`.
bool splice_on(const Pipe& from, const Pipe& to) {
  BOOST_REQUIRE(::fcntl(to.inlet(), F_SETPIPE_SZ, static_cast<int>(mebibyte)) > 0);
  for (std::size_t left = mebibyte / 2; left > 0;) {
    const ssize_t moved = ::splice(from.outlet(), nullptr, to.inlet(), nullptr, left, 0);
    if (moved <= 0) {
      return false;
    }
    left -= static_cast<std::size_t>(moved);
  }
  return true;
}

BOOST_AUTO_TEST_CASE(bulk_output_arrives_whole_whether_or_not_the_pipe_blocks) {
  const std::string text = counting(8 * mebibyte);
  for (const int flags : {0, O_NONBLOCK}) {
    Pipe pipe(flags);
    auto writing = start_writing(pipe, text);
    BOOST_TEST((pipe.read_to_end() == text));
    writing.get();
  }
}

// A reader such as pv moves pages on without copying them. Here they wait in other pipes
// until the writer is gone, which is several arenas later.
BOOST_AUTO_TEST_CASE(pages_that_are_spliced_on_and_read_late_are_intact) {
  const std::string text = counting(8 * mebibyte);
  Pipe pipe;
  auto writing = start_writing(pipe, text);
  std::deque<Pipe> holders;
  while (splice_on(pipe, holders.emplace_back())) {
  }
  writing.get();

  std::string arrived;
  for (Pipe& holder : holders) {
    holder.close_inlet();
    arrived += holder.read_to_end();
  }
  BOOST_TEST((arrived == text));
}

/// Without huge pages a SpliceWriter takes nothing, and its tests could not fail.
bool has_huge_pages(boost::unit_test::test_unit_id /*test*/) {
  const Pipe pipe;
  return SpliceWriter().write(pipe.inlet(), "text") > 0;
}

BOOST_AUTO_TEST_CASE(a_splice_writer_keeps_a_copy_of_what_it_is_given,
                     *boost::unit_test::precondition(has_huge_pages)) {
  Pipe pipe;
  {
    SpliceWriter writer;
    std::string buffer = "first ";
    BOOST_TEST(writer.write(pipe.inlet(), buffer) == 6U);
    buffer = "second";
    BOOST_TEST(writer.write(pipe.inlet(), buffer) == 6U);
  }
  pipe.close_inlet();
  BOOST_TEST(pipe.read_to_end() == "first second");
}

BOOST_AUTO_TEST_CASE(after_one_failure_a_splice_writer_takes_nothing,
                     *boost::unit_test::precondition(has_huge_pages)) {
  const Pipe pipe;
  SpliceWriter writer;
  BOOST_TEST(writer.write(-1, "text") == 0U);
  BOOST_TEST(writer.write(pipe.inlet(), "text") == 0U);
}

BOOST_AUTO_TEST_CASE(a_failed_write_is_an_error) {
  const Pipe pipe;
  BOOST_CHECK_THROW(descriptor_sink(pipe.outlet())("text"), Error);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace aliquot::testing
