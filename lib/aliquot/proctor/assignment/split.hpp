#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "aliquot/proctor/assignment/script.hpp"
#include "aliquot/proctor/assignment/tokens.hpp"

// Splits a program's replies into constant text, echoes and what varies, from its own games alone.
//
// A value is a number, a row of a drawing, or a word that was typed. Its slot is the text around
// it. All the values in one slot, over all the replies to one question, decide what the slot is:
//
//   typed    printed
//   5 2      Of 5 and 2, out of 10, I pick 2        "Of _ and" repeats the first answer: an echo
//   3 9      Of 3 and 9, out of 10, I pick 3        "out of _" is constant; "I pick _" varies
namespace aliquot::proctor {

/// What one token of a reply is.
struct Part {
  enum class Kind {
    text,      ///< a word or sign that is no value
    constant,  ///< the same whatever is typed
    echo,      ///< the same answer, by position, in every reply
    counter,   ///< the number of the round, or of the times that a question was asked
    row_number,
    varying,
  };

  Kind kind = Kind::text;
  std::size_t slot = 0;     ///< of a value
  std::size_t context = 0;  ///< the same for all the columns of a list or table
  bool is_steady = false;   ///< whether its slot has shown nothing else
  bool is_typed = false;    ///< whether its slot has shown nothing but answers
  bool is_common = false;   ///< whether the words of its line come in every game
  bool is_prompt = false;

  [[nodiscard]] bool is_value() const { return kind != Kind::text; }
};

/// All that is typed in one game.
struct Typing;

struct SplitReply {
  const Script* script;
  std::size_t exchange;
  std::string text;

  Tokens tokens{};
  std::vector<Line> lines{};
  std::vector<Part> parts{};  ///< one for each token
  std::shared_ptr<const Typing> typing{};

  [[nodiscard]] const Exchange& answered() const { return (*script)[exchange]; }
  [[nodiscard]] const Part& part_of(const Token& token) const {
    return parts[static_cast<std::size_t>(&token - tokens.data())];
  }

  [[nodiscard]] bool is_varying(const Token& token) const {
    return part_of(token).kind == Part::Kind::varying && !part_of(token).is_prompt;
  }

  /// Whether some slot holds now one answer and now another, as in "12 is greater than 3" from a
  /// program that always names the larger first.
  [[nodiscard]] bool moves_answers() const;

  /// The last few answers, which tell one case from another.
  [[nodiscard]] std::string recent_answers() const;

  /// The words of a line that are neither values nor the prompt.
  [[nodiscard]] Words wording_of(Line line) const;

  /// The same for all the lines that are not common.
  [[nodiscard]] Words own_wording() const;
};

/// Fills in the rest of replies that have their first three members. The scripts must outlive them.
void split(std::vector<SplitReply>& replies, char decimal_mark = '.');

}  // namespace aliquot::proctor
