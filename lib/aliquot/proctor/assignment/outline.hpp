#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "aliquot/proctor/assignment/assignment.hpp"
#include "aliquot/proctor/assignment/script.hpp"
#include "aliquot/proctor/assignment/tokens.hpp"

namespace aliquot::proctor {

/// The shape of an assignment, as its examples show it: which questions there are, which answers
/// are bad, and which question offers another round.
class Outline {
 public:
  explicit Outline(const std::vector<Rule>& rules);

  /// The model's prompt for each question.
  [[nodiscard]] const std::vector<std::string>& questions() const { return questions_; }

  /// False for a filter, which prints nothing before it reads.
  [[nodiscard]] bool has_prompts() const { return has_prompts_; }

  /// Whether this is the question that offers another round.
  [[nodiscard]] bool is_again(std::size_t question) const { return question == again_; }
  [[nodiscard]] bool has_rounds() const { return again_.has_value(); }

  [[nodiscard]] Script script_for(const Example& example) const;

  /// One round of a script as a game of its own, without its bad answers.
  [[nodiscard]] Script round_alone(const Script& script, std::size_t round) const;

  /// Whether a script is one plain round with no result after its end, so that more may follow.
  [[nodiscard]] bool can_join(const Script& script) const;

  /// Adds a script that can be joined to a game, as its next round.
  void join(Script& game, const Script& next) const;

 private:
  using Examples = std::vector<const Example*>;

  /// A prompt's words, and its numbers if those tell questions apart, as in Flarsheim.
  using Key = std::pair<Words, std::vector<double>>;

  void find_wording(const Examples& examples);
  void find_numbered_prompts(const Examples& examples);
  void find_questions(const Examples& examples);
  void find_retry_prompts(const Examples& examples);
  void find_repeated_questions(const std::vector<Rule>& rules);
  void find_rounds(const Examples& examples);

  struct Prompt {
    std::string text;
    Key key;
  };
  [[nodiscard]] const Prompt& prompt_in(const Step& step) const;
  [[nodiscard]] Key key_of(const Step& step) const;
  [[nodiscard]] std::vector<std::size_t> questions_in(const Example& example) const;

  std::vector<std::string> questions_{""};
  bool has_prompts_ = false;
  std::set<std::string> own_words_;  ///< that the model prints without their being typed
  std::set<Words> usual_lines_;      ///< that end a step in every example
  mutable std::map<std::string, Prompt> prompts_;  ///< a cache, by the text of the step
  std::set<Words> numbered_;
  std::map<Key, std::size_t> index_;
  std::set<std::size_t> repeated_;  ///< asked many times in a row as a matter of course
  std::optional<std::size_t> again_;
  std::size_t round_start_ = no_question;  ///< the question that follows a yes
  Exchange yes_;
};

}  // namespace aliquot::proctor
