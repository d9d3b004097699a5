#pragma once

#include <span>
#include <string>

#include "aliquot/cli/arguments.hpp"
#include "aliquot/cli/tool.hpp"

// The one unit that knows cxxopts.
namespace aliquot {

enum class Request { work, help, version };

/// Looks for --help and --version, which win over whatever else stands before `--`.
Request find_request(std::span<const char* const> words);

/// Throws UsageError. Values stay text, since cxxopts would misread numbers in silence.
Arguments parse_arguments(const Tool& tool, std::span<const char* const> words);

/// The part of the help that lists the options.
std::string describe_options(const Tool& tool);

}  // namespace aliquot
