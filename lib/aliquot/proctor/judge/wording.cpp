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

/// The prompts and lines of some examples, without their numbers.
class Vocabulary {
 public:
  void learn(const Example& example) {
    has_open_ending_ = has_open_ending_ || example.back().is_optional();
    for (const Step& step : example) {
      for (const bool varied : {false, true}) {
        std::string text;
        for (const Piece& piece : step.printed) {
          text += varied && piece.texts.size() == 2 ? piece.texts.back() : piece.texts.front();
        }
        std::istringstream lines(text);
        for (std::string line; std::getline(lines, line);) {
          phrases_.insert(without_numbers(line));
        }
      }
    }
    phrases_.erase("");
  }

  /// `ending` is the output after the last answer. It is free if an example leaves its own open.
  [[nodiscard]] bool covers(std::string_view output, std::string_view ending) const {
    std::string text = without_numbers(output);
    if (const std::string last = without_numbers(ending);
        has_open_ending_ && text.ends_with(last)) {
      text.resize(text.size() - last.size());
    }
    for (std::string_view rest = text; !rest.empty();) {
      // In reverse order, a phrase comes before any shorter one that starts it.
      const auto next =
          std::find_if(phrases_.rbegin(), phrases_.rend(),
                       [&](const std::string& phrase) { return rest.starts_with(phrase); });
      if (next == phrases_.rend()) {
        return false;
      }
      rest.remove_prefix(next->size());
      rest.remove_prefix(rest.starts_with(' ') ? 1 : 0);
    }
    return true;
  }

 private:
  std::set<std::string> phrases_;
  bool has_open_ending_ = false;
};

}  // namespace

Finding check_wording(std::span<const WordingTrial> trials, const std::vector<Rule>& rules,
                      bool has_wrong_logic,
                      const std::function<std::string(const Example&)>& output_for) {
  Vocabulary vocabulary;
  for (const Rule& rule : rules) {
    for (const Example& example : rule.examples) {
      vocabulary.learn(example);
    }
  }
  for (const WordingTrial& trial : trials) {
    vocabulary.learn(trial.example);
  }
  for (const auto& [example, game] : trials) {
    const Variants variants = variants_in(example);
    std::string output = game.conversation.output();
    if (!compare(example, variants, output)) {
      continue;
    }
    output = without_counters(output, output_for(example), output_for(example));
    const std::optional<Difference> difference = compare(example, variants, output);
    const std::vector<Turn>& turns = game.conversation.turns;
    if (difference && !(has_wrong_logic && vocabulary.covers(output, turns.back().printed))) {
      Finding finding = finding_at(Verdict::fail, difference->summary(), game, turns.size(),
                                   difference->expected);
      finding.evidence.screen = difference->actual;
      return finding;
    }
  }
  return {};
}

}  // namespace aliquot::proctor
