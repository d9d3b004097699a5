#include "aliquot/proctor/judge/subject.hpp"

#include <algorithm>

namespace aliquot::proctor {

std::vector<Subject> subjects_of(const std::vector<Rule>& rules, const Outline& outline) {
  std::vector<Subject> subjects;
  std::optional<std::size_t> replay;
  std::size_t most_rounds = 0;
  for (const Rule& rule : rules) {
    Subject subject = Subject::results;
    for (const Script& script : outline.scripts_for(rule.examples)) {
      if (has_bad_answer(script)) {
        subject = Subject::validation;
      } else if (script.back().round > most_rounds && rule.id != wording_rule) {
        most_rounds = script.back().round;
        replay = subjects.size();
      }
    }
    subjects.push_back(rule.id == wording_rule ? Subject::wording : subject);
  }
  if (const auto named = std::ranges::find(rules, again_rule, &Rule::id); named != rules.end()) {
    replay = named - rules.begin();
  }
  if (replay) {
    subjects[*replay] = Subject::replay;
  }
  return subjects;
}

}  // namespace aliquot::proctor
