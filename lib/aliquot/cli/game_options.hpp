#pragma once

#include <array>

#include "aliquot/cli/arguments.hpp"
#include "aliquot/cli/tool.hpp"
#include "aliquot/play/console.hpp"

// The options that every game has.
namespace aliquot {

inline constexpr std::array input_options{
    Option{.name = "batch",
           .help = "play a round for each row of each FILE, or of stdin",
           .letter = 'b',
           .takes_operands = true},
    Option{.name = "strict", .help = "stop at the first bad answer or row"},
    Option{.name = "decimal",
           .help = "comma or point; the other then groups thousands",
           .value = "SIGN"},
};

/// In the order of enum View.
inline constexpr std::array view_options{
    Option{
        .name = "interactive", .help = "the dialogue (the default at a terminal)", .letter = 'i'},
    Option{.name = "transcript", .help = "the dialogue, with the answers in it", .letter = 't'},
    Option{.name = "plain", .help = "results only (the default elsewhere)", .letter = 'p'},
    Option{.name = "json", .help = "one JSON object a line", .letter = 'j'},
};

/// The view, --strict and --decimal. Only a whole game is interactive by default.
Settings read_settings(const Arguments& arguments, bool whole_game, const RawStreams& raw);

/// The value of --decimal, if it is given.
DecimalSign read_decimal_option(const Arguments& arguments);

}  // namespace aliquot
