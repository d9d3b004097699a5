#include "aliquot/proctor/driver.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>
#include <range/v3/view/concat.hpp>

#include "aliquot/proctor/judge/evidence.hpp"
#include "aliquot/proctor/judge/policy.hpp"
#include "aliquot/proctor/player/learning.hpp"

namespace aliquot::proctor {
namespace {

/// A rule with this many examples has them played as rounds of one game.
constexpr std::size_t worth_joining = 6;

/// So many wrong rounds of a long game are played again alone, to see what the rest are worth.
constexpr std::size_t most_replayed = 3;

/// How else to play a game that went wrong.
std::vector<Tactics> other_tactics(const Trial& trial) {
  std::vector<Tactics> all;
  for (const Exchange& exchange : std::span(trial.script).subspan(1)) {
    while (all.size() + 1 < exchange.answer.size()) {
      all.push_back({.alternative = all.size() + 1});
    }
  }
  if (trial.game->fault && has_bad_answer(trial.script) &&
      trial.game->conversation.end == Conversation::End::stopped) {
    all.push_back({.ignores_retry_prompt = true});
  }
  if (trial.script.back().ends_input && !trial.script.back().answer.front().empty()) {
    all.push_back({.ends_last_line = true});
  }
  return all;
}

bool plays_on(const PlayedGame& game) {
  return game.began(1) && !game.is_one_reply &&
         (!game.fault || game.script[game.fault->exchange].round > 1);
}

/// The answers of a plain round, less the one that ends it.
std::vector<Alternatives> answers_of(const Script& script, const Outline& outline) {
  std::vector<Alternatives> answers;
  for (const Exchange& exchange : script) {
    answers.push_back(outline.is_again(exchange.question) ? Alternatives() : exchange.answer);
  }
  return answers;
}

Outline outline_of(const Assignment& assignment) {
  std::vector<Rule> rules = assignment.rules;
  if (assignment.own_checks != nullptr) {
    rules.back().examples.push_back(assignment.own_checks->outline_example());
  }
  return Outline(rules);
}

class Driver {
 public:
  Driver(const Assignment& assignment, const Runner& runner, const JudgeOptions& options)
      : assignment_(assignment),
        options_(options),
        outline_(outline_of(assignment)),
        policy_(assignment, outline_),
        program_(outline_, runner, options, plain_scripts(assignment.rules, outline_)) {}

  Assessment assess() && {
    const PlayedGame& first = program_.first_game();
    if (first.asked_nothing() || (!first.conversation.is_clean() &&
                                  first.conversation.output().empty() && first.roles.empty())) {
      return not_started(first);
    }
    play_examples();
    if (assignment_.own_checks != nullptr) {
      own_ = assignment_.own_checks->judge(tests_, program_);
    } else {
      find_slips();
      replay_joined_rounds();
      try_other_tactics();
      rule_out_luck();
      play_rounds_alone();
    }
    return sum_up();
  }

 private:
  [[nodiscard]] Assessment not_started(const PlayedGame& first) const {
    const Conversation& run = first.conversation;
    return not_run(
        assignment_,
        fmt::format("it {} before it asked anything", run.is_clean() ? "ended" : run.ending()),
        are_all_hidden(assignment_.rules) && !first.script.front().answer.empty()
            ? ""
            : excerpt(run.output() + first.crash.value_or("")));
  }

  template <typename Wanted>
  std::vector<Trial*> trials_where(const Wanted& is_wanted) {
    std::vector<Trial*> trials;
    for (Test& test : tests_) {
      if (is_wanted(test)) {
        trials.push_back(&test.trial);
      }
    }
    return trials;
  }

  /// The tactics that get the program through a second round, if any do.
  std::optional<Tactics> way_to_play_on(const std::vector<Trial*>& flow) {
    if (std::ranges::any_of(flow, [](const Trial* t) { return t->game && plays_on(*t->game); })) {
      return Tactics();
    }
    for (const Trial* trial : flow) {
      if (const Tactics other{.alternative = 1};
          trial->game && trial->script.back().round > 0 && trial->script.back().answer.size() > 1 &&
          !trial->game->broke_down() && plays_on(program_.play(trial->script, other))) {
        return other;
      }
    }
    return std::nullopt;
  }

  // The flow comes first: it shows the prompts for a retry, and whether rounds can be joined.
  void play_examples() {
    for (const Rule& rule : assignment_.rules) {
      for (const Example& example : rule.examples) {
        tests_.push_back({&rule, {outline_.script_for(example)}});
      }
    }
    const std::vector<Trial*> flow =
        trials_where([&](const Test& t) { return policy_.is_about_flow(t); });
    program_.play_alone(flow);
    const auto could_join = [&](const Test& test) {
      return !policy_.is_about_flow(test) && test.rule->examples.size() >= worth_joining &&
             outline_.can_join(test.trial.script);
    };
    const auto tactics =
        std::ranges::any_of(tests_, could_join) ? way_to_play_on(flow) : std::nullopt;
    const auto is_joined = [&](const Test& test) { return tactics && could_join(test); };
    program_.play_alone(
        trials_where([&](const Test& t) { return !policy_.is_about_flow(t) && !is_joined(t); }));
    for (const Rule& rule : assignment_.rules) {
      program_.play_joined(
          trials_where([&](const Test& t) { return t.rule == &rule && is_joined(t); }),
          tactics.value_or(Tactics()));
    }
  }

  void find_slips(std::span<const Test> more = {}) {
    Games games;
    std::set<const PlayedGame*> seen{nullptr};
    const auto add = [&](const Trial& trial, const Rule& rule) {
      if (rule.id != wording_rule && seen.insert(trial.game.get()).second) {
        games.emplace_back(trial.game.get(), rule.is_exact);
      }
    };
    for (const Test& test : ranges::views::concat(tests_, more)) {
      add(test.trial, *test.rule);
      for (const auto& [round, alone] : test.rounds_alone) {
        add(alone, *test.rule);
      }
    }
    slips_.emplace(outline_, program_.first_game(), games);
  }

  /// A test's slips. Those in playing again count only if the test is about the flow.
  [[nodiscard]] std::vector<Slip> slips_in(const Test& test) const {
    std::vector<Slip> slips = slips_->in(test.trial);
    std::erase_if(slips, [&](const Slip& slip) {
      return !policy_.is_about_flow(test) && policy_.is_in_playing_again(slip);
    });
    return slips;
  }

  // If the first few wrong rounds of a long game are wrong alone too, the rest are believed.
  void replay_joined_rounds() {
    std::map<const Rule*, std::size_t> counts;
    std::set<const Test*> tried;
    replay(trials_where([&](const Test& test) {
      return test.trial.joined_as && !slips_in(test).empty() &&
             ++counts[test.rule] <= most_replayed && tried.insert(&test).second;
    }));
    std::set<const Rule*> doubted;
    for (const Test* test : tried) {
      doubted.insert(slips_in(*test).empty() ? test->rule : nullptr);
    }
    replay(trials_where([&](const Test& test) {
      return test.trial.joined_as && doubted.contains(test.rule) && !slips_in(test).empty();
    }));
  }

  void replay(const std::vector<Trial*>& trials) {
    if (!trials.empty()) {
      program_.play_alone(trials);
      find_slips();
    }
  }

  /// Plays other trials for some tests, and lets `prefer` choose between the two for each.
  void play_others(std::vector<Test> others, const std::vector<Test*>& originals,
                   const std::function<bool(const Test& other, const Test& original)>& prefer) {
    if (others.empty()) {
      return;
    }
    std::vector<Trial*> trials;
    std::ranges::transform(others, std::back_inserter(trials), [](Test& t) { return &t.trial; });
    program_.play_alone(trials);
    find_slips(others);
    for (std::size_t i = 0; i < others.size(); ++i) {
      if (others[i].trial.game && prefer(others[i], *originals[i])) {
        std::swap(originals[i]->trial, others[i].trial);
      }
    }
    find_slips();
  }

  void try_other_tactics() {
    std::vector<Test> others;
    std::vector<Test*> originals;
    for (Test& test : tests_) {
      const bool is_due = !test.trial.joined_as && !slips_in(test).empty();
      for (const Tactics& tactics : is_due ? other_tactics(test.trial) : std::vector<Tactics>()) {
        others.push_back({test.rule, {test.trial.script, tactics}});
        originals.push_back(&test);
      }
    }
    // Another spelling of an answer may mend the flow of a program whose results are wrong anyway.
    play_others(std::move(others), originals, [&](const Test& other, const Test& original) {
      const bool mends_flow = other.trial.tactics.alternative > 0 && original.trial.game->fault &&
                              !other.trial.game->fault;
      return (slips_in(other).empty() || mends_flow) && !slips_in(original).empty();
    });
  }

  // A program that guesses is right by luck in some games. So if a phrase is proven wrong, the
  // passed tests are played again until they make a dozen games, and any game with a slip counts.
  void rule_out_luck() {
    constexpr std::size_t enough = 12;
    std::set<const Rule*> wrong;
    bool may_guess = false;
    for (const Test& test : tests_) {
      for (const Slip& slip : slips_in(test)) {
        wrong.insert(test.rule);
        may_guess = may_guess || (slip.kind == Slip::Kind::words && slip.outcome == Outcome::wrong);
      }
    }
    std::vector<Test*> right;
    for (Test& test : tests_) {
      const bool is_right = !wrong.contains(test.rule) && !policy_.is_about_flow(test) &&
                            test.rule->id != wording_rule;
      if (may_guess && is_right) {
        right.push_back(&test);
      }
    }
    std::vector<Test> others;
    std::vector<Test*> originals;
    while (!right.empty() && right.size() + others.size() < enough) {
      Test* const test = originals.emplace_back(right[others.size() % right.size()]);
      others.push_back({test->rule, {test->trial.script, test->trial.tactics}});
    }
    play_others(std::move(others), originals, [&](const Test& other, const Test& /*original*/) {
      return !slips_in(other).empty();
    });
  }

  // A round that goes wrong in a game about the flow is played alone, unless some rule has that
  // game.
  void play_rounds_alone() {
    std::map<std::vector<Alternatives>, const Trial*> plain;
    for (const Trial* trial : trials_where([&](const Test& t) {
           return !policy_.is_about_flow(t) && t.rule->id != wording_rule;
         })) {
      plain.emplace(answers_of(trial->script, outline_), trial);
    }
    std::vector<Trial*> waiting;
    for (Test& test : tests_) {
      for (const Slip& slip : policy_.is_about_flow(test) ? slips_in(test) : std::vector<Slip>()) {
        if (!policy_.is_in_playing_again(slip) && test.rounds_alone.size() < most_replayed &&
            !test.rounds_alone.contains(slip.round()) &&
            !(slip.kind == Slip::Kind::flow && slip.game->has_fault(Fault::Kind::accepted))) {
          const Script script = outline_.round_alone(test.trial.script, slip.round());
          const auto known = plain.find(answers_of(script, outline_));
          Trial& alone = test.rounds_alone[slip.round()] =
              known == plain.end() ? Trial{script} : *known->second;
          if (!alone.game) {
            waiting.push_back(&alone);
          }
        }
      }
    }
    replay(waiting);
  }

  Assessment sum_up() {
    const PlayedGame& first = program_.first_game();
    Assessment found{.findings = {}, .doubt = own_.doubt};
    if (slips_) {
      found.findings = policy_.judge(tests_, *slips_, program_.prompts().are_distinct());
    }
    for (std::size_t i = found.findings.size(); i < assignment_.rules.size(); ++i) {
      found.findings.push_back(own_.findings[assignment_.rules[i].id]);
    }
    found.remarks = remarks_on(first, std::ranges::all_of(found.findings, &Finding::keeps_points));
    judge_wording(assignment_.rules, tests_, own_.wording, found.findings);
    // No reply can be asked about where the games were not played as they were meant.
    if (first.fault && !(slips_ && slips_->are_prompts_known()) &&
        (first.broke_down() || !took_all_answers(first, outline_))) {
      found.doubt =
          "proctor could not follow its first game: it " + describe_fault(first, outline_).message;
      std::ranges::for_each(found.findings, [](Finding& finding) { finding.questions.clear(); });
    }
    // A number that proctor made up may be one that the program should have worked out.
    if (const auto turn = decoy_turn(first, options_.replies)) {
      found.doubt = "it first asks for a number of its own, at " + quote_prompt(first, *turn);
    }
    // Remarks and doubts reach the student, and could give a hidden test away.
    if (are_all_hidden(assignment_.rules)) {
      found.remarks.clear();
      found.doubt = found.doubt.empty() ? "" : "proctor could not follow its first game";
    }
    found.first_screen = screen_of(first);
    return found;
  }

  const Assignment& assignment_;
  const JudgeOptions& options_;
  Outline outline_;
  Policy policy_;
  Program program_;
  std::vector<Test> tests_;
  std::optional<Slips> slips_;
  OwnChecks::Result own_;
};

}  // namespace

Assessment assess(const Assignment& assignment, const Runner& runner, const JudgeOptions& options) {
  return Driver(assignment, runner, options).assess();
}

int resemblance(const Assignment& assignment, const Runner& runner, const JudgeOptions& options) {
  const Outline outline = outline_of(assignment);
  const Program program(outline, runner, options, plain_scripts(assignment.rules, outline));
  const PlayedGame& game = program.first_game();
  return game.asked_nothing() ? 0 : std::max(fit_of(game, outline) + 10, 1);
}

}  // namespace aliquot::proctor
