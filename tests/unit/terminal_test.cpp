#include "aliquot/proctor/run/terminal.hpp"

#include <string>
#include <vector>

#include <boost/test/unit_test.hpp>

BOOST_AUTO_TEST_SUITE(terminal)

using namespace aliquot::proctor;

namespace {

constexpr std::chrono::minutes patience{2};

/// Types "1" and "2", and then ends the input.
Conversation two_lines_for(std::vector<std::string> words) {
  int moves = 0;
  const Keyboard keyboard = [&](const std::string& /*printed*/) {
    return ++moves <= 2 ? Move{Move::Kind::type, std::to_string(moves)}
                        : Move{Move::Kind::end_input};
  };
  Conversation run = converse({std::move(words), "."}, keyboard, {patience});
  BOOST_TEST(moves == 3);
  return run;
}

}  // namespace

BOOST_AUTO_TEST_CASE(arguments_follow_the_commands_own_words) {
  const Conversation run =
      converse({{"printf", "[%s]", "a"}, "."}, {}, {.timeout = patience, .arguments = {"b c", ""}});
  BOOST_TEST(run.output() == "[a][b c][]");
}

BOOST_AUTO_TEST_CASE(every_read_after_the_end_of_input_sees_it) {
  const Conversation run = two_lines_for({"sh", "-c", "wc -l; wc -l; read line || echo end"});
  BOOST_TEST(run.is_clean());
  BOOST_TEST(run.turns.size() == 4U);
  BOOST_TEST(run.turns.back().printed == "2\n0\nend\n");
}

BOOST_AUTO_TEST_CASE(a_line_editor_sees_the_end_of_input) {
  const Conversation run = two_lines_for({"node", "-e", R"(
      let total = 0;
      require("readline").createInterface(process.stdin, process.stdout)
          .on("line", (line) => total += +line).on("close", () => console.log("sum " + total)))"});
  BOOST_TEST(run.is_clean());
  BOOST_TEST(run.output() == "sum 3\n");
}

BOOST_AUTO_TEST_CASE(a_program_that_ignores_the_end_of_input_is_stopped) {
  const Conversation run = two_lines_for({"sh", "-c", "while :; do read line; done"});
  BOOST_TEST((run.end == Conversation::End::stopped));
}

BOOST_AUTO_TEST_SUITE_END()
