#pragma once

#include <cstddef>
#include <functional>
#include <initializer_list>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "aliquot/io/error.hpp"
#include "aliquot/io/quoting.hpp"
#include "aliquot/io/unicode.hpp"
#include "aliquot/play/rejection.hpp"

namespace aliquot {

/// A mistake on the command line, with the command that was probably meant.
class UsageError : public Error {
 public:
  UsageError(const std::string& cause, const std::string& likely_command)
      : Error(cause + "; try: " + likely_command) {}
};

/// Words for a shell, each after a blank, to suggest in a message. Long ones are left out.
std::string suggest_words(std::span<const std::string> words);

/// Whether a word of the command line is the name of something in the file system.
bool is_file(const std::string& word);

/// A parsed command line.
struct Arguments {
  std::string command;  ///< the tool's name, and its subcommand once that is taken
  std::map<std::string, std::string, std::less<>> options;  ///< by long name
  std::map<std::string, std::vector<std::string>> lists;    ///< all values of options that repeat
  std::vector<std::string> operands;
  std::optional<std::size_t> before_dashes;  ///< how many operands stand before a `--`

  [[nodiscard]] bool has(std::string_view option) const { return options.contains(option); }

  /// Calls `reader`, a function such as read_number(), and names the option in its Rejection.
  template <class Read>
  [[nodiscard]] auto read(const std::string& option, Read reader) const {
    const std::string value = to_utf8(options.at(option));
    try {
      return reader(value);
    } catch (const Rejection& rejection) {
      throw Rejection(rejection.what(), "--" + option + ' ' + quote(value));
    }
  }

  /// The same for an option that may be missing.
  template <class Read>
  [[nodiscard]] auto read_if_given(const std::string& option, Read reader) const {
    return has(option) ? std::optional(read(option, reader)) : std::nullopt;
  }

  /// The operands before any `--`.
  [[nodiscard]] std::span<const std::string> own_operands() const {
    return std::span(operands).first(before_dashes.value_or(operands.size()));
  }

  /// Moves the first operand into `command`.
  void take_subcommand();

  /// The command as it stands, with its options but without its operands.
  [[nodiscard]] std::string without_operands() const;

  /// The command as it stands, less the options named.
  [[nodiscard]] std::string without(std::initializer_list<std::string_view> dropped) const;
  [[nodiscard]] std::string as_given() const { return without({}); }

  /// Throws a UsageError if both options are given.
  void forbid_together(std::string_view kept, std::string_view dropped) const;
};

}  // namespace aliquot
