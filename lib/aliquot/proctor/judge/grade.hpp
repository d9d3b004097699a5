#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "aliquot/number/number.hpp"

// What grading gives. It is plain data, and all its text is safe to print.
namespace aliquot::proctor {

/// From best to worst. The first two keep a rule's points.
enum class Verdict { pass, review, blocked, fail };

std::string_view name_of(Verdict verdict);

/// The game that shows a fault.
struct Evidence {
  std::vector<std::string> answers{};  ///< as typed
  std::string screen{};    ///< the dialogue with the answers in place, and the wrong line marked
  std::string expected{};  ///< what should have happened there
  std::string ending{};    ///< how the run ended, if not in good order
  std::string crash{};     ///< the program's message, if it crashed
  std::vector<std::string> arguments{};
  std::string command{};  ///< for a shell, to run the program again
};

/// The model's reply and a program's, with #1, #2 and so on for the values that both have, and a _
/// for each echo. One decision holds for all the replies of one form.
struct Form {
  std::string expected;
  std::string reply;

  bool operator<(const Form& other) const {
    return std::tie(expected, reply) < std::tie(other.expected, other.reply);
  }
  bool operator==(const Form&) const = default;
};

/// The teacher's answers: whether each form of reply means the same as the model's.
using Decisions = std::map<Form, bool>;

/// What only a person can tell, with one game that shows it.
struct ReviewQuestion {
  Form form;
  bool leans_to_fail = false;  ///< whether the points are withheld until it is answered
  int results = 0;             ///< how many of the rule's results depend on it
  std::string message{};
  Evidence evidence{};
  std::string typed{};
  std::string model_reply{};
  std::string reply{};
};

/// What was found about one rule. It does not depend on the rule's points.
struct Finding {
  Verdict verdict = Verdict::pass;
  std::string message{};  ///< what happened; empty for a pass
  Evidence evidence{};    ///< empty if there is no game to show

  /// For partial credit: how many results were right, and how many there were, both less those
  /// that one constant reply would get right.
  int results_earned = 0;
  int results_possible = 0;

  std::vector<ReviewQuestion> questions{};
  bool rests_on_questions = false;  ///< whether nothing else is wrong
  bool has_more_questions = false;  ///< than can be asked

  [[nodiscard]] bool keeps_points() const { return verdict <= Verdict::review; }

  /// Whether it failed only because its program did not run, for a reason that is among these.
  [[nodiscard]] bool is_untried(std::string_view why_not_run) const {
    return verdict == Verdict::fail && !message.empty() &&
           why_not_run.find(message) != std::string_view::npos;
  }
};

/// What was found about one program.
struct Assessment {
  std::vector<Finding> findings;  ///< one for each rule, in the assignment's order
  std::string why_not_run{};      ///< empty if it ran; else as in "the build exited with..."
  std::string error_output{};     ///< the compiler's or the interpreter's message
  std::string doubt{};            ///< why a person should check the whole mark, if so
  std::vector<std::string> remarks{};
  std::string first_screen{};  ///< its first game, for a person to look over
};

struct Mark {
  std::string id;
  std::string description;
  Number score;
  Number max_score;
  Finding finding;
  bool is_hidden = false;  ///< whether the student sees only the verdict
};

/// An assessment with its points.
struct Grade {
  std::string submission;
  std::vector<Mark> marks;
  std::string why_not_run{};
  std::string error_output{};
  std::string doubt{};
  std::vector<std::string> remarks{};
  std::optional<Number> total{};  ///< a person's mark for the whole, in place of the rules' sum

  // What a class's download says of the student.
  std::string name{};
  bool is_late = false;

  [[nodiscard]] Number score() const;
  [[nodiscard]] Number max_score() const;

  /// The worst among the rules that carry points; a blocked one counts as a failure.
  [[nodiscard]] Verdict verdict() const;

  /// Whether a person should look before the mark is handed out.
  [[nodiscard]] bool needs_review() const;

  /// The rules that carry points and have this verdict.
  [[nodiscard]] std::vector<std::string_view> rules_with(Verdict verdict) const;
};

/// Gives each finding and question the command that repeats its game.
void set_command(Assessment& assessment, const std::string& command);

/// The grade without what its student must not see.
Grade without_hidden(Grade grade);

}  // namespace aliquot::proctor
