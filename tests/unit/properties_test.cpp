// What holds for every game and any input, tried on inputs drawn at random.

#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <boost/test/unit_test.hpp>

#include "aliquot/flarsheim/command.hpp"
#include "aliquot/rings/command.hpp"
#include "aliquot/shoeduel/command.hpp"
#include "support.hpp"

namespace aliquot::testing {
BOOST_AUTO_TEST_SUITE(properties_test)

/// A game, and what a player might type at each question of a round: mostly valid, not always.
struct Subject {
  const Tool& tool;
  Words words;
  std::vector<Words> fields;
  int turns = 1;  ///< how often a round of the whole game asks for the fields

  [[nodiscard]] Words with(Words more) const {
    more.insert(more.begin(), words.begin(), words.end());
    return more;
  }

  [[nodiscard]] Outcome play(const Words& more, const std::string& input) const {
    return run_tool(tool, with(more), string_source(input));
  }

  Words draw_round(Dice& dice) const {
    Words round;
    for (const Words& choices : fields) {
      round.push_back(dice.pick(choices));
    }
    return round;
  }

  /// The round with any separator, or as an equation if it has an operator.
  static std::string draw_row(Words round, Dice& dice) {
    if (round.size() == 4 && dice.between(0, 1) == 1) {
      round.back().insert(0, "= ");
      return join(round, " ");
    }
    return join(round, dice.pick(Words{" ", ",", ";", "\t", " , "}));
  }

  /// A few rounds, often cut short.
  Words draw_script(Dice& dice) const {
    Words script;
    for (int turn = 1; turn <= 4 * turns; ++turn) {
      const Words round = draw_round(dice);
      script.insert(script.end(), round.begin(), round.end());
      if (turn % turns == 0) {
        script.push_back(dice.pick(Words{"y", "y", "Y", "n", "sí"}));
      }
    }
    script.resize(script.size() - static_cast<std::size_t>(dice.between(0, 4)));
    return script;
  }
};

void for_each_trial(void (*check)(const Subject&, Dice&)) {
  const Words numbers{"0", "1", "2", "3", "0.5", "-1", "2/3", "1e20", "zéro"};
  const Words remainders{"0", "1", "2", "0", "1", "2.0", "4", "-1"};
  const std::vector<Subject> subjects{
      {rings::command,
       {"--seed", "7"},
       {{"-7", "0", "3", "4", "é"}, {"2", "12", "31"}, {"up", "down", "UP", "in"}}},
      {flarsheim::command, {}, {remainders, remainders, remainders}},
      {shoeduel::command, {"sum"}, {numbers, numbers, numbers}},
      {shoeduel::command, {"arith"}, {numbers, {"+", "-", "*", "/", "÷"}, numbers, numbers}},
      {shoeduel::command, {"factor"}, {{"6", "12", "17", "1e20", "0"}, {"1", "2", "-3", "é"}}, 2},
  };
  Dice dice;
  for (const Subject& subject : subjects) {
    for (int trial = 0; trial < 40; ++trial) {
      check(subject, dice);
    }
  }
}

/// The value of a member of a JSON record, less its quotes or brackets.
std::string member(const std::string& record, const std::string& key) {
  const std::size_t label = record.find('"' + key + "\":");
  if (label == std::string::npos) {
    return "";
  }
  const std::string rest = record.substr(label + key.size() + 3);
  const std::size_t start = rest.find_first_not_of("[\"");
  return rest.substr(start, rest.find_first_of(rest[0] == '[' ? "]" : ",}\"", start) - start);
}

/// The words that a text view must have for a record; none if the record is no result.
std::string expected_words(const std::string& record, bool dialogue) {
  const std::string type = member(record, "type");
  const std::string number = member(record, "number");
  if (type == "count") {
    std::string values = member(record, "values");
    std::ranges::replace(values, ',', ' ');
    return values.empty() ? number + " five golden rings!\n" : values + " \n";
  }
  if (type == "score") {
    return member(record, "shoe") + " for your shoe, " + member(record, "you") + " for you.";
  }
  if (type == "reveal" && number != "null") {
    return dialogue ? "is " + number + ".\n" : number + '\n';
  }
  for (const auto& [json, words] : Table<const char*, const char*>{
           {R"("number":null)", dialogue ? "No number" : "none"},
           {R"("side":"ok")", "here we go"},
           {R"("side":"tired")", "too tired"},
           {R"("correct":true)", "Right!"},
           {R"("correct":false)", "Wrong!"},
           {R"("verdict":"factor")", "Yes, "},
           {R"("verdict":"not-factor")", "Nope, "},
           {R"("verdict":"too-easy")", "Sorry, "},
       }) {
    if (record.find(json) != std::string::npos) {
      return words;
    }
  }
  return "";
}

/// Checks that the text tells each result in order, and returns how many there are.
std::ptrdiff_t check_results(const std::string& json, const std::string& text, bool dialogue) {
  std::ptrdiff_t results = 0;
  std::size_t at = 0;
  for (const std::string& record : read_lines(string_source(json))) {
    const std::string words = expected_words(record, dialogue);
    at = text.find(words, at);
    BOOST_TEST_REQUIRE(at != std::string::npos, record << " is not told in\n" << text);
    at += words.size();
    results += words.empty() ? 0 : 1;
  }
  return results;
}

/// What a screen shows of the interactive view, where each answer appears as it is typed.
Outcome play_on_screen(const Subject& subject, const Words& script) {
  Outcome screen;
  const auto keyboard = [&, next = script.begin()](std::span<char> room) mutable {
    const std::string typed = next == script.end() ? "" : *next++ + '\n';
    screen.out += typed;
    return typed.copy(room.data(), room.size());
  };
  run_tool(subject.tool, subject.with({"-i"}), keyboard, screen);
  return screen;
}

/// One byte for each character, between `before` and `after`. Requires ASCII and U+00C0 to U+00FF.
std::string encoded(std::string_view text, std::string_view before, std::string_view after) {
  std::string bytes;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char byte = text[at] == '\xC3' ? static_cast<char>(text[++at] | 0x40) : text[at];
    bytes.append(before).append(1, byte).append(after);
  }
  return bytes;
}

/// The same lines, as other programs save them.
Words other_savings(const Words& lines) {
  const std::string_view zero("\0", 1);
  const std::string windows = join(lines, "\r\n") + "\r\n";
  return {windows,
          join(lines, "\r"),
          "\xEF\xBB\xBF" + join(lines, "\n"),
          encoded(windows, "", ""),
          "\xFF\xFE" + encoded(windows, "", zero),
          "\xFE\xFF" + encoded(windows, zero, "")};
}

void check_any_saving(const Subject& subject, const char* flag, const Words& lines, Dice& dice) {
  BOOST_TEST_INFO_SCOPE(join(lines, "|"));
  const Outcome clean = subject.play({flag}, join(lines, "\n") + '\n');
  for (const std::string& bytes : other_savings(lines)) {
    const auto piece = static_cast<std::size_t>(dice.between(1, 9));
    BOOST_TEST((run_tool(subject.tool, subject.with({flag}), in_pieces(bytes, piece)) == clean));
  }
}

BOOST_AUTO_TEST_CASE(the_four_views_agree_on_every_script) {
  for_each_trial([](const Subject& subject, Dice& dice) {
    const Words script = subject.draw_script(dice);
    const std::string input = join(script, "\n");
    BOOST_TEST_INFO_SCOPE(join(subject.with(script), " "));
    const Outcome transcript = subject.play({"-t"}, input);
    const Outcome plain = subject.play({"-p"}, input);
    const Outcome json = subject.play({"-j"}, input);

    BOOST_TEST((play_on_screen(subject, script) == transcript));
    BOOST_TEST(plain.status == transcript.status);
    BOOST_TEST(plain.status == json.status);
    BOOST_TEST(plain.err == json.err);
    check_results(json.out, transcript.out, true);
    // Only a closing line has no record of its own.
    BOOST_TEST(std::ranges::count(plain.out, '\n') - check_results(json.out, plain.out, false) <=
               1);
  });
}

BOOST_AUTO_TEST_CASE(a_batch_agrees_with_one_call_for_each_round) {
  for_each_trial([](const Subject& subject, Dice& dice) {
    const std::string placeholder = subject.tool.name == "rings" ? "" : "invalid\n";
    std::string rows;
    Outcome calls;
    for (int row = 0; row < 6; ++row) {
      const Words round = subject.draw_round(dice);
      const Outcome call = subject.play(round, "");
      calls.out += call.status == 2 ? placeholder : call.out;
      calls.status = std::max(calls.status, call.status);
      rows += Subject::draw_row(round, dice) + '\n';
    }
    BOOST_TEST_INFO_SCOPE(rows);
    const Outcome batch = subject.play({"-b"}, rows);
    BOOST_TEST(batch.out == calls.out);
    BOOST_TEST(batch.status == calls.status);
  });
}

BOOST_AUTO_TEST_CASE(reencoding_or_rechunking_a_file_changes_nothing) {
  for_each_trial([](const Subject& subject, Dice& dice) {
    Words rows(4);
    std::ranges::generate(rows, [&] { return Subject::draw_row(subject.draw_round(dice), dice); });
    check_any_saving(subject, "-jb", rows, dice);
    check_any_saving(subject, "-t", subject.draw_script(dice), dice);
  });
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace aliquot::testing
