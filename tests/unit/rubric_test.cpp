#include "aliquot/proctor/assignment/rubric.hpp"

#include <boost/test/unit_test.hpp>

#include "support.hpp"

namespace aliquot::testing {
BOOST_AUTO_TEST_SUITE(rubric_test)

/// As in "verdict=7.5 again=2", or else the place of the error.
std::string read(const std::string& text) {
  LineReader file(string_source(text), "file");
  Words rules;
  try {
    for (const proctor::RubricLine& line : proctor::read_rubric(file)) {
      rules.push_back(line.rule.id + '=' + line.rule.points.to_string() +
                      (line.rule.is_exact ? " exact" : "") +
                      (line.rule.is_hidden ? " hidden" : ""));
    }
  } catch (const Error& error) {
    return error.place();
  }
  return join(rules, " ");
}

BOOST_AUTO_TEST_CASE(a_rubric_may_be_typed_or_saved_from_a_spreadsheet) {
  for (const std::string text : {
           "verdict 7.5\nagain 2\n",
           "# ours\n\nverdict\t7.5  # the main thing\nagain 2",
           "\"verdict \",\"7.5\"\n\"again\",\" 2\"\n",
           "rule,points\r\nverdict , 7.5\r\nagain, 2\r\n",
           "\uFEFF\"Rule\";\"Points\"\n\"verdict\";\"7,5\"\nagain;2;;\n;;\n",
       }) {
    BOOST_TEST(read(text) == "verdict=7.5 again=2", text);
  }
}

BOOST_AUTO_TEST_CASE(only_the_first_line_can_be_a_header) {
  BOOST_TEST(read("verdict 7\nrule,points\n") == "file:2");
  BOOST_TEST(read("verdict seven\nagain 2\n") == "file:1");
  BOOST_TEST(read("rule,points\n") == "file");
}

BOOST_AUTO_TEST_CASE(words_may_follow_the_points) {
  BOOST_TEST(read("a 1 exact\nb 2,5 Hidden exact # hidden\n") == "a=1 exact b=2.5 exact hidden");
  BOOST_TEST(read("rule;points;words\n\"a\";\"7,5\";\"hidden\"\n") == "a=7.5 hidden");
  BOOST_TEST(read("a 1\nb 2 secret\n") == "file:2");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace aliquot::testing
