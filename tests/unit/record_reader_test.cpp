#include "aliquot/sheet/record_reader.hpp"

#include <string>

#include <boost/test/unit_test.hpp>

#include "support.hpp"

namespace aliquot::testing {
BOOST_AUTO_TEST_SUITE(record_reader_test)

/// Each record after the number of its first line: `1:a|2:b`.
std::string records_of(const std::string& text) {
  LineReader lines(in_pieces(text, 3), "file");
  RecordReader reader(lines);
  Words records;
  while (const auto record = reader.next()) {
    records.push_back(std::to_string(reader.place().line) + ':' + std::string(*record));
  }
  return join(records, "|");
}

void check_records(Table<const char*, const char*> table) {
  for (const auto& [text, records] : table) {
    BOOST_TEST(records_of(text) == records);
  }
}

BOOST_AUTO_TEST_CASE(a_quoted_cell_may_span_lines) {
  check_records({
      {"a,\"b\r\nc\",d\r\ne", "1:a,\"b\nc\",d|3:e"},
      {"\"a\n\n# b\n\"\"c\"\"\";\"d\ne\"\nf", "1:\"a\n\n# b\n\"\"c\"\"\";\"d\ne\"|6:f"},
      {"a\t\"\n\"\nb", "1:a\t\"\n\"|3:b"},
  });
}

BOOST_AUTO_TEST_CASE(a_quote_that_never_closes_takes_no_other_line) {
  check_records({
      {"a,\"b\nc\n\nd", "1:a,\"b|2:c|4:d"},
      {"a,\"b\nc\n\"d,e\",f", R"(1:a,"b|2:c|3:"d,e",f)"},
      {"a,\"b\nc,\"d\ne\"", "1:a,\"b|2:c,\"d\ne\""},
      {"5\" nail\n6\"", "1:5\" nail|2:6\""},
      {"# a,\"b\nc\"", "2:c\""},
  });
}

BOOST_AUTO_TEST_CASE(a_quote_must_close_within_the_limit) {
  const std::string half(max_line_bytes / 2, 'x');
  BOOST_TEST(records_of("\"a\n" + half + "\nb\"\nc").ends_with("x\nb\"|4:c"));
  BOOST_TEST(records_of("\"a\n" + half + '\n' + half + "\nb\"").ends_with("x|4:b\""));
}

BOOST_AUTO_TEST_CASE(a_comment_is_skipped_unless_its_sign_fills_a_cell) {
  check_records({{"#\n# a,b\n#\ta\n# ,a\n#N/A", "3:#\ta|4:# ,a|5:#N/A"}});
}

BOOST_AUTO_TEST_CASE(a_peek_uses_nothing_up) {
  LineReader lines(in_pieces("a\n\n\"b\nc\"\nd", 1), "file");
  RecordReader reader(lines);
  reader.next();
  BOOST_TEST(reader.peek(1).value_or("") == "d");
  BOOST_TEST(!reader.peek(2));
  BOOST_TEST(reader.current() == "a");
  BOOST_TEST(reader.next().value_or("") == "\"b\nc\"");
  BOOST_TEST(reader.place().to_string() == "file:3");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace aliquot::testing
