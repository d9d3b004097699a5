#include "aliquot/proctor/run/terminal.hpp"

#include <map>
#include <string>

#include <boost/test/unit_test.hpp>

#include "aliquot/proctor/files.hpp"
#include "aliquot/proctor/submission/built_program.hpp"

BOOST_AUTO_TEST_SUITE(terminal)

using namespace aliquot::proctor;

namespace {

constexpr std::chrono::minutes patience{2};

/// Types "1" and "2", and then ends the input.
Conversation two_lines_for(const Runner& runner) {
  int moves = 0;
  const Keyboard keyboard = [&](const std::string& /*printed*/) {
    return ++moves <= 2 ? Move{Move::Kind::type, std::to_string(moves)}
                        : Move{Move::Kind::end_input};
  };
  Conversation run = runner(keyboard, {patience});
  BOOST_TEST(moves == 3);
  return run;
}

Runner shell(const std::string& script) {
  return [script](const Keyboard& keyboard, const RunOptions& options) {
    return converse({{"sh", "-c", script}, "."}, keyboard, options);
  };
}

}  // namespace

BOOST_AUTO_TEST_CASE(arguments_follow_the_commands_own_words) {
  const Conversation run =
      converse({{"printf", "[%s]", "a"}, "."}, {}, {.timeout = patience, .arguments = {"b c", ""}});
  BOOST_TEST(run.output() == "[a][b c][]");
}

BOOST_AUTO_TEST_CASE(every_read_after_the_end_of_input_sees_it) {
  const Conversation run = two_lines_for(shell("wc -l; wc -l; read line || echo end"));
  BOOST_TEST(run.is_clean());
  BOOST_TEST(run.turns.size() == 4U);
  BOOST_TEST(run.turns.back().printed == "2\n0\nend\n");
}

BOOST_AUTO_TEST_CASE(each_language_sees_the_end_of_input) {
  Toolbox toolbox({});
  for (const auto& [name, text] : std::map<std::string, std::string>{
           {"a.c", R"(#include <stdio.h>
               int main() {
                 int total = 0;
                 for (int n; scanf("%d", &n) == 1;) total += n;
                 clearerr(stdin);
                 printf("%d\n", getchar() == EOF ? total : 0);
               })"},
           {"a.py",
            "import sys\nprint(sum(map(int, (sys.stdin.read() + sys.stdin.read()).split())))"},
           {"A.java", R"(class A { public static void main(String[] a) {
                 int total = 0;
                 var in = new java.util.Scanner(System.in);
                 while (in.hasNext()) total += in.nextInt();
                 System.out.println(new java.util.Scanner(System.in).hasNext() ? 0 : total);
               } })"},
           {"a.js", R"(let total = 0;
               require("readline").createInterface(process.stdin, process.stdout)
                   .on("line", (line) => total += +line)
                   .on("close", () => console.log(`${total}`)))"},
       }) {
    const ScratchFolder folder;
    const SourceFile main{name, text, language_of(name)};
    file_sink(folder.path() / name)(text);
    const BuiltProgram program(folder.path(), main, {}, toolbox.tools_for(*main.language),
                               patience);
    const std::string output = two_lines_for(program.runner()).output();
    BOOST_TEST(output == "3\n", name << " printed " << output);
  }
}

BOOST_AUTO_TEST_CASE(a_program_that_ignores_the_end_of_input_is_stopped) {
  const Conversation run = two_lines_for(shell("while :; do read line; done"));
  BOOST_TEST((run.end == Conversation::End::stopped));
}

BOOST_AUTO_TEST_SUITE_END()
