#include "aliquot/io/writer.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include <boost/test/unit_test.hpp>

#include "support.hpp"

namespace aliquot::testing {
BOOST_AUTO_TEST_SUITE(writer_test)

constexpr std::size_t buffer_size = 65'536;

BOOST_AUTO_TEST_CASE(short_output_waits_for_a_flush) {
  std::string sent;
  Writer out(string_sink(sent));
  out << "score" << ' ' << std::int64_t{-3};
  BOOST_TEST(sent.empty());
  out.flush();
  BOOST_TEST(sent == "score -3");
}

BOOST_AUTO_TEST_CASE(the_longest_number_is_whole_wherever_the_buffer_ends) {
  for (std::size_t room = 0; room <= 21; ++room) {
    std::vector<std::string> writes;
    Writer out([&](std::string_view bytes) { writes.emplace_back(bytes); });
    // A byte at a time, since a long text would go around the buffer.
    for (std::size_t i = 0; i < buffer_size - room; ++i) {
      out << '.';
    }
    BOOST_TEST_REQUIRE(writes.empty());
    out << std::numeric_limits<std::int64_t>::min();
    out.flush();
    BOOST_TEST(writes.front().size() <= buffer_size);
    BOOST_TEST(join(writes, "").substr(buffer_size - room) == "-9223372036854775808");
  }
}

BOOST_AUTO_TEST_CASE(pieces_of_any_size_keep_their_order) {
  constexpr std::array<std::size_t, 7> sizes{
      0, 1, buffer_size / 2 - 1, buffer_size / 2, buffer_size - 1, buffer_size, buffer_size + 1};
  Dice dice;
  std::string expected;
  const std::string sent = written([&](Writer& out) {
    for (int i = 0; i < 200; ++i) {
      const std::string piece(dice.pick(sizes), static_cast<char>(i));
      out << piece;
      expected += piece;
    }
  });
  BOOST_TEST((sent == expected));
}

BOOST_AUTO_TEST_CASE(a_failed_write_is_reported_once) {
  Writer out([](std::string_view /*bytes*/) { throw Error("the disk is full"); });
  out << "lost";
  BOOST_CHECK_THROW(out.flush(), Error);
  BOOST_CHECK_NO_THROW(out.flush());
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace aliquot::testing
