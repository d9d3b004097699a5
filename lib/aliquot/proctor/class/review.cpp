#include "aliquot/proctor/class/review.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>

#include "aliquot/io/quoting.hpp"
#include "aliquot/io/text.hpp"
#include "aliquot/proctor/report/report.hpp"

namespace aliquot::proctor {
namespace {

constexpr std::string_view introduction =
    "Yes accepts a reply from every student who gives it, no fails their rule, and\n"
    "skip leaves them flagged. Each answer is saved at once in decisions.csv.\n";

enum class Answer { same, different, skip, stop };

/// For each form that is in doubt, the students whose marks depend on it.
using Askers = std::map<Form, std::set<std::size_t>>;

void note_questions(std::size_t student, const Grade& grade, Askers& askers) {
  for (const Mark& mark : grade.marks) {
    for (const ReviewQuestion& question : mark.finding.questions) {
      askers[question.form].insert(student);
    }
  }
}

/// The question as it came up for this student, whose grade must hold it.
std::string screen_for(const Form& form, const Grade& grade, std::size_t students) {
  for (const Mark& mark : grade.marks) {
    const auto question = std::ranges::find(mark.finding.questions, form, &ReviewQuestion::form);
    if (question == mark.finding.questions.end()) {
      continue;
    }
    // Where a game went astray, one reply does not show why.
    const Evidence& evidence = question->evidence;
    const std::string& shown = evidence.ending.empty() ? question->reply : evidence.screen;
    return fmt::format("{}{}, rule {}\n", printable(grade.submission),
                       students > 1 ? fmt::format(" and {} more", students - 1) : "", mark.id) +
           labelled("typed", question->typed) + labelled("model", question->model_reply) +
           labelled("student", shown.empty() ? "(nothing)" : shown) +
           labelled("then", evidence.ending);
  }
  return "";
}

Answer ask(LineReader& input, Streams& streams) {
  while (true) {
    streams.out() << "Does it mean the same? (y)es, (n)o, (s)kip, (q)uit: ";
    const std::string line = to_lower(trim(input.next().value_or("q")));
    streams.out() << (streams.raw().in_is_terminal ? "" : printable(line) + '\n');
    for (const auto& [word, answer] : {std::pair{"yes", Answer::same},
                                       {"no", Answer::different},
                                       {"skip", Answer::skip},
                                       {"quit", Answer::stop}}) {
      if (!line.empty() && std::string_view(word).starts_with(line)) {
        return answer;
      }
    }
  }
}

}  // namespace

bool has_questions(const Grade& grade) {
  return std::ranges::any_of(grade.marks,
                             [](const Mark& mark) { return !mark.finding.questions.empty(); });
}

void review(std::span<const std::size_t> students, const GradeOf& grade_of, DecisionFile& file,
            Streams& streams) {
  LineReader input = streams.open("-");
  Askers askers;
  for (const std::size_t student : students) {
    note_questions(student, grade_of(student), askers);
  }
  std::set<Form> skipped;
  streams.out() << (askers.empty() ? "There are no questions to answer.\n" : introduction);
  for (std::size_t asked = 0; !askers.empty(); ++asked) {
    // Among groups of one size, a student's questions come together.
    const auto next = std::ranges::max_element(askers, {}, [](const auto& group) {
      return std::pair(group.second.size(), ~*group.second.begin());
    });
    const auto [form, group] = *next;
    streams.out() << fmt::format("\nQuestion {} of {}: {}", asked + 1, asked + askers.size(),
                                 screen_for(form, grade_of(*group.begin()), group.size()));
    const Answer answer = ask(input, streams);
    if (answer == Answer::stop) {
      break;
    }
    if (answer == Answer::skip) {
      skipped.insert(form);
    } else {
      file.add(form, answer == Answer::same);
    }
    // One no fails a rule, and so closes its other questions too.
    for (const std::size_t student : group) {
      for (auto& [other, some] : askers) {
        some.erase(student);
      }
      note_questions(student, grade_of(student), askers);
    }
    std::erase_if(askers, [&](const auto& some) {
      return some.second.empty() || skipped.contains(some.first);
    });
  }
  streams.out() << '\n';
}

}  // namespace aliquot::proctor
