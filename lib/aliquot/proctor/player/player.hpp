#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <string>

#include "aliquot/proctor/player/game.hpp"

namespace aliquot::proctor {

/// From --reply: the answer to any prompt that holds `text`.
struct Reply {
  std::string text;
  std::string answer;
};

/// How to play where the prompts leave a choice.
struct Tactics {
  std::size_t alternative = 0;  ///< which of an answer's alternatives to type
  bool by_words = false;        ///< whether a new prompt's words count for more than its position

  /// Whether another question's prompt after a bad answer may be a slip for that question's own.
  bool ignores_retry_prompt = false;

  /// Turns whose role is settled: an extra question with this answer, or else the one that is due.
  std::map<std::size_t, std::optional<std::string>> settled{};
};

/// Sits at the keyboard for one game. The script holds a queue of answers for each question, and
/// the program gets the next answer to whatever it asks, until the two part ways.
class Player {
 public:
  Player(const Outline& outline, Prompts prompts, std::span<const Reply> replies, Script script,
         Tactics tactics);

  Move move(const std::string& printed);

  PlayedGame finish(Conversation conversation) &&;

 private:
  [[nodiscard]] Role identify(const std::string& text, const Lines& printed) const;
  [[nodiscard]] std::optional<Role> identify_known(const Lines& printed) const;
  [[nodiscard]] Role identify_new(const Lines& printed) const;
  Move answer_extra(const Lines& printed, const Role& role);
  Move answer_question(std::size_t question);
  Move type(std::size_t exchange);
  Move give_up(Fault::Kind kind, std::size_t exchange);

  [[nodiscard]] std::size_t due() const;
  [[nodiscard]] Role extra(std::string answer) const;
  [[nodiscard]] std::optional<std::size_t> waiting_answer(std::size_t question) const;
  [[nodiscard]] std::optional<std::size_t> answer_to_repeat(std::size_t question) const;
  [[nodiscard]] std::optional<std::size_t> unreplaced_bad_answer() const;

  const Outline& outline_;
  Prompts prompts_;
  std::span<const Reply> replies_;
  Tactics tactics_;
  PlayedGame game_;
  const Script& script_ = game_.script;
  std::optional<std::size_t> last_;     ///< the exchange that was typed last
  std::optional<std::size_t> put_off_;  ///< a bad answer that other questions followed
  std::size_t extras_in_a_row_ = 0;
  bool has_complained_ = false;  ///< whether it printed anything new since the last bad answer
  bool has_replied_ = false;     ///< whether it has printed anything since the first answer
  bool input_has_ended_ = false;
};

}  // namespace aliquot::proctor
