#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "aliquot/proctor/assignment/outline.hpp"
#include "aliquot/proctor/judge/grade.hpp"
#include "aliquot/proctor/judge/slips.hpp"

// Words and screens for a beginner. They say what happened, and guess at no cause.
namespace aliquot::proctor {

/// A program's text made safe to print, and cut to a screenful.
std::string excerpt(std::string_view text);

/// The start of a text, safe to print, with a slash for each line break.
std::string on_one_line(std::string_view text, std::size_t most_bytes);

/// The last few answers of a round, up to this exchange.
std::string answers_up_to(const PlayedGame& game, std::size_t exchange);

/// A whole game, with the answers in place.
std::string screen_of(const PlayedGame& game);

Finding blocked_until(std::string_view condition);

/// A finding that shows the game up to a turn. `line` is the one to point at, if the turn has it.
Finding finding_at(Verdict verdict, std::string message, const PlayedGame& game, std::size_t turn,
                   std::string expected, std::string_view line = {});

/// Requires a game with a fault.
Finding describe_fault(const PlayedGame& game, const Outline& outline);

/// For a reply that is not right, or is followed by a crash. `line` is the one to point at.
Finding describe_reply(const PlayedGame& game, std::size_t exchange, const std::string& line,
                       Outcome outcome);

Finding describe_slip(const Slip& slip, const Slips& slips, const Outline& outline);

/// What is worth saying about a game although it costs no point of logic: its extra questions and,
/// if it `is_right`, a crash after its end.
std::vector<std::string> remarks_on(const PlayedGame& game, bool is_right);

/// The model's results in a reply, as in "58".
std::string results_of(const Step& reply);

/// The prompt of a turn, in quotes.
std::string quote_prompt(const PlayedGame& game, std::size_t turn);

}  // namespace aliquot::proctor
