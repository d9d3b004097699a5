#include "aliquot/play/batch.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>

#include <fmt/format.h>

#include "aliquot/io/quoting.hpp"
#include "aliquot/io/text.hpp"
#include "aliquot/play/worksheet.hpp"

namespace aliquot {
namespace {

/// The play of one file.
class Batch {
 public:
  Batch(Game& game, Streams& streams, Settings settings, LineReader& input)
      : game_(game),
        streams_(streams),
        input_(input),
        console_(streams, settings, &input),
        sheet_(game.form()) {}

  Status play() {
    while (const auto line = input_.next_filled()) {
      try {
        take(*line);
      } catch (const Rejection& rejection) {
        console_.reject(input_, trim(*line), rejection,
                        game_.form().one_line_a_row ? "invalid" : "");
      } catch (const BadHeader& bad) {
        take_bad_header(*line, bad);
      }
    }
    return finish();
  }

 private:
  void take(std::string_view line) {
    console_.begin_round();
    if (!sheet_.has_header()) {
      if (const auto status = game_.play_usual_row(console_, line)) {
        count(*status);
        return;
      }
    }
    switch (sheet_.take(line)) {
    case Worksheet::Line::empty:
      break;
    case Worksheet::Line::title:
      skip_title(line);
      break;
    case Worksheet::Line::header:
      doubt_.reset();
      count_top_line();
      break;
    case Worksheet::Line::row:
      if (doubt_ && sheet_.is_blank_separated()) {
        throw FileError(*doubt_);
      }
      console_.begin_round(sheet_.name());
      count(game_.play_round(console_, sheet_.fields()));
      break;
    }
  }

  /// "Guess the sum" is a title if a header or rows of another layout follow it.
  void take_bad_header(std::string_view line, const BadHeader& bad) {
    if (!sheet_.is_blank_separated()) {
      throw FileError(bad.what(), input_.place());
    }
    doubt_.emplace(bad.what(), input_.place());
    skip_title(line);
  }

  void skip_title(std::string_view line) {
    streams_.warn(input_.place(), "skipped the title " + quote(trim(line)));
    count_top_line();
  }

  void count_top_line() {
    if (++top_lines_ > max_top_lines) {
      throw FileError(
          fmt::format("past the limit of {} titles and headers without a round", max_top_lines),
          input_.place());
    }
  }

  void count(Status status) {
    sheet_.close_top();
    console_.finish_round();
    wrong_count_ += status == Status::no ? 1 : 0;
  }

  Status finish() {
    if (console_.rounds() == 0 && console_.rejected_count() == 0) {
      throw FileError(fmt::format("no round found; a row is \"{}\"", game_.form().synopsis()),
                      input_.name());
    }
    console_.end([&](JsonObject& record) {
      if (game_.form().marks_pupils) {
        describe_marks(record, console_.rounds(), wrong_count_);
      }
    });
    return console_.rejected_count() > 0 ? Status::error : yes_if(wrong_count_ == 0);
  }

  Game& game_;
  Streams& streams_;
  LineReader& input_;
  Console console_;
  Worksheet sheet_;
  std::optional<FileError> doubt_;  ///< about a title that may have been meant as a header
  int top_lines_ = 0;
  std::int64_t wrong_count_ = 0;
};

Opening peek_opening(const Form& form, LineReader& input) {
  const auto line = input.next_filled();
  if (!line) {
    return Opening::answer;
  }
  input.put_back();
  return judge_opening(form, *line);
}

}  // namespace

void describe_marks(JsonObject& record, std::int64_t rounds, std::int64_t wrong_count) {
  record.integer("correct_count", rounds - wrong_count);
  record.integer("wrong_count", wrong_count);
}

Status play_batch(Game& game, Streams& streams, Settings settings,
                  std::span<const std::string> paths) {
  Status worst = Status::yes;
  for (const std::string& path : paths) {
    try {
      LineReader input = streams.open(path);
      worst = std::max(worst, Batch(game, streams, settings, input).play());
    } catch (const FileError& error) {
      if (settings.strict) {
        throw;
      }
      streams.warn(error);
      worst = Status::error;
    }
  }
  return worst;
}

Status play_standard_input(Game& game, Streams& streams, Settings settings) {
  LineReader input = streams.open("-");
  // A look ahead waits for input, which nobody sends before seeing a prompt.
  const bool prompts = settings.is_dialogue() || streams.raw().in_is_terminal;
  const Opening opening = prompts ? Opening::answer : peek_opening(game.form(), input);
  if (opening == Opening::round) {
    return Batch(game, streams, settings, input).play();
  }
  Dialogue dialogue(streams, settings, input);
  try {
    game.play_game(dialogue);
  } catch (const Error& error) {
    if (opening == Opening::maybe_rows && dialogue.rounds() == 0) {
      throw Error(fmt::format("{} (if the input is rows, add --batch)", error.what()),
                  error.place());
    }
    throw;
  }
  return Status::yes;
}

}  // namespace aliquot
