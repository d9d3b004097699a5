#include "aliquot/proctor/judge/wording.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <sstream>

#include "aliquot/proctor/judge/comparison.hpp"
#include "aliquot/proctor/judge/evidence.hpp"

namespace aliquot::proctor {
namespace {

/// Text without what logic decides: its numbers, and the gaps that part them.
std::string without_numbers(std::string_view text) {
  std::string rest;
  bool after_number = false;
  for (const char c : without_trailing_blanks(text)) {
    const bool numeric = (c >= '0' && c <= '9') || c == '-';
    if (!numeric && c != '\n' && !(c == ' ' && after_number)) {
      rest += c;
    }
    after_number = numeric;
  }
  return rest;
}

/// An output without the lines whose numbers differ in each of three runs, as a counter's do.
std::string without_counters(const std::string& output, const std::string& second,
                             const std::string& third) {
  std::array runs{std::istringstream(output), std::istringstream(second),
                  std::istringstream(third)};
  std::string steady;
  for (std::string a, b, c; std::getline(runs[0], a);) {
    const bool is_counter = std::getline(runs[1], b) && std::getline(runs[2], c) && a != b &&
                            b != c && a != c && without_numbers(a) == without_numbers(b);
    steady += is_counter ? "" : a + '\n';
  }
  return steady;
}

/// Adds an example's prompts and lines, without their numbers.
void add_phrases(const Example& example, std::set<std::string>& phrases) {
  for (const Step& step : example) {
    std::string varied;
    for (const Piece& piece : step.printed) {
      varied += piece.texts.size() == 2 ? piece.texts.back() : piece.texts.front();
    }
    std::istringstream lines(step.text() + '\n' + varied);
    for (std::string line; std::getline(lines, line);) {
      phrases.insert(without_numbers(line));
    }
  }
}

/// Whether an output is made of the examples' phrases. Its `ending`, after the last answer, is free
/// if an example leaves its own open.
bool is_made_of(std::span<const Example* const> examples, std::string_view output,
                std::string_view ending) {
  std::set<std::string> phrases;
  bool has_open_ending = false;
  for (const Example* example : examples) {
    add_phrases(*example, phrases);
    has_open_ending = has_open_ending || example->back().is_optional();
  }
  std::string text = without_numbers(output);
  if (const std::string last = without_numbers(ending); has_open_ending && text.ends_with(last)) {
    text.resize(text.size() - last.size());
  }
  for (std::string_view rest = text; !rest.empty();) {
    // In reverse order, a phrase comes before any shorter one that starts it.
    const auto next = std::find_if(phrases.rbegin(), phrases.rend(),
                                   [&](const auto& phrase) { return rest.starts_with(phrase); });
    if (next == phrases.rend() || next->empty()) {
      return false;
    }
    rest.remove_prefix(next->size());
    rest.remove_prefix(rest.starts_with(' ') ? 1 : 0);
  }
  return true;
}

}  // namespace

Finding check_wording(std::span<const WordingTrial> trials, const std::vector<Rule>& rules,
                      bool has_wrong_logic,
                      const std::function<std::string(const Example&)>& output_for) {
  std::vector<const Example*> known;
  for (const Rule& rule : rules) {
    for (const Example& example : rule.examples) {
      known.push_back(&example);
    }
  }
  for (const WordingTrial& trial : trials) {
    known.push_back(&trial.example);
  }
  for (const auto& [example, game] : trials) {
    std::string output = game.conversation.output();
    if (!compare(example, output)) {
      continue;
    }
    output = without_counters(output, output_for(example), output_for(example));
    const std::optional<Difference> difference = compare(example, output);
    const std::vector<Turn>& turns = game.conversation.turns;
    if (difference && !(has_wrong_logic && is_made_of(known, output, turns.back().printed))) {
      Finding finding =
          finding_at(Verdict::fail, difference->summary, game, turns.size(), difference->expected);
      finding.evidence.screen = difference->actual;
      return finding;
    }
  }
  return {};
}

}  // namespace aliquot::proctor
