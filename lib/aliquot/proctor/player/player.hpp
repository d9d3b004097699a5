#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <string>

#include "aliquot/proctor/assignment/outline.hpp"
#include "aliquot/proctor/player/game.hpp"

namespace aliquot::proctor {

/// From --reply: the answer to any prompt that holds `text`.
struct GivenAnswer {
  std::string text;
  std::string answer;
};

/// How to play where the prompts leave a choice.
struct Tactics {
  std::size_t alternative = 0;  ///< which of an answer's alternatives to type
  bool by_words = false;        ///< whether a new prompt's words count for more than its position

  /// Whether a retry may have the wrong question's prompt, such as "by 3?" for "by 5?".
  bool ignores_retry_prompt = false;

  /// Whether Enter follows a last line that the model got without it.
  bool ends_last_line = false;

  /// The turns that are extra questions, with their answers.
  std::map<std::size_t, std::string> extras{};
};

/// Sits at the keyboard for one game. The script holds a queue of answers for each question, and
/// the program gets the next answer to whatever it asks, until the two part ways.
class Player {
 public:
  Player(const Outline& outline, Prompts prompts, std::span<const GivenAnswer> replies,
         Script script, Tactics tactics);

  Player(const Player&) = delete;
  Player& operator=(const Player&) = delete;

  Move move(const std::string& printed);

  PlayedGame finish(Conversation conversation) &&;

 private:
  [[nodiscard]] Role identify(const std::string& text, const Tokens& printed) const;
  [[nodiscard]] std::optional<Role> identify_known(const Tokens& printed) const;
  [[nodiscard]] Role identify_new(const Tokens& printed) const;
  Move answer_extra(const std::string& printed, const Role& role);
  Move answer_question(std::size_t question);
  Move type(std::size_t exchange);
  Move give_up(Fault::Kind kind, std::size_t exchange);
  void find_fault_at_end();

  [[nodiscard]] bool is_over() const { return due_ == script_.size(); }
  [[nodiscard]] Role extra(std::string answer) const;
  [[nodiscard]] std::optional<std::size_t> waiting_answer(std::size_t question) const;
  [[nodiscard]] std::optional<std::size_t> answer_to_repeat(std::size_t question) const;
  [[nodiscard]] std::optional<std::size_t> unreplaced_bad_answer() const;

  const Outline& outline_;
  Prompts prompts_;
  std::span<const GivenAnswer> replies_;
  Tactics tactics_;
  PlayedGame game_;
  const Script& script_ = game_.script;
  std::size_t due_ = 1;                 ///< the first exchange that has not been typed
  std::size_t last_ = 0;                ///< the exchange that was typed last
  std::optional<std::size_t> put_off_;  ///< a bad answer that other questions followed
  std::size_t extras_in_a_row_ = 0;
  bool has_complained_ = false;  ///< whether it printed anything new since the last bad answer
  bool has_replied_ = false;     ///< whether it has printed anything since the first answer
  bool reads_ahead_ = false;     ///< whether it wanted the end of its input before it replied
};

}  // namespace aliquot::proctor
