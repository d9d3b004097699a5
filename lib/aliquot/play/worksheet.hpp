#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "aliquot/play/form.hpp"
#include "aliquot/play/header.hpp"
#include "aliquot/play/row.hpp"

namespace aliquot {

/// Says what each line of one batch file is, from the top down: titles, a header, then rows.
class Worksheet {
 public:
  enum class Line { empty, title, header, row };

  explicit Worksheet(const Form& form) : form_(form) {}

  /// Takes the next line. Throws Rejection for a row that cannot be split, or BadHeader.
  Line take(std::string_view line);

  /// The name in the row just taken.
  [[nodiscard]] std::optional<std::string_view> name() const;

  /// The round in the row just taken. Throws Rejection.
  Fields fields();

  /// Records that a round was played, below which there are only rows.
  void close_top() { titles_allowed_ = header_allowed_ = false; }

  /// Whether the line just taken is words or numbers with only blanks between them.
  [[nodiscard]] bool is_blank_separated() const {
    return row_.separator() == Row::Separator::blank && !form_.is_equation(row_.cells());
  }

  [[nodiscard]] bool has_header() const { return header_.has_value(); }

 private:
  [[nodiscard]] Cells cells() const;
  [[nodiscard]] bool starts_with_name() const;
  [[nodiscard]] bool is_title() const;

  const Form& form_;
  Row row_;
  std::string equation_;
  std::optional<Header> header_;
  bool titles_allowed_ = true;
  bool header_allowed_ = true;
};

/// What the first line of piped input suggests about the rest.
enum class Opening {
  answer,
  round,      ///< it starts a batch
  maybe_rows  ///< a header, or a round that could also be one number: only --batch reads these
};

Opening judge_opening(const Form& form, std::string_view line);

}  // namespace aliquot
