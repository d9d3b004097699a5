#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "aliquot/proctor/assignment/dialogue.hpp"

namespace aliquot::proctor {

/// In an example's text, this stands for any text up to the next prompt.
inline constexpr char free_text = '\0';

/// Pairs of spellings, of which the second may stand for the first.
using Variants = std::vector<std::pair<std::string, std::string>>;

Variants variants_in(const Example& example);

/// Where an output first departs from an example.
struct Difference {
  std::size_t line = 1;  ///< of the output
  std::size_t column = 1;
  std::string expected;  ///< the text around the place, quoted, with nothing left invisible
  std::string actual;    ///< the same, and a second line with a caret under the place

  [[nodiscard]] std::string summary() const;
};

/// Compares an output, with or without echoed answers, with an example. Blanks at the end of a
/// line or of the output do not count.
std::optional<Difference> compare(const Example& example, const Variants& variants,
                                  std::string_view output);

/// An output without the lines whose numbers differ in each of three runs, as a counter's do.
std::string without_counters(const std::string& output, const std::string& second,
                             const std::string& third);

/// The prompts and lines of some examples, without their numbers. A program whose logic is wrong
/// prints other lines than the model would, but its wording is right if they are all from here.
class Vocabulary {
 public:
  void learn(const Example& example);

  /// `ending` is the output after the last answer. It is free if an example leaves its own open.
  [[nodiscard]] bool covers(std::string_view output, std::string_view ending) const;

 private:
  std::set<std::string> phrases_;
  bool has_open_ending_ = false;
};

}  // namespace aliquot::proctor
