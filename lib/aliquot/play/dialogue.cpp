#include "aliquot/play/dialogue.hpp"

#include <utility>

#include <fmt/format.h>

#include "aliquot/io/error.hpp"
#include "aliquot/io/quoting.hpp"
#include "aliquot/io/text.hpp"

namespace aliquot {
namespace {

/// Unwinds a game's loop, from whichever question is open, when the player has left.
struct PlayerLeft {};

}  // namespace

void Dialogue::repeat(const std::function<bool()>& round) {
  try {
    do {
      between_rounds_ = rounds() > 0;
      begin_round();
    } while (round());
  } catch (const PlayerLeft&) {
    return;
  }
}

void Dialogue::show_own_answer(std::string_view prompt, std::string_view answer) {
  show(fmt::format("{}{}\n", prompt, answer));
}

void Dialogue::warn_unless_dialogue(std::string_view message) {
  if (!settings().is_dialogue()) {
    warn(message);
  }
}

std::string_view Dialogue::next_answer(std::string_view prompt) {
  const RawStreams& raw = streams().raw();
  const bool may_end = std::exchange(between_rounds_, false) || raw.in_is_terminal;
  show(prompt);
  const auto line = raw.in_is_terminal ? answers_.next() : answers_.next_filled();
  if (!line) {
    show("\n");
    if (may_end) {
      throw PlayerLeft{};
    }
    throw Error(fmt::format("the input ended at the question \"{}\"", trim(prompt)),
                answers_.place());
  }
  // A terminal has already shown what was typed on it.
  if (settings().view == View::transcript && !(raw.in_is_terminal && raw.out_is_terminal)) {
    print_if_dialogue(printable_keeping_tabs(*line));
  }
  return unwrap(*line);
}

void Dialogue::reject_answer(std::string_view answer, const Rejection& rejection,
                             int rejected_before) {
  reject(answers_.where(), answer, Rejection(rejection.what(), quote(answer)));
  if (rejected_before >= max_rejections_in_a_row && !streams().raw().in_is_terminal) {
    throw Error(
        fmt::format("past the limit of {} rejected answers in a row", max_rejections_in_a_row),
        answers_.place());
  }
}

void Dialogue::show(std::string_view prompt) {
  if (settings().is_dialogue()) {
    streams().out() << prompt;
  } else if (streams().raw().in_is_terminal) {
    streams().write_error(prompt);
  }
}

}  // namespace aliquot
