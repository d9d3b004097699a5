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

/// A program that `has_wrong_logic` prints other lines than the model would, and so may one whose
/// rounds were joined. Its wording is right if they all stand somewhere in the examples.
Finding first_difference(std::span<const WordingTrial> trials, const std::vector<Rule>& rules,
                         bool has_wrong_logic) {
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
  for (const auto& [example, game, is_joined] : trials) {
    const std::optional<Difference> difference = compare(example, game->conversation.output());
    if (difference &&
        !((has_wrong_logic || is_joined) && is_made_of(phrases, has_open_ending, *game))) {
      Finding finding = finding_at(Verdict::fail, difference->summary, *game,
                                   game->conversation.turns.size(), difference->expected);
      finding.evidence.screen = difference->actual;
      return finding;
    }
  }
  return {};
}

}  // namespace

void judge_wording(const std::vector<Rule>& rules, std::span<const Test> tests,
                   std::vector<WordingTrial> trials, std::vector<Finding>& findings) {
  const auto wording = std::ranges::find(rules, wording_rule, &Rule::id);
  if (wording == rules.end()) {
    return;
  }
  const auto finding_of = [&](const Rule& rule) -> Finding& {
    return findings[static_cast<std::size_t>(&rule - rules.data())];
  };
  finding_of(*wording) = {};
  std::set<const PlayedGame*> seen{nullptr};
  for (const Test& test : tests) {
    const Finding& finding = finding_of(*test.rule);
    // A game whose text the assignment leaves open has no wording to compare.
    const bool is_open = std::ranges::any_of(test.trial.script, [](const Exchange& exchange) {
      return std::ranges::any_of(exchange.reply.printed,
                                 [](const Piece& piece) { return piece.allows(""); });
    });
    const bool is_lent = wording->examples.empty() && !test.rule->is_hidden && !is_open &&
                         (finding.keeps_points() || finding.rests_on_questions);
    if (const PlayedGame* game = test.trial.game.get();
        (test.rule == &*wording || is_lent) && seen.insert(game).second) {
      trials.push_back({example_of(game->script), game, test.trial.joined_as.has_value()});
    }
  }
  const auto lost =
      std::ranges::count_if(findings, [](const Finding& f) { return !f.keeps_points(); });
  finding_of(*wording) = lost + 1 < std::ssize(findings) ? first_difference(trials, rules, lost > 0)
                                                         : blocked_until("it plays the game");
}

}  // namespace aliquot::proctor
