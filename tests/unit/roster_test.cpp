#include "aliquot/proctor/class/roster.hpp"

#include <boost/test/unit_test.hpp>

#include "support.hpp"

namespace aliquot::testing {
BOOST_AUTO_TEST_SUITE(roster_test)

using proctor::Platform;

/// The sheet with 9.5 of 10 for student 7 and none for student ab; or the error.
std::string filled(std::string_view sheet, Platform platform = Platform::canvas,
                   const std::optional<std::string>& heading = std::nullopt) {
  try {
    const proctor::Roster roster(sheet, "r", platform, proctor::StudentIndex(Words{"7", "ab"}),
                                 heading);
    return roster.filled(std::vector<std::optional<Number>>{Number(19, 2), {}}, Number(10));
  } catch (const Error& error) {
    return error.place() + ": " + error.what();
  }
}

BOOST_AUTO_TEST_CASE(every_other_byte_stays) {
  BOOST_TEST(filled("\xEF\xBB\xBFID, Note ,grade\r\n7,\"a,\"\"b\"\"\nc\",1\r\n\r\n8, =x ,2") ==
             "\xEF\xBB\xBFID, Note ,grade\r\n7,\"a,\"\"b\"\"\nc\",9.5\r\n\r\n8, =x ,2");
  BOOST_TEST(filled("Name,ID,Grade\r\xE9,7,\rb,ab,3\r") == "Name,ID,Grade\r\xE9,7,9.5\rb,ab,3\r");
}

BOOST_AUTO_TEST_CASE(sheets_as_spreadsheets_save_them) {
  BOOST_TEST(filled("sep=;\nCourse;CSE 110\n\nName;ID;Quiz\nA, B;7;2,5\n") ==
             "sep=;\nCourse;CSE 110\n\nName;ID;Quiz;Grade\nA, B;7;2,5;9,5\n");
  BOOST_TEST(filled("Name\tID\tQuiz\nA\t7\n") == "Name\tID\tQuiz\tGrade\nA\t7\t\t9.5\n");
  for (const std::string id : {"007", "7.0", "'7", "=\"7\"", " \"7\" "}) {
    BOOST_TEST(filled("ID,Grade\n" + id + ",\n") == "ID,Grade\n" + id + ",9.5\n");
  }
}

BOOST_AUTO_TEST_CASE(each_platform_states_its_maximum) {
  const auto maximum = [](std::string_view sheet) {
    return proctor::Roster(sheet, "r", Platform::none, proctor::StudentIndex(Words{"7"}),
                           std::nullopt)
        .maximum()
        .value_or(-1);
  };
  BOOST_TEST(maximum("Student,ID,Grade (5)\n  Points Possible,,85.00\nA,7,\n") == 85);
  BOOST_TEST(maximum("Identifier;Grade;Maximum Grade\n7;;12,50\n") == 12.5);
  BOOST_TEST(maximum("Username,Grade [Total Pts: 40 Score] |5\n7,\n") == 40);
  BOOST_TEST(maximum("ID,Grade\n7,3\n") == -1);
}

BOOST_AUTO_TEST_CASE(the_column_of_ids) {
  BOOST_TEST(filled("Quiz,ID\n7,8\nab,7\n") == "Quiz,ID,Grade\n7,8,\nab,7,9.5\n");
  BOOST_TEST(filled("Title,\nName,Login\nA,7\nB,AB\n", Platform::none) ==
             "Title,\nName,Login,Grade\nA,7,9.5\nB,AB,\n");
  BOOST_TEST(filled("Name;Kennung\nA;Teilnehmer/in 7\n", Platform::moodle) ==
             "Name;Kennung;Grade\nA;Teilnehmer/in 7;9.5\n");
}

BOOST_AUTO_TEST_CASE(the_column_of_marks) {
  BOOST_TEST(filled("ID,HW 1 (5),HW 10 (6)\n7,,\n", Platform::canvas, "hw 1") ==
             "ID,HW 1 (5),HW 10 (6)\n7,9.5,\n");
  BOOST_TEST(filled("Student,ID\n  Points Possible,\nA,7\n", Platform::canvas, "=x,y") ==
             "Student,ID,\"'=x,y\"\n  Points Possible,,10\nA,7,9.5\n");
}

BOOST_AUTO_TEST_CASE(what_cannot_be_read_is_named) {
  BOOST_TEST(filled("ID,x\n7,\"a\n8,b\n") == "r:2: a double quote is not closed");
  BOOST_TEST(filled("A,7\nB,8\n") ==
             "r:1: a student stands before any header; add a row of headings");
  BOOST_TEST(filled("ID\n9\n") == "r: no column holds the ID of any student in the download");
  BOOST_TEST(filled("ID,Grade,Grade\n7,,\n").starts_with("r:1: several columns"));
  BOOST_TEST(filled("ID\n7\n", Platform::canvas, "ID").ends_with("holds the students' IDs"));
  BOOST_TEST(filled({"PK\3\4\0", 5}) == "r: this is not text; save the roster as CSV");
}

BOOST_AUTO_TEST_CASE(any_bytes_survive_splitting_and_joining) {
  Dice dice;
  for (int round = 0; round < 2000; ++round) {
    std::string bytes;
    for (auto length = dice.between(0, 12); length > 0; --length) {
      bytes += dice.pick(std::string_view(",;\"\r\n a"));
    }
    BOOST_TEST(proctor::join_sheet(proctor::split_sheet(bytes, ',')) == bytes);
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace aliquot::testing
