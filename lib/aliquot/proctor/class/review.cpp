#include "aliquot/proctor/class/review.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>

#include "aliquot/io/quoting.hpp"
#include "aliquot/io/text.hpp"
#include "aliquot/proctor/report/explanation.hpp"
#include "aliquot/proctor/report/overview.hpp"

namespace aliquot::proctor {
namespace {

enum class Answer { same, different, skip, stop };

/// For each form that is in doubt, how many of each student's rules depend on it.
using Askers = std::map<Form, std::map<std::size_t, int>>;

void note_questions(std::size_t student, const Grade& grade, Askers& askers) {
  for (const Mark& mark : grade.marks) {
    for (const Question& question : mark.finding.questions) {
      ++askers[question.form][student];
    }
  }
}

std::string screen_for(const Form& form, const Grade& grade, std::size_t students,
                       std::size_t left) {
  for (const Mark& mark : grade.marks) {
    const auto question = std::ranges::find(mark.finding.questions, form, &Question::form);
    if (question != mark.finding.questions.end()) {
      return fmt::format("\n{}, such as {} in {}; at most {} more\n", count_of_students(students),
                         printable(grade.submission), mark.id, left) +
             labelled("typed", question->typed) + labelled("model", question->model_reply) +
             labelled("student", question->reply.empty() ? "(nothing)" : question->reply) +
             labelled("then", question->evidence.ending);
    }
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
  while (!askers.empty()) {
    // Among groups of one size, a student's questions come together.
    const auto next = std::ranges::max_element(askers, {}, [](const auto& group) {
      return std::pair(group.second.size(), ~group.second.begin()->first);
    });
    const auto [form, group] = *next;
    streams.out() << screen_for(form, grade_of(group.begin()->first), group.size(),
                                askers.size() - 1);
    const Answer answer = ask(input, streams);
    if (answer == Answer::stop) {
      break;
    }
    answer == Answer::skip ? void(skipped.insert(form)) : file.add(form, answer == Answer::same);
    // One no fails a rule, and so closes its other questions too.
    for (const auto& [student, rules] : group) {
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
