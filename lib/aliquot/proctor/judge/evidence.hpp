#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "aliquot/proctor/judge/grade.hpp"
#include "aliquot/proctor/judge/results.hpp"

// Words and screens for a beginner. They say what happened, and guess at no cause.
namespace aliquot::proctor {

/// A program's text made safe to print, and cut to a screenful.
std::string excerpt(std::string_view text);

Finding blocked_until(std::string_view condition);

/// A finding that shows the game up to a turn. `line` is the one to point at, if the turn has it.
Finding finding_at(Verdict verdict, std::string message, const PlayedGame& game, std::size_t turn,
                   std::string expected, std::string_view line = {});

/// Requires a game with a fault.
Finding describe_fault(const PlayedGame& game, const Outline& outline);

/// Requires a round whose results were not right.
Finding describe_result(const PlayedGame& game, const RoundCheck& check, const Outline& outline);

/// For a result that is wrong only after a bad answer was refused.
Finding describe_lost_answer(const Exchange& bad, Finding wrong_result);

/// As in "; 97 of 100 rounds right, missing 1, 8, 15". The `missed` results are named only if
/// they are few of many, and no two rounds have the same.
std::string describe_rounds(std::size_t rounds, std::vector<std::string> missed, bool are_distinct);

/// What is worth saying about a game although it costs no point of logic: its extra questions, and
/// a crash after its end.
std::vector<std::string> remarks_on(const PlayedGame& game);

/// The model's results for an exchange, as in "58".
std::string results_of(const Exchange& exchange);

/// The prompt of a turn, in quotes.
std::string quote_prompt(const PlayedGame& game, std::size_t turn);

}  // namespace aliquot::proctor
