#include "aliquot/sheet/row.hpp"

#include <string>

#include <boost/test/unit_test.hpp>

#include "aliquot/play/rejection.hpp"
#include "support.hpp"

namespace aliquot::testing {
BOOST_AUTO_TEST_SUITE(row_test)

std::string shown(const Row& row) { return join({row.cells().begin(), row.cells().end()}, "|"); }

void check_splits(Table<const char*, const char*> table) {
  Row row;
  for (const auto& [line, cells] : table) {
    row.split(line);
    BOOST_TEST(shown(row) == cells);
  }
}

BOOST_AUTO_TEST_CASE(semicolons_beat_tabs_which_beat_commas_which_beat_blanks) {
  check_splits({
      {"a b,c\td;e", "a b,c\td|e"},
      {"a b,c\td", "a b,c|d"},
      {"a b,c", "a b|c"},
      {" a  b\u00A0c ", "a|b|c"},
  });
}

BOOST_AUTO_TEST_CASE(a_tab_may_be_padding_and_a_comma_decimal) {
  check_splits({
      {"\t1,2\t", "1|2"},
      {"1,\t2", "1|2"},
      {"1,5 + 2 = 3,5", "1,5|+|2|=|3,5"},
  });
}

BOOST_AUTO_TEST_CASE(only_empty_cells_at_the_end_are_dropped) {
  check_splits({{",1,,2, ,", "|1||2"}, {"1\t\t2\t", "1||2"}, {";;;", ""}, {R"("","")", ""}});
}

BOOST_AUTO_TEST_CASE(quotes_hide_separators) {
  check_splits({
      {R"("a;b", " c=d " ,e)", "a;b|c=d|e"},
      {R"("say ""a"", b","""c""")", R"(say "a", b|"c")"},
      {R"(5" nail,2)", R"(5" nail|2)"},
  });
}

BOOST_AUTO_TEST_CASE(an_open_quote_is_rejected_and_leaves_no_cells) {
  Row row;
  row.split("1,2");
  BOOST_CHECK_THROW(row.split(R"(1,"2)"), Rejection);
  BOOST_TEST(row.cells().empty());
}

BOOST_AUTO_TEST_CASE(a_quote_inside_a_cell_need_not_close) {
  check_splits({{R"(1,he said "hi,2)", R"(1|he said "hi|2)"}});
}

BOOST_AUTO_TEST_CASE(line_breaks_stay_inside_a_cell_but_not_at_its_ends) {
  check_splits({{"\"a\nb\",\"\n 42\n\n\"", "a\nb|42"}});
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace aliquot::testing
