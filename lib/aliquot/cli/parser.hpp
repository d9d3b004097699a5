#pragma once

#include <span>
#include <string>

#include "aliquot/cli/arguments.hpp"
#include "aliquot/cli/tool.hpp"

// The one unit that knows cxxopts.
namespace aliquot {

/// Throws UsageError. If --help or --version stands anywhere before `--`, the result holds that
/// option alone. Values stay text, since cxxopts would misread numbers in silence.
Arguments parse_arguments(const Tool& tool, std::span<const char* const> words);

/// The part of the help that lists the options.
std::string describe_options(const Tool& tool);

}  // namespace aliquot
