#pragma once

#include <functional>
#include <string_view>
#include <type_traits>

#include "aliquot/io/line_reader.hpp"
#include "aliquot/io/streams.hpp"
#include "aliquot/play/console.hpp"
#include "aliquot/play/rejection.hpp"

namespace aliquot {

/// The most answers in a row that may be rejected from a file or pipe. It stops endless bad input.
inline constexpr int max_rejections_in_a_row = 100;

/// A console that also asks questions, and reads one answer from each line. It plays a whole game.
class Dialogue : public Console {
 public:
  Dialogue(Streams& streams, Settings settings, LineReader& answers)
      : Console(streams, settings), answers_(answers) {}

  /// Plays `round` until it returns false, or until the input ends between rounds or at a terminal.
  void repeat(const std::function<bool()>& round);

  /// Asks, within repeat(), until `read` accepts an answer rather than throwing Rejection.
  template <class Read>
  auto ask(std::string_view prompt, Read read) {
    const Notation notation{settings().decimal};
    return ask_verbatim(prompt, [&](std::string_view text) { return notation.read(text, read); });
  }

  /// Shows a question with its answer, for a move that the program makes.
  void show_own_answer(std::string_view prompt, std::string_view answer);

  /// Counts the round as finished, and asks whether to play another.
  template <class Read>
  bool ask_for_more(std::string_view prompt, Read read) {
    finish_round();
    between_rounds_ = true;
    return ask_verbatim(prompt, read);
  }

  /// A line on standard error about the last answer.
  void warn(std::string_view message) { Console::warn(answers_.where(), message); }

  /// The same, in plain and JSON only: the dialogue views show what happened by themselves.
  void warn_unless_dialogue(std::string_view message);

 private:
  /// Like ask(), but the answer reaches `read` as it was typed, whatever --decimal says.
  template <class Read>
  std::invoke_result_t<Read, std::string_view> ask_verbatim(std::string_view prompt, Read read) {
    for (int rejected = 0;; ++rejected) {
      const std::string_view answer = next_answer(prompt);
      try {
        return read(answer);
      } catch (const Rejection& rejection) {
        reject_answer(answer, rejection, rejected);
      }
    }
  }

  std::string_view next_answer(std::string_view prompt);
  void reject_answer(std::string_view answer, const Rejection& rejection, int rejected_before);
  void show(std::string_view prompt);

  LineReader& answers_;
  bool between_rounds_ = false;  ///< whether the input may end at the next question
};

}  // namespace aliquot
