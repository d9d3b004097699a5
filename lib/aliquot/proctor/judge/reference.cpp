#include "aliquot/proctor/judge/reference.hpp"

#include <span>
#include <string_view>

namespace aliquot::proctor {

std::vector<Speech> play_reference(Game& game, LineReader& answers) {
  std::vector<Speech> speeches(1);
  std::size_t bytes = 0;
  const auto hear = [&](std::string_view text) {
    if ((bytes += text.size()) > max_dialogue_bytes) {
      throw Error("the dialogue for these answers is past the limit of 16 MiB");
    }
    speeches.back().text += text;
  };
  // The game flushes its prompt before it reads, so one answer a read divides up its output.
  std::string unsent;
  const auto answer = [&](std::span<char> room) {
    if (unsent.empty()) {
      const auto line = answers.next_filled();
      speeches.back().answer = line;
      speeches.emplace_back();
      unsent = line ? std::string(*line) + '\n' : "";
    }
    const std::size_t count = unsent.copy(room.data(), room.size());
    unsent.erase(0, count);
    return count;
  };

  Streams streams("", {answer, hear, [](std::string_view /*note*/) {}});
  LineReader input = streams.open("-");
  Dialogue dialogue(streams, {View::interactive}, input);
  try {
    game.play_game(dialogue);
    streams.out().flush();
  } catch (const FileError&) {
    throw;
  } catch (const Error& error) {
    throw Error(error.what(), answers.place());
  }
  return speeches;
}

std::vector<Speech> play_reference(Game& game, const Answers& answers) {
  LineReader reader(string_source(as_lines(answers)), "answers");
  return play_reference(game, reader);
}

}  // namespace aliquot::proctor
