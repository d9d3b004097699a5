#include "aliquot/proctor/assignment/dialogue.hpp"

#include <boost/test/unit_test.hpp>

#include "student.hpp"
#include "support.hpp"

namespace aliquot::testing {
BOOST_AUTO_TEST_SUITE(dialogue_test)

using proctor::Alternatives;
using proctor::Example;
using proctor::Piece;

std::string refusal_of(const std::string& text) {
  try {
    dialogue(text);
  } catch (const Error& error) {
    return error.place() + ": " + error.what();
  }
  return "accepted";
}

BOOST_AUTO_TEST_CASE(marks_divide_a_dialogue_into_steps) {
  const Example example =
      dialogue("Year? <<1900>>\nIt had [[28|twenty-eight]] days.\nMore? <<n|N>>");
  const std::vector<proctor::Step> expected{
      {{{{"Year? "}}}, {"1900"}},
      {{{{"It had "}}, {{"28", "twenty-eight"}, true}, {{" days.\nMore? "}}}, {"n", "N"}},
      {}};
  BOOST_TEST((example.steps == expected));
}

BOOST_AUTO_TEST_CASE(a_file_may_be_saved_in_any_usual_way) {
  const Example clean = dialogue("Year? <<1900>>\n[[28]] days\n");
  for (const std::string text :
       {"Year? <<1900>>\r\n[[28]] days\r\n", "\uFEFFYear? <<1900>>\n[[28]] days\n",
        "Year? <<1900>>\n[[28]] days", "Year? <<1900>>  \n[[28]] days\n"}) {
    BOOST_TEST((dialogue(text) == clean), text);
  }
}

BOOST_AUTO_TEST_CASE(a_backslash_makes_a_mark_literal_and_is_otherwise_itself) {
  const Example example = dialogue(R"(C:\temp \<<a\>> \[[b]] | <<x\|y\>>>)");
  BOOST_TEST(example.steps.front().text() == R"(C:\temp <<a>> [[b]] | )");
  BOOST_TEST(example.steps.front().answer == Alternatives{"x|y>"});
}

BOOST_AUTO_TEST_CASE(a_fault_is_refused_with_its_line) {
  for (const auto& [text, start] : Table<std::string, std::string>{
           {"Hello\nYear? <<1900", "file:2: << is not closed"},
           {"Year? <<1900>>\n[[28 days\n]]", "file:2: [[ is not closed"},
           {"Year? <<1900>>\n[[28 [[days]]", "file:2: [[ is not closed"},
           {"Year? <<1900>> had [[28]]", "file:1: \"had [[28]]\" follows an answer"},
           {"Year? <<1900>>\n[[]]", "file:2: a result must start"},
           {"Year? <<19\x1b>>", "file:1: an answer holds a control character"},
           {"<<" + std::string(1001, '9') + ">>", "file:1: an answer is past the limit"},
           {"Year? 1900\n", "file: this dialogue marks no answer"},
           {"<<1>>^D\n<<2>>", "file:2: an answer follows ^D"},
           {"<<1>>" + std::string(300'000, '\n'), "file:262140: the dialogue is past the limit"},
       }) {
    BOOST_TEST(refusal_of(text).substr(0, start.size()) == start);
  }
}

BOOST_AUTO_TEST_CASE(any_text_survives_being_written_and_read) {
  Dice dice;
  const auto text = [&] {
    std::string drawn = "a";
    for (auto length = dice.between(0, 5); length > 0; --length) {
      drawn.insert(dice.between(0, 1) == 0 ? 0 : drawn.size(), 1,
                   dice.pick(std::string_view("<>[]|\\ b")));
    }
    return drawn;
  };
  for (int trial = 0; trial < 2000; ++trial) {
    const std::vector<proctor::Step> steps{
        {{{{text()}}}, {text(), text()}, trial % 2 == 0},
        {{{{text()}}, {{text(), text()}, true}, {{text() + '\n'}}}}};
    const Example example{steps};
    const std::string written = write_dialogue(example);
    BOOST_TEST_REQUIRE((dialogue(written) == example), written);
  }
}

BOOST_AUTO_TEST_CASE(arguments_are_read_as_a_shell_reads_them_but_not_expanded) {
  const auto read = [](const std::string& text) {
    LineReader file(string_source(text), "file");
    try {
      return join(proctor::read_arguments(file), "/");
    } catch (const Error& error) {
      return error.place() + ": " + error.what();
    }
  };
  for (const auto& [text, words] : Table<std::string, std::string>{
           {"-n  3\n", "-n/3"},
           {R"('a b' "c \"d\" \e" f\ g)", R"(a b/c "d" \e/f g)"},
           {R"(x'y'"z" '' $HOME *)", "xyz//$HOME/*"},
           {"\uFEFF\r\n7\r\n\r\n", "7"},
           {"\nit's", "file:2: a quote is not closed"},
           {"a\nb", "file:2: the arguments must be on one line"},
       }) {
    BOOST_TEST(read(text) == words);
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace aliquot::testing
