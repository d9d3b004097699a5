#include "aliquot/sheet/batch.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include <fmt/format.h>

#include "aliquot/io/quoting.hpp"
#include "aliquot/io/text.hpp"
#include "aliquot/sheet/bare_row.hpp"
#include "aliquot/sheet/sheet.hpp"
#include "aliquot/sheet/totals.hpp"

namespace aliquot {
namespace {

/// Says which cell is taken for which field, as in `"a" for first, "b" for second`.
std::string describe_columns(const RoundLayout& layout, const Row& row) {
  const BareRow bare = read_bare_row(layout, row);
  std::string text = bare.name ? quote(*bare.name) + " for name" : "";
  for (std::size_t i = 0; i < bare.fields.size(); ++i) {
    text += fmt::format("{}{} for {}", text.empty() ? "" : ", ", quote(bare.fields[i]),
                        layout.fields[i].name);
  }
  return text;
}

/// A failed look-up leaves #N/A or #REF! behind, and then the mark would be nobody's.
void refuse_error_as_name(std::string_view name) {
  if (name.starts_with('#') && starts_with_letter(name.substr(1))) {
    throw Rejection("That is a spreadsheet's error, not a name.", "name " + quote(name));
  }
}

/// Plays one file. RecordReader gives the records, Sheet says what each is, and Game plays rows.
class Batch {
 public:
  Batch(Game& game, Streams& streams, Settings settings, LineReader& input, Totals& totals,
        std::optional<std::string_view> name_heading)
      : game_(game),
        layout_(game.layout()),
        settings_(settings),
        needs_header_(name_heading.has_value()),
        totals_(totals),
        records_(input),
        sheet_(layout_, records_, name_heading),
        console_(streams, settings, &records_.place()) {}

  Status play() {
    while (records_.next()) {
      console_.clear_name();
      catch_rejection([&] { take_record(); });
    }
    if (console_.rounds() == 0 && console_.rejected_count() == 0) {
      throw FileError(fmt::format("no round found; a row is \"{}\"", layout_.synopsis()),
                      std::string(records_.place().file));
    }
    console_.end([&](JsonObject& record) {
      if (layout_.has_pupils) {
        describe_marks(record, console_.rounds(), wrong_count_);
      }
    });
    return console_.rejected_count() > 0 ? Status::error : yes_if(wrong_count_ == 0);
  }

 private:
  /// Reports a Rejection from `step` as a bad row, so that play goes on.
  template <class Step>
  void catch_rejection(Step step) {
    try {
      console_.begin_round();
      step();
    } catch (const Rejection& rejection) {
      console_.reject(records_.place(), trim(records_.current()), rejection,
                      layout_.prints_one_line ? "invalid" : "");
      add_to_totals(false);
    }
  }

  void take_record() {
    if (const auto status = try_shortcut()) {
      finish_round(*status);
      return;
    }
    console_.clear_name();
    switch (sheet_.take()) {
    case Sheet::Kind::empty:
      break;
    case Sheet::Kind::header:
      for (const std::string& note : sheet_.header()->notes()) {
        console_.warn(records_.place(), note);
      }
      count_skipped();
      break;
    case Sheet::Kind::title:
      skip_title();
      count_skipped();
      break;
    case Sheet::Kind::summary:
      console_.warn(records_.place(), "skipped the summary row " + quote(records_.current()));
      break;
    case Sheet::Kind::row:
      play_row();
      break;
    }
  }

  /// Offers the game's shortcut a record that is laid out like the rows before it. Semicolons are
  /// left out, since a point beside them may mark thousands.
  std::optional<Status> try_shortcut() {
    using enum Row::Separator;
    const std::optional<Header>& header = sheet_.header();
    const Row::Separator separator = header ? header->separator() : sheet_.row().separator();
    if (console_.rounds() == 0 || separator == semicolon ||
        settings_.decimal == DecimalSign::comma) {
      return std::nullopt;
    }
    if (!header) {
      return game_.play_plain_round(console_, records_.current(), static_cast<char>(separator));
    }
    if (!header->shape() || separator == blank) {
      return std::nullopt;
    }
    const std::optional<RoundText> round = header->shape()->cut_out_round(records_.current());
    if (!round) {
      return std::nullopt;
    }
    if (header->has_name_column()) {
      console_.set_name(round->name);
    }
    return game_.play_plain_round(console_, round->fields, static_cast<char>(separator));
  }

  void skip_title() {
    std::string note = "skipped the title " + quote(trim(records_.current()));
    if (sheet_.title_resembles_header()) {
      note += "; it names no field, so taking " + describe_columns(layout_, sheet_.row());
    }
    console_.warn(records_.place(), note);
  }

  void count_skipped() {
    if (++skipped_ > max_skipped_records) {
      throw FileError(fmt::format("past the limit of {} titles and headers without a round",
                                  max_skipped_records),
                      records_.place().to_string());
    }
  }

  void play_row() {
    const std::optional<Header>& header = sheet_.header();
    if (!header) {
      play_bare_row();
      return;
    }
    const Cells cells = sheet_.row().cells();
    if (header->has_name_column()) {
      console_.set_name(header->name(cells));
      refuse_error_as_name(header->name(cells));
    }
    header->check_width(cells);
    if (header->questions().empty()) {
      play_round(header->texts(cells));
    }
    for (const QuestionColumn& question : header->questions()) {
      catch_rejection([&] {
        FieldTexts texts = layout_.split_equation(question.equation);
        texts[layout_.fields.size() - 1] = cell_at(cells, question.column);
        play_round(texts, Fields::Guess::optional);
      });
    }
  }

  void play_bare_row() {
    if (needs_header_) {
      throw FileError("--name needs a header that names the fields or holds questions",
                      records_.place().to_string());
    }
    const BareRow row = read_bare_row(layout_, sheet_.row());
    if (row.name) {
      console_.set_name(*row.name);
    }
    play_round(layout_.by_position(row.fields, equation_));
  }

  void play_round(const FieldTexts& texts, Fields::Guess guess = Fields::Guess::needed) {
    const Notation notation{settings_.decimal, true};
    const Fields fields(layout_, texts, notation, guess);
    if (sheet_.row().separator() == Row::Separator::semicolon &&
        notation.decimal == DecimalSign::unknown) {
      refuse_points_that_may_group(texts, notation, guess);
    }
    finish_round(game_.play_round(console_, fields));
  }

  /// Sheets use semicolons where the comma is the decimal sign, so there `1.000` may be a thousand.
  void refuse_points_that_may_group(const FieldTexts& texts, Notation notation,
                                    Fields::Guess guess) const {
    std::array<std::string, max_fields> whole_numbers;
    FieldTexts as_thousands = texts;
    for (std::size_t i = 0; i < max_fields; ++i) {
      if (texts[i]) {
        as_thousands[i] = whole_numbers[i] = without_thousands_points(*texts[i]);
      }
    }
    if (as_thousands != texts && game_.is_right({layout_, as_thousands, notation, guess}) &&
        !game_.is_right({layout_, texts, notation, guess})) {
      throw Rejection(
          "That point is ambiguous: the row is right only if it marks thousands. Give --decimal "
          "comma or --decimal point.",
          quote(std::ranges::mismatch(texts, as_thousands).in1->value_or("")));
    }
  }

  void finish_round(Status status) {
    sheet_.count_round();
    console_.finish_round();
    skipped_ = 0;
    wrong_count_ += status == Status::no ? 1 : 0;
    add_to_totals(status == Status::yes);
  }

  void add_to_totals(bool right) {
    if (settings_.view == View::totals) {
      totals_.add(console_.name(), right);
    }
  }

  Game& game_;
  const RoundLayout& layout_;
  Settings settings_;
  bool needs_header_;
  Totals& totals_;
  RecordReader records_;
  Sheet sheet_;
  Console console_;
  std::string equation_;
  int skipped_ = 0;
  std::int64_t wrong_count_ = 0;
};

}  // namespace

Status play_batch(Game& game, Streams& streams, Settings settings,
                  std::span<const std::string> paths,
                  const std::optional<std::string>& name_heading) {
  Totals totals;
  Status worst = Status::yes;
  for (const std::string& path : paths) {
    try {
      LineReader input = streams.open(path);
      worst = std::max(worst, Batch(game, streams, settings, input, totals, name_heading).play());
    } catch (const FileError& error) {
      if (settings.strict) {
        throw;
      }
      streams.warn(error);
      worst = Status::error;
    }
  }
  if (settings.view == View::totals) {
    totals.print(streams.out());
  }
  return worst;
}

Status play_batch(Game& game, Streams& streams, Settings settings, LineReader& input) {
  Totals unused;
  return Batch(game, streams, settings, input, unused, std::nullopt).play();
}

}  // namespace aliquot
