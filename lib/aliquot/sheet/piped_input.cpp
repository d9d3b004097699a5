#include "aliquot/sheet/piped_input.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

#include <fmt/format.h>

#include "aliquot/io/text.hpp"
#include "aliquot/number/spelling.hpp"
#include "aliquot/sheet/bare_row.hpp"
#include "aliquot/sheet/batch.hpp"
#include "aliquot/sheet/header.hpp"

namespace aliquot {
namespace {

enum class FirstLine {
  answer,     ///< such as `2`; it starts a whole game
  round,      ///< such as `2 3 2`; it starts a batch
  maybe_rows  ///< a header, or the like of `12,0`; a whole game, but an error suggests --batch
};

FirstLine classify_first_line(const RoundLayout& layout, std::string_view line) {
  try {
    Row row;
    row.split(line);
    const Header header(layout, std::nullopt, line);
    if (header.is_complete() ||
        (header.field_count() > 0 && std::ranges::none_of(row.cells(), could_be_number))) {
      return FirstLine::maybe_rows;
    }
    if (row.cells().empty()) {
      return FirstLine::answer;
    }
    // The shape decides, not the values: `9 9 9` is a bad row rather than a bad answer.
    std::string equation;
    const FieldTexts texts = layout.by_position(read_bare_row(layout, row).fields, equation);
    [[maybe_unused]] const Fields all_filled(layout, texts);
    if (std::ranges::count_if(texts, [](auto t) { return t && could_be_number(*t); }) < 2) {
      return FirstLine::answer;
    }
    return could_be_number(trim(line)) ? FirstLine::maybe_rows : FirstLine::round;
  } catch (const Rejection&) {
    return FirstLine::answer;
  }
}

FirstLine peek_first_line(const RoundLayout& layout, LineReader& input) {
  const auto line = input.next_filled();
  if (!line) {
    return FirstLine::answer;
  }
  input.put_back();
  return classify_first_line(layout, *line);
}

}  // namespace

Status play_standard_input(Game& game, Streams& streams, Settings settings) {
  LineReader input = streams.open("-");
  // A look ahead waits for input, which nobody sends before seeing a prompt.
  const bool prompts = settings.is_dialogue() || streams.raw().in_is_terminal;
  const FirstLine first = prompts ? FirstLine::answer : peek_first_line(game.layout(), input);
  if (first == FirstLine::round) {
    return play_batch(game, streams, settings, input);
  }
  Dialogue dialogue(streams, settings, input);
  try {
    game.play_game(dialogue);
  } catch (const Error& error) {
    if (first == FirstLine::maybe_rows && dialogue.rounds() == 0) {
      throw Error(fmt::format("{} (if the input is rows, add --batch)", error.what()),
                  error.place());
    }
    throw;
  }
  return Status::yes;
}

}  // namespace aliquot
