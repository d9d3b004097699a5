#include "aliquot/io/quoting.hpp"

#include <string>

#include <boost/test/unit_test.hpp>

#include "support.hpp"

namespace aliquot::testing {
BOOST_AUTO_TEST_SUITE(quoting_test)

BOOST_AUTO_TEST_CASE(nothing_printable_can_drive_a_terminal) {
  for (const auto& [text, shown] : Table<const char*, const char*>{
           {"Zoë", "Zoë"},
           {"\x1b[2J\r\x7f", R"(\x1b[2J\x0d\x7f)"},
           {"\u009B\u2028", R"(\xc2\x9b\xe2\x80\xa8)"},
           {"\xE9", R"(\xe9)"},
           {"a\tb", R"(a\tb)"},
       }) {
    BOOST_TEST(printable(text) == shown);
  }
  BOOST_TEST(printable_keeping_tabs("a\tb\n") == "a\tb\\x0a");
}

BOOST_AUTO_TEST_CASE(a_quotation_is_cut_after_forty_whole_characters) {
  const std::string forty = join(Words(40, "é"), "");
  BOOST_TEST(quote(forty) == '"' + forty + '"');
  BOOST_TEST(quote(forty + "é") == '"' + forty + "...\"");
}

BOOST_AUTO_TEST_CASE(a_shell_word_is_quoted_only_as_far_as_it_must_be) {
  for (const auto& [text, word] : Table<const char*, const char*>{
           {"-6.4", "-6.4"},
           {"", "''"},
           {"*", "'*'"},
           {"$HOME is", "'$HOME is'"},
           {"it's", R"('it'\''s')"},
           {"it's\n\\", R"($'it\x27s\x0a\x5c')"},
       }) {
    BOOST_TEST(shell_word(text) == word);
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace aliquot::testing
