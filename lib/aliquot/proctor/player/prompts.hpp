#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "aliquot/proctor/assignment/script.hpp"

// Which of a student's prompts is which of the assignment's questions.
namespace aliquot::proctor {

/// What a prompt was taken to be.
struct Role {
  enum class Kind {
    question,  ///< one of the assignment's
    retry,     ///< whichever question was asked last
    extra,     ///< one that the assignment lacks, asked when `question` was due
  };

  Kind kind = Kind::question;
  std::size_t question = 0;
  std::string answer{};  ///< for an extra question
};

/// The prompts that a program has shown.
class Prompts {
 public:
  /// A number that repeats one of the `typed` answers may be any number next time.
  void add(Lines printed, Role role, const Words& typed = {});

  /// The roles of the known prompts that end most like this text. The last line with a word must
  /// end in the same words. Between those that do, the nearest difference decides, so "by 3?" and
  /// "by 5?" are told apart while a score in the prompt may change.
  [[nodiscard]] std::vector<Role> match(const Lines& printed) const;

  [[nodiscard]] bool knows(std::size_t question) const;

  /// Whether the text has a line of words that no known turn has.
  [[nodiscard]] bool is_new(const Lines& printed) const;

  /// Whether any two questions look different, so that the flow can be seen.
  [[nodiscard]] bool are_distinct() const;

 private:
  struct Known {
    Lines printed;
    Role role;
  };

  std::vector<Known> known_;
};

/// Whether a prompt has a word or number of one question's that the other question lacks.
bool points_to(const Line& prompt, const Question& one, const Question& other);

bool is_yes_or_no(std::string_view answer);

/// The answer to a prompt that plainly asks for a name, a keypress or a yes, unless `due` does too.
std::optional<std::string> harmless_answer(const Line& prompt, const Exchange* due,
                                           const Outline& outline);

}  // namespace aliquot::proctor
