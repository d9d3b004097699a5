#include "aliquot/rings/game.hpp"

#include <array>
#include <cstddef>

#include <fmt/format.h>

#include "aliquot/io/quoting.hpp"
#include "aliquot/io/text.hpp"
#include "aliquot/rings/terms.hpp"
#include "aliquot/rings/words.hpp"

namespace aliquot::rings {
namespace {

enum : std::size_t { min_field, max_field, direction_field };

constexpr std::array round_fields{
    Field{.name = "min", .example = "3", .has_default = true},
    Field{.name = "max", .example = "12"},
    Field{.name = "direction", .example = "down", .has_default = true},
};
constexpr RoundLayout round_layout{
    .fields = round_fields, .optional_tail = 1, .prints_one_line = false};

Round ask_round(Dialogue& dialogue) {
  const Round round{dialogue.ask(min_prompt, read_bound), dialogue.ask(max_prompt, read_bound),
                    dialogue.ask(direction_prompt, read_direction)};
  if (round.min > round.max) {
    dialogue.warn(
        fmt::format("min {} is above max {}, so there is nothing to count", round.min, round.max));
  }
  return round;
}

/// Only `y` asks for more. Every other answer declines, even `yes`, so that one earns a note.
bool wants_more(Dialogue& dialogue) {
  return dialogue.ask_for_more(again_prompt, [&](std::string_view answer) {
    if (!is_word(answer, "y") && !is_word(answer, "n") && !is_word(answer, "no")) {
      dialogue.warn_unless_dialogue(quote(answer) +
                                    " counts as no: only y or Y asks for another round");
    }
    return is_word(answer, "y");
  });
}

}  // namespace

const RoundLayout& Rings::layout() const { return round_layout; }

Status Rings::play_round(Console& console, const Fields& fields) {
  const Round round{fields.has(min_field) ? fields.read(min_field, read_bound) : 1,
                    fields.read(max_field, read_bound),
                    fields.has(direction_field) ? fields.read(direction_field, read_direction)
                                                : direction_.value_or(Direction::up)};
  if (direction_ && round.direction != *direction_) {
    throw Rejection(fmt::format("The direction contradicts --{}.",
                                *direction_ == Direction::up ? "up" : "down"));
  }
  if (round.min > round.max) {
    throw Rejection(fmt::format("Min {0} is above max {1}; to count down, give \"{1} {0} down\".",
                                round.min, round.max));
  }
  play(console, round);
  return Status::yes;
}

void Rings::play_game(Dialogue& dialogue) {
  Side side = Side::ok;
  dialogue.repeat([&] {
    play(dialogue, ask_round(dialogue));
    if (!wants_more(dialogue)) {
      return false;
    }
    side = coin_();
    dialogue.report(Flip{side});
    return side == Side::ok;
  });
  if (side != Side::tired) {
    dialogue.print_if_text(thanks);
  }
  dialogue.end();
}

void Rings::play(Console& console, const Round& round) {
  for (const Count& line : counts(round)) {
    console.report(CountedLine{line, printer_});
  }
}

}  // namespace aliquot::rings
