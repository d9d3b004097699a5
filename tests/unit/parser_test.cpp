#include "aliquot/cli/parser.hpp"

#include <array>
#include <string>
#include <vector>

#include <boost/test/unit_test.hpp>

#include "support.hpp"

namespace aliquot::testing {
BOOST_AUTO_TEST_SUITE(parser_test)

constexpr std::array options{
    Option{.name = "max", .help = "", .value = "N"},
    Option{.name = "also", .help = "", .value = "N", .repeats = true},
    Option{.name = "json", .help = "", .letter = 'j'},
    Option{.name = "batch", .help = "", .letter = 'b', .takes_operands = true},
};
constexpr std::array groups{OptionGroup{"All", options}};
constexpr Tool tool{"tool", "", groups, "", nullptr};

Arguments parse(const std::vector<const char*>& words) { return parse_arguments(tool, words); }

/// The command as it was understood, with its options first, or else the complaint about it.
std::string reading(const std::vector<const char*>& words) {
  try {
    return parse(words).without({});
  } catch (const UsageError& error) {
    return error.what();
  }
}

BOOST_AUTO_TEST_CASE(operands_keep_their_order_their_signs_and_their_commas) {
  const Words expected{"-6", "a,b", "", "-", "file", "-.5", "-1e3", "-j", "--"};
  const Arguments parsed =
      parse({"-6", "a,b", "", "-j", "-", "--batch=file", "-.5", "-1e3", "--", "-j", "--"});
  BOOST_TEST(parsed.operands == expected, boost::test_tools::per_element());
  BOOST_TEST(parsed.before_dashes.value_or(0) == 7);
}

BOOST_AUTO_TEST_CASE(a_value_stays_as_it_was_typed) {
  BOOST_TEST(reading({"--max", "-6", "-bj", "-j"}) == "tool --batch --json --max -6");
  BOOST_TEST(reading({"--max=1.5abc", "--max", "1.5abc"}) == "tool --max 1.5abc");
  BOOST_TEST(reading({"--max=--x"}) == "tool --max --x");
  BOOST_TEST(join(parse({"--also", "1,2", "--also=3"}).lists.at("also"), " ") == "1,2 3");
}

BOOST_AUTO_TEST_CASE(help_and_version_win_up_to_the_dashes) {
  BOOST_TEST(reading({"--nonsense", "--version", "--help"}) == "tool --version");
  BOOST_TEST(reading({"--max", "--help"}) == "tool --help");
  BOOST_TEST(reading({"-xh"}) == "tool --help");
  BOOST_TEST(reading({"--", "--help"}) == "tool -- --help");
}

BOOST_AUTO_TEST_CASE(a_mistake_is_named) {
  for (const auto& [words, complaint] : Table<std::vector<const char*>, const char*>{
           {{"--max"}, "--max needs a value; try: tool --help"},
           {{"--max", "--json"}, "--max needs a value; try: tool --help"},
           {{"--max", "--", "3"}, "--max needs a value; try: tool --help"},
           {{"--json=true"}, "--json takes no value; try: tool --help"},
           {{"--max=1", "--max=2"},
            "--max is given twice, with different values; try: tool --help"},
           {{"--mx=3", "4"}, R"(unknown option "--mx"; try: tool '--max=3' 4)"},
           {{"-6", "-json"}, R"(unknown option "-json"; try: tool -6 --json)"},
           {{"--z"}, R"(unknown option "--z"; try: tool --help)"},
           {{"--.", "3"}, R"(unknown option "--."; try: tool --help)"},
           {{"-j?"}, R"(unknown option "-j?"; try: tool --help)"},
       }) {
    BOOST_TEST(reading(words) == complaint);
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace aliquot::testing
