#pragma once

#include <span>
#include <string_view>

#include "aliquot/io/status.hpp"
#include "aliquot/io/streams.hpp"

namespace aliquot {

struct Arguments;

struct Option {
  std::string_view name;
  std::string_view help;
  std::string_view value{};     ///< what the help calls its value; empty if it takes none
  char letter = '\0';           ///< its short form; only for an option without a value
  bool takes_operands = false;  ///< whether `--name=WORD` is the flag and then an operand
  bool repeats = false;         ///< whether it may be given many times, with different values
};

struct OptionGroup {
  std::string_view title;
  std::span<const Option> options;
};

/// One binary: the table that feeds both its parser and its help, and the work that it does.
/// --help and --version are added to every table.
struct Tool {
  std::string_view name;
  std::string_view usage;  ///< the help above the options
  std::span<const OptionGroup> groups;
  std::string_view examples;  ///< the help below them
  Status (*work)(Arguments&, Streams&);
};

/// Opens and closes every tool the same way: parses `words` (without the program's name), does
/// the work, flushes the output, and turns any failure into a message and a status.
Status run(const Tool& tool, std::span<const char* const> words, RawStreams raw);

/// The same, as the body of main().
int run_main(const Tool& tool, int argc, const char* const* argv);

}  // namespace aliquot
