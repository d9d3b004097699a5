#include "aliquot/flarsheim/command.hpp"

#include <array>

#include "aliquot/cli/game_options.hpp"
#include "aliquot/cli/input_mode.hpp"
#include "aliquot/flarsheim/game.hpp"

namespace aliquot::flarsheim {
namespace {

constexpr std::string_view usage = R"(Usage: flarsheim [OPTION...] MOD3 MOD5 MOD7     one round
       flarsheim [OPTION...]                    the whole game, from stdin
       flarsheim [OPTION...] --batch [FILE...]  one round a row

Name a number from 1 to 100, given its remainders by 3, 5 and 7.
)";

constexpr std::array round_options{
    Option{"mod3", "the remainder by 3, from 0 to 2", "N"},
    Option{"mod5", "the remainder by 5, from 0 to 4", "N"},
    Option{"mod7", "the remainder by 7, from 0 to 6", "N"},
};

constexpr std::array groups{
    OptionGroup{"Round", round_options},
    OptionGroup{"Input", input_options},
    OptionGroup{"View", view_options},
};

constexpr std::string_view examples = R"(Examples:
  flarsheim 2 3 2
  flarsheim --json --mod3 2 --mod5 3 --mod7 2
  printf '%s\n' 2 3 2 N | flarsheim --transcript

Status: 0 done, 1 no number fits, 2 an error. See flarsheim(1), aliquot(7).
)";

Status work(Arguments& arguments, Streams& streams) {
  Flarsheim game;
  return play(game, arguments, streams);
}

}  // namespace

constexpr Tool command{"flarsheim", usage, groups, examples, work};

}  // namespace aliquot::flarsheim
