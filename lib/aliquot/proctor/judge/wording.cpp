#include "aliquot/proctor/judge/wording.hpp"

#include <algorithm>
#include <cstddef>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "aliquot/number/short_decimal.hpp"
#include "aliquot/proctor/judge/comparison.hpp"

namespace aliquot::proctor {
namespace {

/// Text without what logic decides: its numbers, and the gaps that part them.
std::string without_numbers(std::string_view text) {
  std::string rest;
  bool after_number = false;
  for (const char c : text) {
    const bool numeric = is_digit(c) || c == '-';
    if (!numeric && c != '\n' && !(c == ' ' && after_number)) {
      rest += c;
    }
    after_number = numeric;
  }
  return rest;
}

/// The prompts and lines of our dialogues.
class Vocabulary {
 public:
  explicit Vocabulary(const Paper& paper) : paper_(paper) {
    for (const auto& variant : paper.variants) {
      phrases_.emplace(variant.second);
    }
  }

  void learn(std::span<const Speech> dialogue) {
    for (const Speech& speech : dialogue) {
      for (std::string_view rest = speech.text; !rest.empty();) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
        const std::string phrase = without_numbers(normalise(line));
        if (!phrase.empty()) {
          phrases_.insert(phrase);
        }
      }
    }
  }

  [[nodiscard]] bool covers(const Run& run) const {
    const std::string text = without_numbers(normalise(run.out));
    std::string_view rest = text;
    std::string_view last;
    while (!rest.empty()) {
      // In reverse order, a phrase comes before any shorter one that starts it.
      const auto next =
          std::find_if(phrases_.rbegin(), phrases_.rend(), [&](const std::string& phrase) {
            return rest.starts_with(phrase) || (run.was_killed() && phrase.starts_with(rest));
          });
      if (next == phrases_.rend()) {
        // After the last question may come an ending that the assignment does not give.
        return !paper_.own_endings.empty() && last.ends_with('?') &&
               rest.find(last) == std::string_view::npos;
      }
      last = *next;
      rest.remove_prefix(std::min(last.size(), rest.size()));
      rest.remove_prefix(rest.starts_with(' ') ? 1 : 0);
    }
    return true;
  }

 private:
  const Paper& paper_;
  std::set<std::string> phrases_;
};

}  // namespace

Finding judge_wording(const Exam& exam, std::span<const Run* const> runs) {
  const Paper& paper = exam.paper;
  Vocabulary vocabulary(paper);
  std::vector<std::vector<Speech>> dialogues;  // ours for the same answers, and the same coin
  for (const Run* run : runs) {
    dialogues.push_back(play_reference(*paper.reference(run->out), run->answers));
    vocabulary.learn(dialogues.back());
  }
  for (std::size_t i = 0; i < runs.size(); ++i) {
    const Run* run = runs[i];
    const auto difference = compare(paper, dialogues[i], run->out);
    if (!difference || (!exam.lost.empty() && vocabulary.covers(*run))) {
      continue;
    }
    Finding finding = fail(difference->summary(), *run, difference->expected);
    finding.came = difference->came;
    return finding;
  }
  // One that stops short of its first round's end has shown too little to keep the points.
  const Run& first = *runs.front();
  const std::vector<Speech>& dialogue = dialogues.front();
  const std::string asked = without_numbers(normalise(dialogue[dialogue.size() - 2].prompt()));
  if (!exam.lost.empty() && without_numbers(first.out).find(asked) == std::string::npos) {
    return blocked_by(exam.lost.front());
  }
  return pass();
}

Rule wording_rule(int points, std::function<Finding(Exam&)> judge) {
  return {
      "wording", Number(points),   "prompts and messages are the assignment's", std::move(judge),
      {},        Chance::no_excuse};
}

}  // namespace aliquot::proctor
