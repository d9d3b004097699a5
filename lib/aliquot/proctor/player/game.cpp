#include "aliquot/proctor/player/game.hpp"

#include <algorithm>
#include <string_view>

namespace aliquot::proctor {

bool PlayedGame::met_end_of_input() const {
  const std::vector<Turn>& turns = conversation.turns;
  return turns.size() > 2 && !turns[turns.size() - 2].typed;
}

bool PlayedGame::reads_ahead() const {
  const std::vector<Turn>& turns = conversation.turns;
  return met_end_of_input() && std::all_of(turns.begin() + 1, turns.end() - 1,
                                           [](const Turn& turn) { return turn.printed.empty(); });
}

bool PlayedGame::began(std::size_t round) const {
  for (std::size_t i = 0; i < script.size(); ++i) {
    if (script[i].round == round && turn_of[i]) {
      return true;
    }
  }
  return false;
}

// The reply follows whichever of the answers so far was typed last. A program may also have come to
// its result without asking them all, as when the first is out of range.
std::optional<std::size_t> PlayedGame::reply_turn(std::size_t exchange) const {
  std::optional<std::size_t> last;
  for (std::size_t i = 0; i <= exchange; ++i) {
    if (script[i].round == script[exchange].round) {
      const bool stopped_at_earlier_result = i < exchange && script[i].reply.has_result() &&
                                             !turn_of[exchange] &&
                                             !(turn_of[i] && script[exchange].reply.is_optional());
      if (stopped_at_earlier_result || (!turn_of[i] && broke_down())) {
        return std::nullopt;
      }
      last = std::max(last, turn_of[i]);
    }
  }
  return last ? std::optional(*last + 1) : std::nullopt;
}

std::string PlayedGame::reply(std::size_t exchange) const {
  // The start of a flood shows as much as all of it would.
  constexpr std::size_t flood_bytes = std::size_t{16} * 1024;
  if (!outputs.empty()) {
    return outputs[exchange].substr(0, conversation.hit_limit() ? flood_bytes : std::string::npos);
  }
  std::size_t turn = reply_turn(exchange).value_or(0);
  const bool is_flood = conversation.hit_limit() && turn + 1 == conversation.turns.size();
  std::string text =
      conversation.turns[turn].printed.substr(0, is_flood ? flood_bytes : std::string::npos);
  // It goes on past an extra question; and past a bare prompt for another answer of the same round,
  // since a program may ask for everything first.
  const auto is_later_in_round = [&](std::size_t at) {
    const auto i = static_cast<std::size_t>(std::ranges::find(turn_of, at) - turn_of.begin());
    return i + 1 < script.size() && script[i + 1].round == script[exchange].round &&
           script[i].question != script[exchange].question;
  };
  for (std::size_t lines = tokenise(text).size();
       turn + 1 < conversation.turns.size() &&
       (lines == 0 || roles[turn].kind == Role::Kind::extra ||
        (lines == 1 && is_later_in_round(turn)));) {
    const std::string& more = conversation.turns[++turn].printed;
    text += '\n' + more;
    lines = tokenise(more).size();
  }
  return text;
}

std::string PlayedGame::replies(std::size_t round) const {
  std::string text;
  for (std::size_t i = 0; i < script.size(); ++i) {
    text +=
        script[i].round == round && script[i].reply.has_result() && reply_turn(i) ? reply(i) : "";
  }
  return text;
}

std::vector<std::string> PlayedGame::answers_up_to(std::size_t exchange) const {
  std::vector<std::string> answers;
  for (std::size_t i = 0; i <= exchange; ++i) {
    if (const auto turn = turn_of[i];
        turn && !script[i].is_bad && script[i].round == script[exchange].round) {
      answers.push_back(conversation.turns[*turn].typed.value_or(""));
    }
  }
  return answers;
}

std::optional<std::string> take_crash(Conversation& conversation) {
  using End = Conversation::End;
  if (conversation.is_clean() ||
      (conversation.end != End::exited && conversation.end != End::signalled)) {
    return std::nullopt;
  }
  std::string& text = conversation.turns.back().printed;
  std::size_t start = std::string::npos;
  for (const std::string_view sign :
       {"Traceback (most recent", "Exception in thread", "terminate called", "*** stack smashing",
        "Segmentation fault", "Floating point exception"}) {
    start = std::min(start, text.find(sign));
  }
  // Node starts with the file and line.
  if (const std::size_t at = std::min(text.find(".js:"), text.find("node:"));
      at != std::string::npos && text.find("Error") != std::string::npos) {
    start = std::min(start, text.rfind('\n', at) + 1);
  }
  if (start == std::string::npos && conversation.end == End::exited) {
    return std::nullopt;
  }
  std::string message = text.substr(std::min(start, text.size()));
  text.resize(text.size() - message.size());
  return message;
}

}  // namespace aliquot::proctor
