#include "aliquot/proctor/judge/wording.hpp"

#include <algorithm>
#include <set>
#include <sstream>

#include "aliquot/proctor/judge/comparison.hpp"
#include "aliquot/proctor/judge/evidence.hpp"

namespace aliquot::proctor {
namespace {

using Phrases = std::set<std::string, std::less<>>;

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

/// Adds an example's prompts and lines, without their numbers.
void add_phrases(const Example& example, Phrases& phrases) {
  for (const Step& step : example.steps) {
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

/// Whether a game's output is made of the phrases. What follows the last answer is free if an
/// example leaves its own ending open.
bool is_made_of(const Phrases& phrases, bool has_open_ending, const PlayedGame& game) {
  std::string text = without_numbers(game.conversation.output());
  if (const std::string last = without_numbers(game.conversation.turns.back().printed);
      has_open_ending && text.ends_with(last)) {
    text.resize(text.size() - last.size());
  }
  for (std::string_view rest = text; !rest.empty();) {
    // Going back from here, a phrase comes before any shorter one that starts it.
    const auto next =
        std::find_if(std::reverse_iterator(phrases.upper_bound(rest)), phrases.rend(),
                     [&](const std::string& phrase) { return rest.starts_with(phrase); });
    if (next == phrases.rend() || next->empty()) {
      return false;
    }
    rest.remove_prefix(next->size());
    rest.remove_prefix(rest.starts_with(' ') ? 1 : 0);
  }
  return true;
}

}  // namespace

Finding check_wording(std::span<const WordingTrial> trials, const std::vector<Rule>& rules) {
  Phrases phrases;
  bool has_open_ending = false;
  for (const Rule& rule : rules) {
    for (const Example& example : rule.examples) {
      add_phrases(example, phrases);
      has_open_ending = has_open_ending || example.steps.back().is_optional();
    }
  }
  for (const WordingTrial& trial : trials) {
    add_phrases(trial.example, phrases);
  }
  for (const auto& [example, game, may_differ] : trials) {
    const std::optional<Difference> difference = compare(example, game->conversation.output());
    if (difference && !(may_differ && is_made_of(phrases, has_open_ending, *game))) {
      Finding finding = finding_at(Verdict::fail, difference->summary, *game,
                                   game->conversation.turns.size(), difference->expected);
      finding.evidence.screen = difference->actual;
      return finding;
    }
  }
  return {};
}

}  // namespace aliquot::proctor
