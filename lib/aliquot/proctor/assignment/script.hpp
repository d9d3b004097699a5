#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "aliquot/proctor/assignment/assignment.hpp"
#include "aliquot/proctor/assignment/tokens.hpp"

namespace aliquot::proctor {

/// One answer to one of the assignment's questions.
struct Exchange {
  std::size_t question = 0;  ///< an index into Outline::questions()
  Alternatives answer;
  Step reply;           ///< what the model prints next
  bool is_bad = false;  ///< whether the model refuses it, and asks again
  std::size_t round = 0;
};

/// An example, as a list of answers with their questions.
using Script = std::vector<Exchange>;

bool has_bad_answer(const Script& script);

struct Question {
  Line prompt;       ///< the model's, without results
  std::string text;  ///< the same, for a message
};

/// The shape of an assignment, as its examples show it: which questions there are, which answers
/// are bad, and which question offers another round.
class Outline {
 public:
  explicit Outline(const std::vector<Rule>& rules);

  [[nodiscard]] const std::vector<Question>& questions() const { return questions_; }

  /// Whether this is the question that offers another round.
  [[nodiscard]] bool is_again(std::size_t question) const { return question == again_; }
  [[nodiscard]] bool has_rounds() const { return again_.has_value(); }

  [[nodiscard]] Script script_for(const Example& example) const;
  [[nodiscard]] std::vector<Script> scripts_for(const std::vector<Example>& examples) const;

  /// One round of a script as a game of its own, without its bad answers.
  [[nodiscard]] Script round_alone(const Script& script, std::size_t round) const;

  /// Whether a script is one round with no result after its last answer, so that more may follow.
  [[nodiscard]] bool can_join(const Script& script) const;

  /// Adds a script that can be joined to a game, as its next round.
  void join(Script& game, const Script& next) const;

 private:
  /// A prompt's words, and its numbers if those tell questions apart, as in Flarsheim.
  using Key = std::pair<Words, std::vector<double>>;

  /// One question, asked one or more times in a row.
  struct Streak {
    std::size_t question;
    std::string answer_before;
    std::size_t times = 1;         ///< not counting those that follow a complaint
    bool has_bare_repeat = false;  ///< whether it comes again with no text but its prompt
  };

  void find_numbered_prompts(const std::vector<const Example*>& examples);
  void find_questions(const std::vector<const Example*>& examples);
  void find_repeated_questions(const std::vector<Rule>& rules);
  void find_unlisted_choices(const std::vector<const Example*>& examples);
  void find_rounds(const std::vector<const Example*>& examples);
  [[nodiscard]] const Question& question_in(const Step& step) const;
  [[nodiscard]] Key key_of(const Step& step) const;
  [[nodiscard]] std::vector<std::size_t> questions_in(const Example& example) const;
  [[nodiscard]] std::vector<Streak> streaks_in(const Example& example) const;

  std::vector<Question> questions_;
  mutable std::map<std::string, Question> by_wording_;  ///< a cache: most steps are alike
  std::set<Words> numbered_;
  std::map<Key, std::size_t> index_;  ///< has no entry for a prompt that only asks again
  std::set<std::size_t> repeated_;    ///< asked many times in a row as a matter of course
  std::set<std::size_t> listed_;    ///< asked again with no other text, so that any is a complaint
  std::set<std::string> unlisted_;  ///< the answers to an opening menu that it does not offer
  std::optional<std::size_t> again_;
  std::optional<std::size_t> round_start_;  ///< the question that follows a yes
  Alternatives yes_;
};

}  // namespace aliquot::proctor
