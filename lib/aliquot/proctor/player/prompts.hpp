#pragma once

#include <cstddef>
#include <set>
#include <string>
#include <vector>

#include "aliquot/proctor/assignment/tokens.hpp"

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
  void add(const Tokens& printed, Role role, const Words& typed = {});

  /// The roles of the known prompts that end most like this text. The last line with a word must
  /// end in the same sentence. Between those that do, the nearest difference decides, so "by 3?"
  /// and "by 5?" are told apart while a score in the prompt may change.
  [[nodiscard]] std::vector<Role> match(const Tokens& printed) const;

  [[nodiscard]] bool knows(std::size_t question) const;

  /// Whether the text has a line of words that no known turn has.
  [[nodiscard]] bool is_new(const Tokens& printed) const;

  /// Whether any two questions look different, so that the flow can be seen.
  [[nodiscard]] bool are_distinct() const;

 private:
  struct Known {
    Tokens printed;
    Role role;
  };

  std::vector<Known> known_;
  std::set<Words> lines_;
};

/// Whether a turn's prompt has a word or number of one of the model's prompts that the other lacks.
bool points_to(const Tokens& printed, const std::string& one, const std::string& other);

}  // namespace aliquot::proctor
