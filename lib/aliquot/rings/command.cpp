#include "aliquot/rings/command.hpp"

#include <array>
#include <vector>

#include "aliquot/cli/game_options.hpp"
#include "aliquot/cli/input_mode.hpp"
#include "aliquot/io/text.hpp"
#include "aliquot/number/spelling.hpp"
#include "aliquot/play/answers.hpp"
#include "aliquot/rings/game.hpp"
#include "aliquot/rings/words.hpp"

namespace aliquot::rings {
namespace {

constexpr std::string_view usage = R"(Usage: rings [OPTION...] MIN MAX [up|down]   one round
       rings [OPTION...]                     the whole game, from stdin
       rings [OPTION...] --batch [FILE...]   one round a row

Count from MIN to MAX. A multiple of 5 gets golden rings; one of 3, the threes
from 0; one of 2, the even numbers from MIN. The largest divisor wins.
)";

constexpr std::array round_options{
    Option{"min", "the lowest number (default 1)", "N"},
    Option{"max", "the highest number", "N"},
    Option{"direction", "up or down", "WAY"},
    Option{"up", "count from min to max (the default)"},
    Option{"down", "count from max to min"},
};

constexpr std::array coin_options{
    Option{"coin", "script the flips, as in ok,ok,tired; the last repeats", "SIDES"},
    Option{"seed", "make the flips repeatable; 0 to 2^64-1", "N"},
};

constexpr std::array groups{
    OptionGroup{"Round", round_options},
    OptionGroup{"Coin", coin_options},
    OptionGroup{"Input", input_options},
    OptionGroup{"View", view_options},
};

constexpr std::string_view examples = R"(Examples:
  rings --min 3 --max 12 --down
  rings --json -6 2
  printf '%s\n' 3 12 down y | rings --transcript --coin tired

Status: 0 done, 2 an error. See rings(1), aliquot(7).
)";

std::vector<Side> read_sides(std::string_view list) {
  std::vector<Side> sides;
  while (true) {
    const std::size_t comma = list.find(',');
    sides.push_back(read_side(trim(list.substr(0, comma))));
    if (comma == std::string_view::npos) {
      return sides;
    }
    list.remove_prefix(comma + 1);
  }
}

Coin choose_coin(const Arguments& arguments) {
  arguments.forbid_together("coin", "seed");
  if (arguments.has("coin")) {
    return scripted_coin(arguments.read("coin", read_sides));
  }
  return arguments.has("seed") ? seeded_coin(arguments.read("seed", read_seed)) : fair_coin();
}

std::optional<Direction> choose_direction(const Arguments& arguments) {
  arguments.forbid_together("down", "up");
  if (arguments.has("down")) {
    return Direction::down;
  }
  return arguments.has("up") ? std::optional(Direction::up) : std::nullopt;
}

Status work(Arguments& arguments, Streams& streams) {
  const std::optional<Direction> direction = choose_direction(arguments);
  Rings game(choose_coin(arguments), direction);
  if (direction && wants_whole_game(game.layout(), arguments)) {
    throw UsageError("the round needs --max", arguments.as_given() + " --max 12");
  }
  if (arguments.operands.size() == 1 && could_be_number(arguments.operands.front()) &&
      !arguments.has("batch") && !arguments.has("max")) {
    throw UsageError("one number alone is not a round",
                     arguments.without_operands() + " --max" + suggest_words(arguments.operands));
  }
  return play(game, arguments, streams);
}

}  // namespace

constexpr Tool command{"rings", usage, groups, examples, work};

}  // namespace aliquot::rings
