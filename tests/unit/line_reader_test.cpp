#include "aliquot/io/line_reader.hpp"

#include <cstddef>
#include <span>
#include <string>
#include <system_error>

#include <boost/test/unit_test.hpp>

#include "support.hpp"

namespace aliquot::testing {
BOOST_AUTO_TEST_SUITE(line_reader_test)

using namespace std::string_literals;

/// The smaller pieces cut every mark, character and CRLF.
void check_lines(const std::string& bytes, const Words& expected) {
  for (const std::size_t piece : {1U, 2U, 3U, 5U, 100'000U}) {
    BOOST_TEST_INFO_SCOPE("in pieces of " << piece);
    BOOST_TEST(read_lines(in_pieces(bytes, piece)) == expected, boost::test_tools::per_element());
  }
}

BOOST_AUTO_TEST_CASE(lines_end_in_any_way) {
  for (const char* bytes : {"a\n\nb\n", "a\r\n\r\nb\r\n", "a\r\rb\r", "a\n\rb"}) {
    check_lines(bytes, {"a", "", "b"});
  }
  check_lines("", {});
}

BOOST_AUTO_TEST_CASE(every_encoding_becomes_utf8) {
  for (const std::string& bytes : {
           "\xC3\xA9\xE2\x82\xAC\r\n2"s,
           "\xEF\xBB\xBF\xC3\xA9\xE2\x82\xAC\r\n2"s,
           "\xFF\xFE\xE9\0\xAC\x20\r\0\n\0\x32\0"s,
           "\xFE\xFF\0\xE9\x20\xAC\0\r\0\n\0\x32"s,
           "\xE9\x80\r\n2"s,
       }) {
    check_lines(bytes, {"é€", "2"});
  }
}

BOOST_AUTO_TEST_CASE(windows_1252_is_chosen_line_by_line) {
  check_lines("\xE9\n\xC3\xA9\n\xC0\x80", {"é", "é", "À€"});
}

BOOST_AUTO_TEST_CASE(half_a_mark_is_text) {
  check_lines("\xEF\xBB", {"ï»"});
  check_lines("\xFFx", {"ÿx"});
}

BOOST_AUTO_TEST_CASE(surrogates_pair_up_or_are_replaced) {
  check_lines("\xFE\xFF\xD8\x3D\xDC\x5F", {"\U0001F45F"});
  check_lines("\xFE\xFF\xD8\x3D\0x\xDC\x5F"s, {"\uFFFDx\uFFFD"});
  check_lines("\xFE\xFF\0x\xD8\x3D"s, {"x\uFFFD"});
  check_lines("\xFE\xFF\0x\0"s, {"x\uFFFD"});
}

BOOST_AUTO_TEST_CASE(a_nul_or_a_line_past_64_kib_is_an_error) {
  const std::string longest(65'536, 'x');
  check_lines("a\nb\0c\n"s, {"a", "error at file:2"});
  check_lines(longest + "\r\n" + longest + "x\n", {longest, "error at file:2"});
  check_lines(longest.substr(1) + "\xE9", {"error at file:1"});
}

BOOST_AUTO_TEST_CASE(comments_are_skipped_but_counted) {
  LineReader reader(string_source("\n \t\n#\n # note\n#N/A\n\n"), "file");
  BOOST_TEST(reader.next_filled().value() == "#N/A");
  reader.put_back();
  BOOST_TEST(reader.next_filled().value() == "#N/A");
  BOOST_TEST(reader.place() == "file:5");
  BOOST_TEST(!reader.next_filled().has_value());
}

// A program that converses sends nothing more until it has the next prompt.
BOOST_AUTO_TEST_CASE(nothing_is_read_past_the_end_of_a_line) {
  int reads = 0;
  LineReader reader(
      [&](std::span<char> room) {
        ++reads;
        return "2\r"s.copy(room.data(), room.size());
      },
      "file");
  BOOST_TEST(reader.next().value() == "2");
  BOOST_TEST(reads == 1);
}

BOOST_AUTO_TEST_CASE(a_failed_read_concerns_that_file_alone) {
  const auto failing = [](std::span<char> /*room*/) -> std::size_t {
    throw std::system_error(std::make_error_code(std::errc::io_error));
  };
  BOOST_CHECK_THROW(LineReader(failing, "file").next(), FileError);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace aliquot::testing
