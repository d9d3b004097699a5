#include "aliquot/proctor/submission/matching.hpp"

#include <boost/test/unit_test.hpp>

#include "support.hpp"

namespace aliquot::testing {
BOOST_AUTO_TEST_SUITE(matching_test)

/// The programs for sum, a bar, and those for arith.
std::string matched(const std::vector<proctor::Candidate>& candidates) {
  Words parts;
  for (const auto& chosen : proctor::match_programs(Words{"sum", "arith"}, candidates)) {
    Words names;
    for (const std::size_t i : chosen) {
      names.push_back(candidates[i].path);
    }
    parts.push_back(join(names, " "));
  }
  return join(parts, "|");
}

BOOST_AUTO_TEST_CASE(play_counts_for_more_than_a_name) {
  BOOST_TEST(matched({{"sum.py", {20, 40}}, {"arith.py", {36, 12}}}) == "arith.py|sum.py");
  BOOST_TEST(matched({{"Arith/main.py", {30, 30}}}) == "|Arith/main.py");
}

BOOST_AUTO_TEST_CASE(no_program_serves_two_parts) {
  BOOST_TEST(matched({{"a", {36, 20}}}) == "a|");
  BOOST_TEST(matched({{"a", {36, 20}}, {"b", {36, 20}}}) == "a b|");
  BOOST_TEST(matched({{"a", {36, 20}}, {"sum-old", {22, 20}}}) == "a|");
}

BOOST_AUTO_TEST_CASE(an_empty_part_takes_what_explains_it_best) {
  BOOST_TEST(matched({{"a", {36, 20}}, {"b", {22, 20}}}) == "a|b");
  BOOST_TEST(matched({{"a", {36, 20}}, {"util", {0, 0}}, {"z", {0, 0}, true}}) == "a|z");
  BOOST_TEST(matched({{"arith", {0, 0}, true}, {"z", {0, 0}, true}}) == "z|arith");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace aliquot::testing
