// Sheets as spreadsheets and forms save them, marked from end to end.

#include <string>

#include <boost/algorithm/string/replace.hpp>
#include <boost/test/unit_test.hpp>

#include "aliquot/shoeduel/command.hpp"
#include "support.hpp"

namespace aliquot::testing {
BOOST_AUTO_TEST_SUITE(sheet_test)

const std::string header = "name,first,op,second,guess\n";

Outcome mark(const std::string& sheet, const Words& options = {}, const char* game = "arith") {
  Words words{game, "--batch"};
  words.insert(words.end(), options.begin(), options.end());
  return run_tool(shoeduel::command, words, string_source(sheet));
}

/// `marks` is the output on one line, as in `A Right! B invalid`. `note` is part of what standard
/// error says; if it is empty, so must that be.
void check(const Outcome& outcome, const std::string& marks, const std::string& note = "") {
  BOOST_TEST(boost::replace_all_copy(boost::replace_all_copy(outcome.out, "\t", " "), "\n", " ") ==
             (marks.empty() ? "" : marks + ' '));
  BOOST_TEST((note.empty() ? outcome.err.empty() : outcome.err.find(note) != std::string::npos),
             "wanted \"" << note << "\" in: " << outcome.err);
}

BOOST_AUTO_TEST_CASE(line_breaks_in_a_cell_make_no_pupils) {
  check(mark("name,first,op,second,guess,working\nA,8,+,5,13,\"try\nX,8,+,5,12\n\"\nB,9,-,4,6,"),
        "A Right! B Wrong!");
  check(mark("name,\"Work\n(optional)\",first,op,second,guess\nA,,6,*,7,\"42\n\""), "A Right!");
}

BOOST_AUTO_TEST_CASE(an_open_quote_costs_its_own_row) {
  check(mark(header + "A,1,+,2,\"3\nB,1,+,2,3\n\"C, D\",1,+,2,4"), "invalid B Right! C, D Wrong!",
        ":2: A double quote is not closed");
}

BOOST_AUTO_TEST_CASE(a_header_settles_the_separator) {
  check(mark("name,first,op,second,guess,mark (1=right),remarks; notes\nA,6,*,7,42,,\n"
             "B,6,*,7,41,a;b"),
        "A Right! B Wrong!");
  check(mark("name\tfirst\top\tsecond\tguess\ta;b\nA\t1,5\t*\t2\t3\tx;y"), "A Right!");
}

BOOST_AUTO_TEST_CASE(a_header_may_start_with_a_column_of_row_numbers) {
  check(mark("#\tfirst\top\tsecond\tguess\n1\t6\t*\t7\t42\n2\t6\t*\t7\t41"), "Right! Wrong!");
  check(mark("# , number , guess\n1 , 6 , 3", {}, "factor"), "Yes, 3 is indeed a factor of 6.");
  check(mark("#\tfirst\top\tsecond\tguess\n6\t*\t7\t42"), "Right!");
}

BOOST_AUTO_TEST_CASE(a_later_header_starts_a_new_table) {
  const std::string first = header + "A,1,+,2,3\n";
  const std::string second = "name,guess,first,op,second\nB,3,1,+,2";
  check(mark(first + second), "A Right! B Right!");
  check(mark(first + "name;guess;first;op;second\nB;3,5;1,5;+;2"), "A Right! B Right!");
  for (const char* between : {"\nTable 2\n", ",,,,\nTable 2,,,,\n", "Class 4\nTable 2\n\n"}) {
    check(mark(first + between += second), "A Right! B Right!", "title \"Table 2");
  }
  check(mark(first + "Absent,,,,\n\n" + second), "A Right! Absent invalid B Right!", "is empty");
  check(mark(first + "\nAbsent,,,,\nB,1,+,2,3"), "A Right! Absent invalid B Right!", "is empty");
}

BOOST_AUTO_TEST_CASE(a_summary_row_is_skipped_with_a_note) {
  for (const char* row : {"Total,3,,4,8", "AVERAGE:,1,+,2,3", ",Total,,4,8"}) {
    const Outcome outcome = mark(header + "A,1,+,2,3\n" + row);
    check(outcome, "A Right!", ":3: skipped the summary row");
    BOOST_TEST(outcome.status == 0);
  }
  check(mark("set,name,first,op,second,guess\nAverage,A,1,+,2,3"), "A Right!");
}

BOOST_AUTO_TEST_CASE(a_header_in_other_words_gets_its_columns_explained) {
  check(mark("pupil,a,b,answer\nA,1,2,3", {}, "sum"), "A Right!",
        R"("pupil" for name, "a" for first, "b" for second, "answer" for guess)");
}

BOOST_AUTO_TEST_CASE(a_title_may_hold_a_problem_or_the_name_of_a_field) {
  for (const char* title :
       {"Weeks 3 - 4", "Class 4,Weeks 3 - 4", "Sets 1 - 3,Weeks 3 - 4", "First quiz", "Guess,,"}) {
    check(mark(std::string(title) + "\nA,1,2,3", {}, "sum"), "A Right!", ":1: skipped the title");
  }
  check(mark("Sets 1 - 3,Weeks 3 - 4\nRoom 3\nA,1,2,3", {}, "sum"), "A Right!", "title");
}

BOOST_AUTO_TEST_CASE(a_row_that_names_one_field_twice_is_no_header) {
  check(mark("name,number,guess,remark\nGuess,6,3,guess", {}, "factor"),
        "Guess Yes, 3 is indeed a factor of 6.");
}

BOOST_AUTO_TEST_CASE(a_cell_has_more_spellings_than_an_answer) {
  for (const char* row :
       {"3,'-,8,'-5", "3,\u2013,8,\u20135", "3,\uFF0D,8,\uFF0D5", "7,*,3/2,10 1/2",
        "-7,*,3/2,-10 1/2", "250,*,50,12 500", "250,*,50,12\u202F500.0", "3 \u2013 8 = \u20135",
        "\"1 1/2 + 1 = 2.5\""}) {
    check(mark(row), "Right!");
  }
}

BOOST_AUTO_TEST_CASE(another_kind_of_quantity_is_rejected_as_what_it_is) {
  for (const auto& [cell, cause] : Table<const char*, const char*>{
           {"2-Jan", "a date"},
           {"Jan-02", "a date"},
           {"1/2/2026", "a date"},
           {"02.01.2026", "a date"},
           {"2026-01-02 00:00:00", "a date"},
           {"50%", "percentage"},
           {"$0.50", "currency"},
           {"0.50 \u20AC", "currency"},
           {"5 marks", "not a number"},
           {"1 3/2", "not a number"},
           {"12 50", "not a number"},
       }) {
    check(mark(header + "A,1,/,2," + cell), "A invalid", cause);
  }
}

BOOST_AUTO_TEST_CASE(the_decimal_sign_is_never_guessed) {
  const std::string sheet = "A;1.000;+;500;1.500\nB;1,125;+;1;2,125\nC;0,5;*;4;2";
  check(mark(sheet), "A invalid B invalid C Right!", "--decimal");
  check(mark(sheet, {"--decimal", "comma"}), "A Right! B Right! C Right!");
  check(mark(sheet, {"--decimal", "point"}), "A Wrong! B Wrong! C invalid", "only group");
  check(mark("1.000;+;2;3\n1.000;+;2;4"), "Right! Wrong!");
  check(mark("1.000,+,500,1.500"), "Wrong!");
  check(mark("1.000;8", {}, "factor"), "invalid", "--decimal");
  check(mark(R"("1,234.5",+,1,"1,235.5")"), "invalid", "--decimal");
  check(mark("\"1,234.5\",+,1,1235.5", {"--decimal", "point"}), "Right!");
  check(mark("1.5 + 1 = 2.5", {"--decimal", "comma"}), "invalid", "only group");
}

BOOST_AUTO_TEST_CASE(any_column_may_name_the_pupil) {
  const std::string sheet = "name,Full Name,first,op,second,guess\nx,A,6,*,7,42";
  check(mark(sheet, {"--name", "full_name"}), "A Right!");
  check(mark(sheet, {"--name", "pupil"}), "", "no column \"pupil\"");
  check(mark("6,*,7,42", {"--name", "pupil"}), "", "needs a header");
}

BOOST_AUTO_TEST_CASE(each_cell_below_a_question_is_a_round) {
  check(mark("Timestamp,Name,6.4 + 2.8 =,What is 6.4 - 2.8?,Q3,2 / 3,2026-02-16\n"
             "9:01,A,9.2,3.6,x,0.67,1\n9:03,B,9.1,,x,dunno\n9:04,C"),
        "A Right! A Right! A Right! B Wrong! B Wrong! B invalid C Wrong! C Wrong! C Wrong!",
        ":3: guess \"dunno\"");
  check(mark("Name;1,5 + 2 =\nA;3,5"), "A Right!");
  check(mark("Name,1+2,1+2 [Score],Points - 1+2\nA,3,1.00 / 1,1"), "A Right!");
  check(mark("Name,1+2,7-3\nA,3,4"), "A Right!", "left the column \"7-3\" unmarked");
  check(mark("Name,1+2,7 less 3?\nA,3,4"), "A Right!", "left the column \"7 less 3?\" unmarked");
  check(mark("Pupil,1+2\nA,3"), "Right!", "--name");
  check(mark("Pupil,1+2,2+2\nA,3,"), "Right! Wrong!", "--name");
  check(mark("Name,1+2,3-1=\nA,3,2", {}, "sum"), "A Right! A invalid", "only \"+\"");
  check(mark("A;1+2=\nB;1+2=3"), "A invalid B Right!", "is empty");
}

BOOST_AUTO_TEST_CASE(totals_count_every_question_and_keep_names_as_text) {
  const Outcome outcome =
      mark(header + "B,1,+,2,3\n=A1,1,+,2,4\nB,1,+,2,?\n\"C, \"\"D\"\"\",1,+,2,3\n\uFF1DE,1,+,2,3",
           {"--totals"});
  BOOST_TEST(outcome.out ==
             "name,right,total\nB,1,2\n'=A1,0,1\n\"C, \"\"D\"\"\",1,1\n'\uFF1DE,1,1\n");
  BOOST_TEST(outcome.status == 2);
  BOOST_TEST(mark("A,91,7\nA,91,1\nA,91,seven", {"--totals"}, "factor").out ==
             "name,right,total\nA,1,3\n");
}

// A sheet with semicolons never takes the shortcut, so it shows what the general path would say.
BOOST_AUTO_TEST_CASE(the_shortcut_for_plain_rows_changes_no_result) {
  const Words numbers{"0", "7", "-1.5", "2.", " 7 ", "7", "1e1", "x", "", "99999999999999999999"};
  const Words operators{"+", "-", "/", "x", "%"};
  const Words others{"A", " B ", "Total", "#N/A", "", "", "\"C\"", "7"};
  Dice dice;
  for (const auto& [game, columns] : Table<const char*, Words>{
           {"arith", {"name", "first", "op", "second", "guess"}},
           {"arith", {"time", "first", "op", "second", "guess", "name", ""}},
           {"sum", {"name", "first", "second", "guess", "remark"}},
       }) {
    Words rows{join(columns, ",")};
    for (int i = 0; i < 500; ++i) {
      Words cells;
      for (const std::string& column : columns) {
        const bool is_number = column == "first" || column == "second" || column == "guess";
        const Words& choices = is_number ? numbers : others;
        cells.push_back(dice.pick(column == "op" ? operators : choices));
      }
      cells.resize(cells.size() + static_cast<std::size_t>(dice.between(0, 9) / 9), "extra");
      rows.push_back(join(cells, ","));
    }
    const std::string sheet = join(rows, "\n");
    const Outcome quick = mark(sheet, {}, game);
    BOOST_TEST(quick.out.find("Wrong!") != std::string::npos);
    BOOST_TEST(quick.out == mark(boost::replace_all_copy(sheet, ",", ";"), {}, game).out);
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace aliquot::testing
