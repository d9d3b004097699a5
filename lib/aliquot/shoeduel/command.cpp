#include "aliquot/shoeduel/command.hpp"

#include <algorithm>
#include <array>
#include <span>

#include <fmt/format.h>

#include "aliquot/cli/nearest.hpp"
#include "aliquot/cli/ways_in.hpp"
#include "aliquot/io/text.hpp"
#include "aliquot/number/spelling.hpp"
#include "aliquot/play/answers.hpp"
#include "aliquot/shoeduel/arithmetic.hpp"
#include "aliquot/shoeduel/duel.hpp"

namespace aliquot::shoeduel {
namespace {

constexpr std::string_view usage =
    R"(Usage: shoeduel sum [OPTION...] FIRST SECOND GUESS    one round
       shoeduel arith [OPTION...] FIRST OP SECOND GUESS
       shoeduel sum|arith [OPTION...] EQUATION
       shoeduel [factor] [OPTION...] NUMBER GUESS
       shoeduel [GAME] [OPTION...]                    the whole game, from stdin
       shoeduel [GAME] [OPTION...] --batch [FILE...]  one round a row

Check a guess at a sum, at any of + - * /, or at a factor, in exact arithmetic.
)";

constexpr std::array round_options{
    Option{"first", "the first number (sum, arith)", "X"},
    Option{"op", "one of + - * /; x also multiplies (arith)", "OP"},
    Option{"second", "the second number (sum, arith)", "X"},
    Option{"number", "the number to find a factor of (factor)", "N"},
    Option{"guess", "the guess at the result or the factor", "X"},
    Option{"tolerance", "accept a guess at most X away (sum, arith)", "X"},
};

constexpr std::array groups{
    OptionGroup{"Round", round_options},
    OptionGroup{"Input", input_options},
    OptionGroup{"View", view_options},
};

constexpr std::string_view examples = R"(Examples:
  shoeduel sum 6.4 2.8 9.2
  shoeduel arith '6.4*2=12.8'
  shoeduel factor --json 156 3
  printf '%s\n' name,number,guess Ann,156,3 | shoeduel factor --batch

Status: 0 finished, 1 a wrong guess, 2 trouble. See shoeduel(1), aliquot(7).
)";

constexpr std::array<std::string_view, 3> games{"sum", "arith", "factor"};

/// The command with `game` in place of the one that it names, or does not.
std::string with_game(Arguments arguments, std::string_view game) {
  arguments.command = fmt::format("shoeduel {}", game);
  return arguments.without({});
}

/// Takes the game's name off the operands, if it is there.
std::string_view take_game(Arguments& arguments) {
  if (arguments.operands.empty()) {
    return "factor";
  }
  const std::string word = arguments.operands.front();
  const auto* game = std::ranges::find_if(games, [&](auto name) { return is_word(word, name); });
  if (game != games.end()) {
    arguments.take_subcommand();
    return *game;
  }
  const bool is_name = starts_with_letter(word) && word.find_first_of("./") == std::string::npos;
  if (const auto meant = nearest_word(word, games); meant && is_name && !arguments.has("batch")) {
    arguments.take_subcommand();
    throw UsageError("unknown game " + quote(word), with_game(arguments, *meant));
  }
  return "factor";
}

void refuse_options_of_other_games(const Arguments& arguments, const Form& form,
                                   std::string_view game) {
  for (const Option& option : round_options) {
    const bool belongs = option.name == "tolerance"
                             ? game != "factor"
                             : std::ranges::count(form.fields, option.name, &Field::name) > 0;
    if (arguments.has(option.name) && !belongs) {
      const std::string_view arithmetic = arguments.has("op") ? "arith" : "sum";
      throw UsageError(fmt::format("{} takes no --{}", game, option.name),
                       with_game(arguments, option.name == "number" ? "factor" : arithmetic));
    }
  }
}

/// Catches a round of sum or arith that was given without the game's name.
void refuse_rounds_of_other_games(const Arguments& arguments) {
  const std::span words(arguments.operands);
  const bool sum = words.size() == 3 && std::ranges::all_of(words, could_be_number);
  const bool arith = (words.size() > 3 && parse_operator(words[1])) ||
                     (words.size() == 1 && words[0].find('=') != std::string::npos);
  if ((sum || arith) && !arguments.has("batch")) {
    throw UsageError("a round of factor is \"number guess\"",
                     with_game(arguments, sum ? "sum" : "arith"));
  }
}

/// Catches the file names that a shell puts in place of an unquoted `*`.
void refuse_expanded_star(Arguments arguments) {
  auto& words = arguments.operands;
  const auto is_file_name = [](const std::string& word) {
    return word.size() > 1 && !parse_operator(word) && word.find('=') == std::string::npos;
  };
  // What follows the operator: `7 42`, or `7 = 42`.
  const std::ptrdiff_t tail = words.size() > 4 && words[words.size() - 2] == "=" ? 3 : 2;
  if (arguments.has("op") && !words.empty() && is_file_name(arguments.options["op"])) {
    arguments.options["op"] = "*";
    words.clear();
  } else if (!arguments.has("batch") && std::ssize(words) >= tail + 2 &&
             could_be_number(words[0]) && is_file_name(words[1]) &&
             std::any_of(words.begin() + 1, words.end() - tail,
                         [](const std::string& word) { return starts_with_letter(word); })) {
    words.erase(words.begin() + 2, words.end() - tail);
    words[1] = "*";
  } else {
    return;
  }
  arguments.dashes.reset();
  throw UsageError(
      "the operator must be +, -, * or /, and a shell turns an unquoted * into file names",
      arguments.without({}));
}

Number read_tolerance(std::string_view text) {
  Number tolerance = read_number(text);
  if (tolerance.sign() < 0) {
    throw Rejection("The tolerance must be at least 0.");
  }
  return tolerance;
}

Status work(Arguments& arguments, Streams& streams) {
  const std::string_view name = take_game(arguments);
  if (name == "factor") {
    Duel game;
    refuse_options_of_other_games(arguments, game.form(), name);
    refuse_rounds_of_other_games(arguments);
    return play(game, arguments, streams);
  }
  std::optional<Number> tolerance;
  if (arguments.has("tolerance")) {
    tolerance = arguments.read("tolerance", read_tolerance);
  }
  Arithmetic game(name == "sum" ? Arithmetic::Kind::sum : Arithmetic::Kind::arith, tolerance);
  refuse_options_of_other_games(arguments, game.form(), name);
  if (name == "arith") {
    refuse_expanded_star(arguments);
  }
  return play(game, arguments, streams);
}

}  // namespace

constexpr Tool command{"shoeduel", usage, groups, examples, work};

}  // namespace aliquot::shoeduel
