#include "aliquot/proctor/player/game.hpp"

#include <algorithm>
#include <string_view>

namespace aliquot::proctor {

bool PlayedGame::began(std::size_t round) const {
  const auto exchanges = exchanges_in(script, round);
  return std::ranges::any_of(exchanges, [&](const Exchange& exchange) {
    return turn_after[static_cast<std::size_t>(&exchange - script.data())].has_value();
  });
}

std::string PlayedGame::reply(std::size_t exchange) const {
  if (is_one_reply) {
    return conversation.output();
  }
  // It goes on past an extra question.
  std::string text;
  for (auto turn = reply_turn[exchange]; turn && *turn < conversation.turns.size(); ++*turn) {
    text += (text.empty() ? "" : "\n") + conversation.turns[*turn].printed;
    if (*turn >= roles.size() || roles[*turn].kind != Role::Kind::extra) {
      break;
    }
  }
  return text;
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
       {"Traceback (most recent", "  File \"", "Exception in thread", "terminate called",
        "*** stack smashing", "Segmentation fault", "Floating point exception"}) {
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
