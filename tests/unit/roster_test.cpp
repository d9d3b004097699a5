#include <boost/test/unit_test.hpp>

#include "aliquot/proctor/class/gradebook.hpp"
#include "aliquot/proctor/class/students.hpp"
#include "support.hpp"

namespace aliquot::testing {
BOOST_AUTO_TEST_SUITE(roster_test)

using proctor::Layout;

/// The sheet with 9.5 of 10 for student 7 and none for student ab; or why there is no sheet.
std::string filled(std::string_view sheet, Layout layout = Layout::canvas,
                   const std::optional<std::string>& heading = std::nullopt,
                   const std::string& name = "",
                   const std::optional<Number>& out_of = std::nullopt) {
  try {
    const proctor::Download download{layout, {{"7", name}, {"ab"}}, {}};
    const proctor::Roster roster = read_roster(sheet, "r", download);
    std::map<std::size_t, Number> scores;
    for (const proctor::Student& student : list_students(download, roster)) {
      if (student.work == 0 && student.row) {
        scores[*student.row] = Number(19, 2);
      }
    }
    const proctor::Gradebook gradebook(roster, heading, Number(10), out_of);
    return gradebook.refusal().empty() ? gradebook.fill(scores).bytes : gradebook.refusal();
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
  BOOST_TEST(filled("Student,ID,Grade (5)\n  Points Possible,,85.00\nA,7,\n").ends_with("of 85"));
  BOOST_TEST(filled("Identifier;Grade;Maximum Grade\n;;\n7;;12,50\n").ends_with("--out-of 12.5"));
  BOOST_TEST(filled("Username,Grade [Total Pts: 40 Score] |5\n7,\n").ends_with("--out-of 40"));
  BOOST_TEST(filled("ID,Grade Points Grade <Numeric MaxPoints:9>\n7,\n").ends_with("--out-of 9"));
}

BOOST_AUTO_TEST_CASE(scaled_marks_are_rounded_to_hundredths) {
  for (const auto& [out_of, mark] : Table<Number, std::string>{
           {Number(100), "95"}, {Number(3, 10), "0.29"}, {Number(33, 100), "0.31"}}) {
    BOOST_TEST(filled("ID\n7\n", Layout::plain, "x", "", out_of) == "ID,x\n7," + mark + '\n');
  }
}

BOOST_AUTO_TEST_CASE(names_must_agree) {
  const auto with_name = [](const std::string& name, Layout layout) {
    return filled("Name,ID\n\"O'Á, Student\",7\nStudent B,8\n", layout, std::nullopt, name);
  };
  for (const std::string name : {"Student OA", "oastudent", "studentoa", "Student X. O’Á"}) {
    BOOST_TEST(with_name(name, Layout::d2l).ends_with("7,9.5\nStudent B,8,\n"));
  }
  BOOST_TEST(with_name("Student C", Layout::moodle) ==
             "r:2: this row is \"O'Á, Student\", but the download gives the ID 7 to \"Student C\"");
  BOOST_TEST(with_name("bstudent", Layout::canvas).starts_with("r:2: this row is"));
}

BOOST_AUTO_TEST_CASE(a_match_that_could_be_another_is_refused) {
  const std::string teams = "Identifier,Group,Grade\nParticipant 7,A+,\nParticipant 8,A-,\n";
  BOOST_TEST(filled(teams, Layout::moodle, "Grade", "A").starts_with("r:3: the download does not"));
  BOOST_TEST(filled(teams, Layout::moodle, "Grade", "B").starts_with("r:2: this row is"));
  BOOST_TEST(filled("ID\n7\n007\n") == "r:3: this row and r:2 both fit \"7\" in the download");
  BOOST_TEST(
      filled("Seat,Login\n7,8\n9,7\n").starts_with(R"(r:1: the columns "Seat" and "Login")"));
  BOOST_TEST(
      filled("Login\nstud7\n", Layout::moodle, "Login", "Student A").starts_with("r:2: this row"));
}

BOOST_AUTO_TEST_CASE(the_column_of_ids) {
  BOOST_TEST(filled("Quiz,ID\n7,8\nab,7\n") == "Quiz,ID,Grade\n7,8,\nab,7,9.5\n");
  BOOST_TEST(filled("Title,\nName,Login\nA,7\nB,AB\n", Layout::plain) ==
             "Title,\nName,Login,Grade\nA,7,9.5\nB,AB,\n");
  BOOST_TEST(filled("Kennung;Note\nTeilnehmer/in 7;\n", Layout::moodle, "Note", "Teilnehmer/in") ==
             "Kennung;Note\nTeilnehmer/in 7;9.5\n");
}

BOOST_AUTO_TEST_CASE(the_column_of_marks) {
  for (const char* sheet :
       {"Student,ID\nPoints Possible,\nA,7\n", "ID,End-of-Line Indicator\n7,#\n",
        "ID,HW [Total Pts: 10 Score]\n7,\n"}) {
    BOOST_TEST(filled(sheet).starts_with("there is no column \"Grade\"; add --column"));
  }
  BOOST_TEST(filled("ID,HW 1 (5),HW 10 (6)\n7,,\n", Layout::canvas, "hw 1") ==
             "ID,HW 1 (5),HW 10 (6)\n7,9.5,\n");
  BOOST_TEST(filled("Student,ID\n  Points Possible,\nA,7\n", Layout::canvas, "=x,y") ==
             "Student,ID,\"'=x,y\"\n  Points Possible,,10\nA,7,9.5\n");
}

BOOST_AUTO_TEST_CASE(what_cannot_be_read_is_named) {
  BOOST_TEST(filled("ID,x\n7,\"a\n8,b\n") == "r:2: A double quote is not closed.");
  BOOST_TEST(filled("A,7\nB,8\n") ==
             "r:1: a student stands before any header; add a row of headings");
  BOOST_TEST(filled("ID\n9\n").starts_with("r: no column holds the ID of any student"));
  BOOST_TEST(filled("ID,Grade,Grade\n7,,\n").starts_with("r:1: several columns"));
  BOOST_TEST(filled("ID\n7\n", Layout::canvas, "ID").ends_with("holds the students' IDs"));
  BOOST_TEST(filled({"PK\3\4\0", 5}) == "r: this is not text; save it as CSV");
}

BOOST_AUTO_TEST_CASE(any_other_cells_survive_filling) {
  const Words cells{"", " a ", "5\" nail", "\"a,\r\nb\"", R"("""")", "\xE9", "a;b"};
  const Words ends{"\n", "\r\n", "\r", "\n\n", "\n# note\n"};
  Dice dice;
  for (int round = 0; round < 300; ++round) {
    const std::string before = "A,ID,Grade,B" + dice.pick(ends) + dice.pick(cells) + ",8,1," +
                               dice.pick(cells) + dice.pick(ends) + dice.pick(cells) + ",7,";
    const std::string after = ',' + dice.pick(cells) + dice.pick(ends);
    BOOST_TEST(filled(join({before, after}, "2")) == join({before, after}, "9.5"));
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace aliquot::testing
