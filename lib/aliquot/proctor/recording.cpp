#include "aliquot/proctor/recording.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/format.h>

#include "aliquot/io/quoting.hpp"
#include "aliquot/io/text.hpp"
#include "aliquot/io/unicode.hpp"
#include "aliquot/proctor/assignment/folder.hpp"
#include "aliquot/proctor/files.hpp"
#include "aliquot/proctor/judge/comparison.hpp"
#include "aliquot/proctor/judge/evidence.hpp"

namespace aliquot::proctor {
namespace {

namespace fs = std::filesystem;

struct AnswerFile {
  std::string path;
  std::vector<std::string> lines{};
  std::vector<std::string> arguments{};
  std::string argument_line{};
  bool ends_in_line = false;  ///< whether its last line has no line end
};

AnswerFile read_answers(const std::string& path, Streams& streams) {
  AnswerFile answers{path};
  LineReader file = streams.open(path);
  std::size_t bytes = 0;
  while (const auto line = file.next()) {
    const std::string_view fault = (bytes += line->size() + 1) > max_dialogue_bytes
                                       ? "the answers are past the limit of 256 KiB"
                                       : fault_in_answer(*line);
    if (!fault.empty()) {
      throw Error(std::string(fault), file.place());
    }
    answers.lines.emplace_back(*line);
  }
  answers.ends_in_line = !answers.lines.empty() && fs::is_regular_file(path) &&
                         static_cast<unsigned char>(read_file(path).back()) >= ' ';
  for (const fs::path& name : {fs::path(path).replace_extension(arguments_suffix),
                               fs::path(path + std::string(arguments_suffix))}) {
    if (const fs::path saved = as_saved(name); fs::exists(saved)) {
      LineReader words = streams.open(saved);
      answers.arguments = read_arguments(words);
      answers.argument_line = streams.open(saved).next_filled().value_or("");
    }
  }
  return answers;
}

/// An answer to a prompt is typed without the blanks around it; a filter gets its lines as they
/// are. With `as_saved`, the input ends just where the file does, even in the middle of a line.
Conversation play(const Runner& model, const AnswerFile& file, RunOptions options, bool as_saved) {
  auto next = file.lines.begin();
  bool has_prompts = false;
  options.arguments = file.arguments;
  return model(
      [&](const std::string& printed) {
        has_prompts = has_prompts || (next == file.lines.begin() && !printed.empty());
        if (next == file.lines.end()) {
          return Move{Move::Kind::end_input};
        }
        const std::string line(has_prompts ? trim(*next) : *next);
        const bool is_end = ++next == file.lines.end() && as_saved;
        return Move{is_end ? Move::Kind::end_input : Move::Kind::type, line};
      },
      options);
}

bool met_end_of_input(const Conversation& game) {
  return game.turns.size() > 1 && !game.turns[game.turns.size() - 2].typed;
}

/// Throws Error unless the model plays the file to its end. Blank lines there need not be asked
/// for.
void check_ending(Conversation game, const AnswerFile& file) {
  const std::size_t used = game.turns.size() - 1;
  if (met_end_of_input(game) && !game.is_clean()) {
    const std::string& asked = game.turns[used - 1].printed;
    const Tokens tokens = tokenise(to_utf8(asked));
    throw Error(fmt::format("the answers stop short: the model goes on to ask {}, and then {}",
                            quote(text_of(prompt_line(tokens), to_utf8(asked))), game.ending()),
                file.path);
  }
  if (const auto crash = take_crash(game); crash || game.hit_limit()) {
    throw Error(fmt::format("the model {}{}{}", game.ending(), crash ? ":\n" : "",
                            excerpt(crash.value_or(""))),
                file.path);
  }
  for (std::size_t line = used; line < file.lines.size(); ++line) {
    if (!trim(file.lines[line]).empty()) {
      throw Error(
          fmt::format("the model stops short: it {} without asking for this line\n{}",
                      game.is_clean() ? "ends" : game.ending(), excerpt(game.turns.back().printed)),
          fmt::format("{}:{}", file.path, line + 1));
    }
  }
  if (used == 0 && trim(game.output()).empty()) {
    throw Error("the model reads nothing and prints nothing", file.path);
  }
}

/// A filter gets its file as `<` would give it, even with no end to the last line; unless it reads
/// whole lines, and goes wrong without that.
bool takes_file_as_saved(const Runner& model, const AnswerFile& file, Duration timeout) {
  const Conversation with_enter = play(model, file, {timeout}, false);
  if (!with_enter.turns.front().printed.empty()) {
    return false;
  }
  const Conversation without = play(model, file, {timeout}, true);
  return without.is_clean() &&
         (met_end_of_input(with_enter) || without_trailing_blanks(with_enter.output()) ==
                                              without_trailing_blanks(without.output()));
}

Example record_game(const Runner& model, const AnswerFile& file, Duration timeout) {
  const bool as_saved = file.ends_in_line && takes_file_as_saved(model, file, timeout);
  const Conversation game = play(model, file, {timeout}, as_saved);
  check_ending(game, file);
  for (int repeat = 0; repeat < 3; ++repeat) {
    if (play(model, file, {timeout, game.called_sleep}, as_saved).output() != game.output()) {
      throw Error("the model's game differs from run to run, so no result can be told from chance",
                  file.path);
    }
  }
  Example example{{}, file.arguments};
  for (const Turn& turn : game.turns) {
    std::string text = to_utf8(turn.printed);
    std::erase(text, '\0');
    Step& step = example.steps.emplace_back(Step{{{{text}}}});
    if (&turn != &game.turns.back()) {
      const std::size_t line = example.steps.size() - 1;
      step.answer = {turn.typed.value_or(line < file.lines.size() ? file.lines[line] : "")};
      step.ends_input = !turn.typed;
    }
  }
  return example;
}

}  // namespace

std::vector<Recorded> record_games(std::span<const std::string> paths, const Runner& model,
                                   Duration timeout, Streams& streams) {
  std::vector<Recorded> games;
  for (const std::string& path : paths) {
    try {
      const AnswerFile file = read_answers(path, streams);
      games.push_back({path, record_game(model, file, timeout), file.argument_line});
    } catch (const Error& error) {
      streams.warn(error);
    }
  }
  return games;
}

}  // namespace aliquot::proctor
