#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "aliquot/play/notation.hpp"
#include "aliquot/play/rejection.hpp"

namespace aliquot {

/// The parts of a row, or the operands of a command.
using Cells = std::span<const std::string_view>;

struct Field {
  std::string_view name;     ///< its flag and its column heading
  std::string_view example;  ///< for the command that a usage error suggests
  bool has_default = false;  ///< whether flags and headers may leave it out
};

inline constexpr std::size_t max_fields = 4;

/// The text of each field, in the layout's order. A field that was left out has none.
using FieldTexts = std::array<std::optional<std::string_view>, max_fields>;

/// What a round of a game consists of, and how its rows are written.
struct RoundLayout {
  std::span<const Field> fields;
  std::size_t optional_tail = 0;  ///< how many fields a row may leave off its end
  bool prints_one_line = true;    ///< whether a round prints one line, so a bad row does too
  bool has_pupils = false;        ///< whether rows may have names, and files have totals

  /// Set if a round may be written as an equation. Throws Rejection.
  FieldTexts (*split_equation)(std::string_view) = nullptr;

  /// Set if a heading may hold a problem. It returns the part of the equation before the `=`.
  std::optional<std::string> (*find_problem)(std::string_view) = nullptr;

  [[nodiscard]] std::size_t least_cells() const { return fields.size() - optional_tail; }
  [[nodiscard]] bool fits(std::size_t cells) const {
    return cells >= least_cells() && cells <= fields.size();
  }
  [[nodiscard]] bool is_equation(Cells cells) const;

  /// The names with blanks between them: `min max [direction]`.
  [[nodiscard]] std::string synopsis() const;

  /// Reads cells in the layout's order, or as an equation, which is then put together in `storage`.
  /// Throws Rejection.
  [[nodiscard]] FieldTexts by_position(Cells cells, std::string& storage) const;
};

/// A round as text, from operands, flags or a row. Every field that the round needs is filled.
class Fields {
 public:
  /// Below a question in a heading, the last field may be empty.
  enum class Guess { needed, optional };

  /// Throws Rejection if one is empty. `texts` must outlive this.
  Fields(const RoundLayout& layout, const FieldTexts& texts, Notation notation = {},
         Guess guess = Guess::needed);

  [[nodiscard]] bool has(std::size_t index) const { return !text(index).empty(); }

  /// Calls `reader`, a function such as read_number(), and names the field in its Rejection.
  template <class Read>
  [[nodiscard]] auto read(std::size_t index, Read reader) const {
    try {
      return notation_.read(text(index), reader);
    } catch (const Rejection& rejection) {
      throw Rejection(rejection.what(), describe(index));
    }
  }

 private:
  [[nodiscard]] std::string_view text(std::size_t index) const {
    return texts_[index].value_or("");
  }
  [[nodiscard]] std::string describe(std::size_t index) const;

  const RoundLayout& layout_;
  const FieldTexts& texts_;
  Notation notation_;
};

}  // namespace aliquot
