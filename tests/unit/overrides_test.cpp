#include "aliquot/proctor/class/overrides.hpp"

#include <boost/test/unit_test.hpp>

#include "aliquot/proctor/class/students.hpp"
#include "aliquot/proctor/judge/points.hpp"
#include "support.hpp"

namespace aliquot::testing {
BOOST_AUTO_TEST_SUITE(overrides_test)

using proctor::Verdict;

/// The score of student 007, who failed `up` (10) and has `coin` (5) under review; or the error.
std::string after(const std::string& rows, std::string_view header = proctor::overrides_header) {
  const proctor::Assignment assignment{"hw", {{"up", Number(10), ""}, {"coin", Number(5), ""}}};
  proctor::Grade grade =
      award_points(assignment, {{{Verdict::fail, "no"}, {Verdict::review, "odd"}}}, {});
  const std::vector<proctor::Student> students{{"007", ""}, {"b", ""}};
  LineReader file(string_source(std::string(header) + rows), "o");
  try {
    apply_overrides(read_overrides(file, assignment, proctor::IdIndex(students)), 0, grade);
  } catch (const Error& error) {
    return error.place() + ": " + error.what();
  }
  return grade.score().to_string() + (grade.needs_review() ? " review" : "") +
         (grade.remarks.empty() ? "" : " | " + join(grade.remarks, " | "));
}

BOOST_AUTO_TEST_CASE(a_rule_the_whole_or_a_comment) {
  BOOST_TEST(after("b,up,10,\n") == "5 review");
  BOOST_TEST(after("7,UP,2.5,near\n") == "7.5 review | Marked by hand: up, 2.5/10. near");
  BOOST_TEST(after("007,,12 / 15\n") == "12 | Marked by hand: the whole, 12/15.");
  BOOST_TEST(after("007,coin,0\n") == "0 | Marked by hand: coin, 0/5.");
  BOOST_TEST(after("007,,12,late\n") == "12 | Marked by hand: the whole, 12/15. late");
  BOOST_TEST(after("007,coin,,\"seen,\nfine\"\n") == "5 | Comment on coin: seen, fine");
}

BOOST_AUTO_TEST_CASE(as_a_spreadsheet_saves_it) {
  BOOST_TEST(after(";;;\r\n7;up;2,5;a, b\r\n", "\xEF\xBB\xBFSubmission;Rule;Score;Comment\r\n") ==
             "7.5 review | Marked by hand: up, 2.5/10. a, b");
  BOOST_TEST(after("", "") == "5 review");
}

BOOST_AUTO_TEST_CASE(a_bad_row_is_named) {
  BOOST_TEST(after("c,up,1\n") ==
             "o:2: The ID \"c\" fits no student of the download or roster, or several.");
  BOOST_TEST(after("b,,1/2\n") == "o:2: score \"1/2\": This score is out of 15.");
  BOOST_TEST(after("b,up,2,5\n").starts_with("o:2: The comment is just a number"));
  BOOST_TEST(after("b,down,1\n").starts_with("o:2: hw has no rule \"down\""));
  BOOST_TEST(after("b,up,11\n").starts_with("o:2: score \"11\": This score is a decimal from 0"));
  BOOST_TEST(after("b,up,-1\n").starts_with("o:2: score \"-1\""));
  BOOST_TEST(after("b,up,2,5,near\n").starts_with("o:2: A row has four cells"));
  BOOST_TEST(after("b,up,1\nb,up,2\n") == "o:3: An earlier row already gives this score.");
  BOOST_TEST(after("b,up,1\n", "").starts_with("o:1: The first row must be"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace aliquot::testing
