#include "aliquot/proctor/command.hpp"

#include <algorithm>
#include <array>
#include <filesystem>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "aliquot/cli/nearest.hpp"
#include "aliquot/io/text.hpp"
#include "aliquot/proctor/assignment/folder.hpp"
#include "aliquot/proctor/assignment/rubric.hpp"
#include "aliquot/proctor/record_command.hpp"
#include "aliquot/proctor/submission/homework.hpp"

namespace aliquot::proctor {
namespace {

constexpr std::string_view usage =
    R"(Usage: proctor class ASSIGNMENT DOWNLOAD --out DIR       grade a whole class
       proctor grade ASSIGNMENT [SUBMISSION...]          find programs; score
       proctor grade ASSIGNMENT [DIR...] -- COMMAND...   score a command
       proctor record DIR ANSWERS... -- COMMAND...       make an assignment
       proctor export GAME DIR               write a game as an assignment
       proctor rules ASSIGNMENT              list the rules, as a rubric
       proctor check GAME ANSWERS < OUTPUT   compare an output with ours
       proctor cases GAME DIR                write the cases as files

Grade students' programs, in any language, by talking to them at a terminal.
ASSIGNMENT is a folder; a GAME: rings, flarsheim, sum, arith or factor; or
shoeduel, which is the last three. A SUBMISSION is a file, folder or archive.
)";

constexpr std::array judging_options{
    Option{"timeout", "the longest wait for a question (default 5)", "SECONDS"},
    Option{.name = "reply",
           .help = "answer any prompt that holds TEXT",
           .value = "TEXT=ANSWER",
           .repeats = true},
    Option{"partial", "give a failed rule the share of its right results"},
    Option{"jobs", "submissions at a time (default: one a core)", "N"},
    Option{"rubric", "take the points from this file", "FILE"},
};

constexpr std::array class_options{
    Option{"out", "keep the results in this folder", "DIR"},
    Option{"review", "ask about each kind of reply that is in doubt"},
    Option{"roster", "fill in a copy of this gradebook", "FILE"},
    Option{"column", "the roster's column for the marks", "HEADING"},
    Option{"out-of", "scale the gradebook's marks to this maximum", "N"},
    Option{"layout", "canvas, moodle, blackboard, d2l or plain", "NAME"},
};

constexpr std::array grade_options{
    Option{"build", "run this in each submission first", "COMMAND"},
    Option{"confine", "confine a COMMAND even with no submission"},
    Option{"no-confine", "run a COMMAND as you, in the submission itself"},
    Option{.name = "json", .help = "one JSON object for each submission", .letter = 'j'},
    Option{"csv", "one row for each submission, for a gradebook"},
};

constexpr std::array record_options{
    Option{.name = "file",
           .help = "record: give every build and run a copy of this",
           .value = "PATH",
           .repeats = true},
    Option{"force", "replace files that were edited"},
};

constexpr std::array option_groups{
    OptionGroup{"Class and grade", judging_options}, OptionGroup{"Class", class_options},
    OptionGroup{"Grade", grade_options}, OptionGroup{"Record and export", record_options}};

constexpr std::string_view help_examples = R"(Examples:
  proctor rules flarsheim
  proctor grade rings -- rings -i
  proctor grade sum --csv -- shoeduel sum -i

Status: 0 no points lost, 1 some lost, 2 error; class gives 0 or 2.
See proctor(1), proctor-class(1), aliquot(7).
)";

constexpr auto actions = std::to_array<std::string_view>(
    {"grade", "class", "record", "export", "rules", "check", "cases"});

/// Takes the next operand, which must be one of `words`, and returns its index among them.
std::size_t take_word(Arguments& arguments, std::string_view kind,
                      std::span<const std::string_view> words) {
  const std::string choices = fmt::format("the {}s are {}", kind, fmt::join(words, ", "));
  if (arguments.own_operands().empty()) {
    throw UsageError(fmt::format("the {} is missing; {}", kind, choices),
                     "proctor grade rings -- python3 main.py");
  }
  const std::string word = arguments.operands.front();
  const auto found = std::ranges::find_if(words, [&](auto known) { return is_word(word, known); });
  const auto meant = found == words.end() ? nearest_word(word, words) : *found;
  arguments.operands.front() = meant.value_or(word);
  arguments.take_subcommand();
  if (found == words.end()) {
    throw UsageError(fmt::format("unknown {} {}; {}", kind, quote(word), choices),
                     meant ? arguments.as_given() : "proctor --help");
  }
  return static_cast<std::size_t>(found - words.begin());
}

const BuiltinGame& take_game(Arguments& arguments) {
  std::array<std::string_view, builtin_games.size()> names;
  std::ranges::transform(builtin_games, names.begin(), &BuiltinGame::name);
  return *builtin_games[take_word(arguments, "game", names)];
}

/// A built-in name is that assignment, even if a folder has it too; `./sum` is the folder.
Homework take_homework(Arguments& arguments) {
  std::vector<std::string_view> names;
  std::ranges::transform(builtin_games, std::back_inserter(names), &BuiltinGame::name);
  names.emplace_back("shoeduel");
  const std::string word = arguments.own_operands().empty() ? "" : arguments.operands.front();
  if (std::error_code ignored;
      std::ranges::none_of(names, [&](std::string_view name) { return is_word(word, name); }) &&
      (word.find('/') != std::string::npos || std::filesystem::exists(word, ignored))) {
    arguments.take_subcommand();
    return homework_of(read_assignment(word));
  }
  const std::size_t index = take_word(arguments, "game", names);
  if (index == builtin_games.size()) {
    return homework_of("shoeduel",
                       {sum_game.assignment(), arith_game.assignment(), factor_game.assignment()});
  }
  Homework homework = homework_of(builtin_games[index]->assignment());
  homework.bans_lists = builtin_games[index] == &rings_game;
  return homework;
}

void allow_options(const Arguments& arguments, std::initializer_list<std::string_view> allowed) {
  for (const auto& [name, value] : arguments.options) {
    if (std::ranges::count(allowed, name) == 0) {
      throw UsageError(fmt::format("--{} is not for this action", name), arguments.without({name}));
    }
  }
}

/// Requires just this operand, or none if it is empty.
void expect_operand(const Arguments& arguments, std::string_view operand,
                    std::string_view after = "") {
  const std::size_t wanted = operand.empty() ? 0 : 1;
  if (arguments.operands.size() != wanted) {
    throw UsageError(
        arguments.operands.size() < wanted ? fmt::format("{} is missing", operand)
                                           : "too many operands",
        fmt::format("{}{}{}{}", arguments.command, operand.empty() ? "" : " ", operand, after));
  }
}

Status work(Arguments& arguments, Streams& streams) {
  const std::string_view action = actions[take_word(arguments, "action", actions)];
  if (action == "grade") {
    allow_options(arguments, {"build", "timeout", "reply", "partial", "jobs", "rubric", "json",
                              "csv", "confine", "no-confine"});
    return grade_command(take_homework(arguments), arguments, streams);
  }
  if (action == "class") {
    allow_options(arguments, {"timeout", "reply", "partial", "jobs", "rubric", "out", "review",
                              "roster", "column", "out-of", "layout"});
    Homework homework = take_homework(arguments);
    expect_operand(arguments, "DOWNLOAD", " --out marks");
    return class_command(std::move(homework), arguments, streams);
  }
  if (action == "record") {
    allow_options(arguments, {"timeout", "force", "file"});
    return record_command(arguments, streams);
  }
  if (action == "export") {
    allow_options(arguments, {"force"});
    const BuiltinGame& game = take_game(arguments);
    expect_operand(arguments, "DIR");
    return export_command(game, arguments, streams);
  }
  allow_options(arguments, {});
  if (action == "rules") {
    const Homework homework = take_homework(arguments);
    expect_operand(arguments, "");
    streams.out() << write_rubric(homework.whole.rules);
    return Status::yes;
  }
  const BuiltinGame& game = take_game(arguments);
  if (action == "check") {
    expect_operand(arguments, "ANSWERS", " < OUTPUT");
    return check_command(game, arguments.operands.front(), streams);
  }
  expect_operand(arguments, "DIR");
  return cases_command(game, arguments.operands.front());
}

}  // namespace

constexpr Tool proctor_tool{"proctor", usage, option_groups, help_examples, work};

}  // namespace aliquot::proctor
