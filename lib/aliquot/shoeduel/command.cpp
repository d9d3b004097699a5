#include "aliquot/shoeduel/command.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <random>

#include <fmt/format.h>

#include "aliquot/cli/game_options.hpp"
#include "aliquot/cli/input_mode.hpp"
#include "aliquot/io/text.hpp"
#include "aliquot/play/answers.hpp"
#include "aliquot/shoeduel/arithmetic.hpp"
#include "aliquot/shoeduel/equation.hpp"
#include "aliquot/shoeduel/factor.hpp"
#include "aliquot/shoeduel/solo.hpp"
#include "aliquot/shoeduel/worksheet.hpp"

namespace aliquot::shoeduel {
namespace {

constexpr std::string_view usage =
    R"(Usage: shoeduel sum [OPTION...] FIRST SECOND GUESS    one round
       shoeduel arith [OPTION...] FIRST OP SECOND GUESS
       shoeduel sum|arith [OPTION...] EQUATION
       shoeduel [factor] [OPTION...] NUMBER GUESS
       shoeduel [GAME] [OPTION...]                    the whole game, from stdin
       shoeduel [GAME] [OPTION...] --batch [FILE...]  one round a row
       shoeduel [GAME] [OPTION...] --solo             play against the shoe
       shoeduel [GAME] [OPTION...] --pose N           print a worksheet

Practise, set or mark sums, arithmetic (+ - * /) and factors. GAME is sum,
arith or factor, which is the default. Arithmetic is exact.
)";

constexpr std::array round_options{
    Option{"first", "the first number (sum, arith)", "X"},
    Option{"op", "one of + - * /; x also multiplies (arith)", "OP"},
    Option{"second", "the second number (sum, arith)", "X"},
    Option{"number", "the number to find a factor of (factor)", "N"},
    Option{"guess", "the guess at the result or the factor", "X"},
    Option{"tolerance", "accept a guess at most X away (sum, arith)", "X"},
};

constexpr std::array shoe_options{
    Option{"solo", "let the shoe take its own turns"},
    Option{"pose", "print N problems as CSV, for --batch to mark", "N"},
    Option{"key", "fill in the answers (with --pose)"},
    Option{"level", "1, 2 or 3, from easy to hard (default 2)", "N"},
    Option{"seed", "make the shoe repeatable; 0 to 2^64-1", "N"},
};

constexpr std::array class_options{
    Option{"name", "the column that names the pupil (with --batch)", "HEADING"},
    Option{"totals", "print name,right,total as CSV (with --batch)"},
};

constexpr std::array groups{
    OptionGroup{"Round", round_options}, OptionGroup{"Shoe", shoe_options},
    OptionGroup{"Class", class_options}, OptionGroup{"Input", input_options},
    OptionGroup{"View", view_options},
};

constexpr std::string_view examples = R"(Examples:
  shoeduel sum 6.4 2.8 9.2
  shoeduel arith --pose 10 --key | shoeduel arith --batch --totals
  shoeduel arith '6.4*2=12.8'
  shoeduel factor --json 156 3
  printf '%s\n' name,number,guess Ann,156,3 | shoeduel factor --batch

Status: 0 done, 1 a wrong guess, 2 an error. See shoeduel(1), aliquot(7).
)";

constexpr std::array<std::string_view, 3> games{"sum", "arith", "factor"};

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
  if (starts_with_letter(word) && word.find_first_of("./") == std::string::npos &&
      !arguments.has("batch") && !is_file(word)) {
    throw Error(fmt::format("unknown game {}; the games are sum, arith and factor", quote(word)));
  }
  const std::span words(arguments.operands);
  const bool is_arithmetic = words.size() >= 4 ? parse_operator(words[1]).has_value()
                                               : word.find('=') != std::string::npos;
  if (is_arithmetic && !arguments.has("batch")) {
    throw UsageError("with no game named, the game is factor",
                     arguments.without_operands() + " arith" + suggest_words(words));
  }
  return "factor";
}

void refuse_options_of_other_games(const Arguments& arguments, const RoundLayout& layout,
                                   std::string_view game) {
  for (const Option& option : round_options) {
    const bool belongs = option.name == "tolerance"
                             ? game != "factor"
                             : std::ranges::count(layout.fields, option.name, &Field::name) > 0;
    if (arguments.has(option.name) && !belongs) {
      throw UsageError(fmt::format("{} takes no --{}", game, option.name), "shoeduel --help");
    }
  }
}

void refuse_options_out_of_place(const Arguments& arguments, const RoundLayout& layout) {
  const auto require = [&](std::string_view option, bool met, std::string_view needed) {
    if (arguments.has(option) && !met) {
      throw UsageError(fmt::format("--{} needs {}", option, needed), "shoeduel --help");
    }
  };
  const bool shoe_plays = arguments.has("solo") || arguments.has("pose");
  arguments.forbid_together("solo", "pose");
  for (const std::string_view option : {"solo", "pose"}) {
    for (const std::string_view other : {"batch", "name", "totals"}) {
      arguments.forbid_together(option, other);
    }
    if (arguments.has(option) && !wants_whole_game(layout, arguments)) {
      throw UsageError(fmt::format("--{} takes no round, since the shoe sets its own", option),
                       arguments.command + (option == "solo" ? " --solo" : " --pose 10"));
    }
  }
  for (const std::string_view view : {"interactive", "transcript", "json"}) {
    arguments.forbid_together("pose", view);
  }
  require("key", arguments.has("pose"), "--pose N");
  require("level", shoe_plays, "--solo or --pose");
  require("seed", shoe_plays, "--solo or --pose");
  require("name", arguments.has("batch"), "--batch");
  require("totals", arguments.has("batch"), "--batch");
}

/// Catches the file names that a shell puts in place of an unquoted `*`.
void refuse_expanded_star(const Arguments& arguments) {
  const auto& words = arguments.operands;
  if (!arguments.has("batch") && words.size() >= 4 && !parse_operator(words[1]) &&
      is_file(words[1])) {
    throw UsageError("a shell turns an unquoted * into file names", "shoeduel arith 6 '*' 2 12");
  }
}

/// Makes a function that reads a whole number from 1 to `highest`.
auto count_up_to(std::int64_t highest) {
  return [highest](std::string_view text) {
    const std::int64_t count = read_whole(text).to_int64().value_or(0);
    if (count < 1 || count > highest) {
      throw Rejection(fmt::format("It must be from 1 to {}.", highest));
    }
    return count;
  };
}

Shoe make_shoe(const Arguments& arguments) {
  return {arguments.has("level") ? static_cast<Level>(arguments.read("level", count_up_to(3)))
                                 : Level::medium,
          arguments.has("seed") ? arguments.read("seed", read_seed) : std::random_device()()};
}

Number read_tolerance(std::string_view text) {
  Number tolerance = read_number(text);
  if (tolerance.sign() < 0) {
    throw Rejection("The tolerance must be at least 0.");
  }
  return tolerance;
}

std::optional<Number> read_tolerance_option(const Arguments& arguments) {
  if (!arguments.has("tolerance")) {
    return std::nullopt;
  }
  const Notation notation{read_decimal_option(arguments)};
  return arguments.read("tolerance",
                        [&](auto text) { return notation.read(text, read_tolerance); });
}

Worksheet make_worksheet(const Arguments& arguments) {
  return {.length = arguments.read("pose", count_up_to(max_posed_problems)),
          .with_key = arguments.has("key"),
          .decimal = read_decimal_option(arguments)};
}

/// `SomeGame` is Arithmetic or Factor, each of which has its own print_worksheet() and play_solo().
template <class SomeGame>
Status run_game(SomeGame game, std::string_view name, const Arguments& arguments,
                Streams& streams) {
  refuse_options_of_other_games(arguments, game.layout(), name);
  refuse_options_out_of_place(arguments, game.layout());
  if (arguments.has("pose")) {
    print_worksheet(streams.out(), make_worksheet(arguments), game, make_shoe(arguments));
    return Status::yes;
  }
  if (arguments.has("solo")) {
    LineReader answers = streams.open("-");
    Dialogue dialogue(streams, read_settings(arguments, true, streams.raw()), answers);
    play_solo(dialogue, game, make_shoe(arguments));
    return Status::yes;
  }
  return play(game, arguments, streams);
}

Status work(Arguments& arguments, Streams& streams) {
  const std::string_view name = take_game(arguments);
  if (name == "factor") {
    return run_game(Factor(), name, arguments, streams);
  }
  if (name == "arith") {
    refuse_expanded_star(arguments);
  }
  const auto kind = name == "sum" ? Arithmetic::Kind::sum : Arithmetic::Kind::arith;
  return run_game(Arithmetic(kind, read_tolerance_option(arguments)), name, arguments, streams);
}

}  // namespace

constexpr Tool command{"shoeduel", usage, groups, examples, work};

}  // namespace aliquot::shoeduel
