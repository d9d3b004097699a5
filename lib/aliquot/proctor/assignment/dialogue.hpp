#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "aliquot/io/line_reader.hpp"

namespace aliquot::proctor {

/// The most that one dialogue file may hold, in bytes of UTF-8.
inline constexpr std::size_t max_dialogue_bytes = std::size_t{256} * 1024;

/// The longest answer, well within what a terminal takes on one line.
inline constexpr std::size_t max_answer_bytes = 1000;

/// Spellings of which any one will do. There is at least one, and the first is the model's own.
using Alternatives = std::vector<std::string>;

/// As a result's alternative, this stands for any other words.
inline constexpr std::string_view any_words = "...";

/// A stretch of printed text: wording, or a result.
struct Piece {
  Alternatives texts;
  bool is_result = false;

  /// Another rule that checks this result. Where that rule fails, the result does not count here.
  std::string rule{};

  /// Whether this is among the alternatives to the model's own text.
  [[nodiscard]] bool allows(std::string_view alternative) const;

  bool operator==(const Piece&) const = default;
};

/// What the model prints, and the answer that it then gets.
struct Step {
  std::vector<Piece> printed{};
  Alternatives answer{};    ///< empty in the last step, and only there
  bool ends_input = false;  ///< whether the end of input follows the answer, in place of Enter

  /// Whether its results are not marked in the dialogue, but were found to change with the answers.
  bool is_implied = false;

  /// The printed text, with the first of any alternatives.
  [[nodiscard]] std::string text() const;
  [[nodiscard]] bool has_result() const;

  /// Whether it has results, and any other words will do for each.
  [[nodiscard]] bool is_optional() const;

  bool operator==(const Step&) const = default;
};

/// An example of a whole run, as proctor-assignment(5) describes.
struct Example {
  std::vector<Step> steps;  ///< never empty
  std::vector<std::string> arguments{};

  bool operator==(const Example&) const = default;
};

/// Why this cannot be typed at a terminal, or nothing if it can.
std::string_view fault_in_answer(std::string_view answer);

/// Throws Error, with the file and line.
Example read_dialogue(LineReader& file);

/// Reads one line of shell words, with quotes and backslashes but no expansion. Throws Error.
std::vector<std::string> read_arguments(LineReader& file);

/// The text that read_dialogue() would read as this example.
std::string write_dialogue(const Example& example);

}  // namespace aliquot::proctor
