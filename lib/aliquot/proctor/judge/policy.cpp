#include "aliquot/proctor/judge/policy.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <range/v3/algorithm/move.hpp>
#include <range/v3/view/indirect.hpp>

#include "aliquot/io/quoting.hpp"
#include "aliquot/proctor/judge/evidence.hpp"
#include "aliquot/proctor/judge/wording.hpp"
#include "aliquot/proctor/player/learning.hpp"

namespace aliquot::proctor {
namespace {

/// A rule with this many examples has them played as rounds of one game.
constexpr std::size_t worth_joining = 6;

std::vector<Script> scripts_for(const std::vector<Example>& examples, const Outline& outline) {
  std::vector<Script> scripts;
  for (const Example& example : examples) {
    scripts.push_back(outline.script_for(example));
  }
  return scripts;
}

/// Three first rounds to learn the prompts from. Those with the most questions come first.
std::vector<Script> plain_scripts(const Assignment& assignment, const Outline& outline) {
  std::vector<Script> scripts;
  for (const Rule& rule : assignment.rules) {
    for (const Script& script : scripts_for(rule.examples, outline)) {
      scripts.push_back(outline.round_alone(script, 0));
    }
  }
  std::ranges::stable_sort(scripts, std::greater(), [](const Script& script) {
    std::set<std::size_t> questions;
    std::ranges::transform(script, std::inserter(questions, questions.end()), &Exchange::question);
    return questions.size();
  });
  scripts.resize(std::min<std::size_t>(scripts.size(), 3));
  return scripts;
}

std::size_t alternatives_in(const Script& script) {
  return std::ranges::max(script, {}, [](const Exchange& e) { return e.answer.size(); })
      .answer.size();
}

bool has_bad_answer(const Script& script) { return std::ranges::any_of(script, &Exchange::is_bad); }

/// Whether a rule's examples give a bad answer to this question.
bool validates(const std::vector<Trial>& trials, std::size_t question) {
  return std::ranges::any_of(trials, [&](const Trial& trial) {
    return std::ranges::any_of(
        trial.script, [&](const Exchange& e) { return e.is_bad && e.question == question; });
  });
}

/// Whether a game got as far as what its rule is about: a second round, or an answer in place of
/// each bad one of the first.
bool reaches_subject(const PlayedGame& game) {
  for (std::size_t i = 0; i + 1 < game.script.size() && game.script[i].round == 0; ++i) {
    if (game.script[i].is_bad && !game.turn_of[i + 1]) {
      return false;
    }
  }
  return has_bad_answer(game.script) || game.began(1);
}

/// Whether an example has results, but any words will do for all of them.
bool is_open_ended(const Example& example) {
  return std::ranges::any_of(example, &Step::is_optional) &&
         std::ranges::count_if(example, &Step::is_optional) ==
             std::ranges::count_if(example, &Step::has_result);
}

Finding blocked(std::string_view reason) {
  return {Verdict::blocked, fmt::format("cannot be tried until {}", reason)};
}

/// Adds how many rounds were right, as in "; 85 of 100 rounds right, missing 1, 8, 15".
void count_rounds(Finding& finding, const std::vector<std::string>& expected,
                  std::vector<std::string> missed) {
  const std::ptrdiff_t right = std::ssize(expected) - std::ssize(missed);
  std::ptrdiff_t by_constant = 0;  // how many one constant reply would get right
  for (const std::string& result : expected) {
    by_constant = std::max(by_constant, std::ranges::count(expected, result));
  }
  finding.rounds_earned = static_cast<int>(std::max<std::ptrdiff_t>(right - by_constant, 0));
  finding.rounds_possible = static_cast<int>(std::ssize(expected) - by_constant);
  finding.message +=
      expected.size() > 1 ? fmt::format("; {} of {} rounds right", right, expected.size()) : "";
  if (by_constant == 1 && missed.size() > 1 && missed.size() <= 25 && expected.size() > 25) {
    std::ranges::sort(missed, {},
                      [](const std::string& text) { return std::pair(text.size(), text); });
    finding.message += fmt::format(", missing {}", fmt::join(missed, ", "));
  }
}

}  // namespace

Grader::Grader(const Assignment& assignment, const Runner& runner, const JudgeOptions& options)
    : assignment_(assignment),
      options_(options),
      outline_(assignment.rules),
      program_(outline_, runner, options, plain_scripts(assignment, outline_)) {
  // Playing again belongs to the rule of that name. Without one, it belongs to the rule whose
  // example has the most rounds.
  const auto most_rounds = [&](const Rule& rule) {
    std::size_t most = 0;
    for (const Script& script : scripts_for(rule.examples, outline_)) {
      most = std::max(most, has_bad_answer(script) ? 0 : script.back().round);
    }
    return rule.id == again_rule ? SIZE_MAX : rule.id == wording_rule ? 0 : most;
  };
  const auto replay = std::ranges::max_element(assignment.rules, {}, most_rounds);
  for (const Rule& rule : assignment.rules) {
    Subject subject = std::ranges::any_of(scripts_for(rule.examples, outline_), has_bad_answer)
                          ? Subject::validation
                          : Subject::results;
    subject = &rule == &*replay && most_rounds(rule) > 0 ? Subject::replay : subject;
    states_.push_back({&rule, rule.id == wording_rule ? Subject::wording : subject});
  }
}

Grader::RuleState& Grader::state_of(std::string_view rule) {
  return *std::ranges::find_if(states_,
                               [&](const RuleState& state) { return state.rule->id == rule; });
}

Assessment Grader::assess() && {
  const PlayedGame& first = first_game();
  if (first.roles.empty()) {
    const bool ended_well = first.conversation.is_clean();
    Assessment none = not_run(assignment_,
                              fmt::format("it {} before it asked anything",
                                          ended_well ? "ended" : first.conversation.ending()),
                              excerpt(first.conversation.output() + first.crash.value_or("")));
    none.doubt = ended_well || first.conversation.ran_away() ? "it runs, but reads no answer" : "";
    return none;
  }

  play_examples();
  const auto judge_all = [&](Subject subject, void (Grader::*judge)(RuleState&)) {
    for (RuleState& state : states_) {
      if (state.subject == subject) {
        (this->*judge)(state);
      }
    }
  };
  // Later rounds count against other rules only once it is known that playing again works.
  replays_ = std::ranges::count(states_, Subject::replay, &RuleState::subject) == 0;
  judge_all(Subject::results, &Grader::retry_results);
  judge_all(Subject::results, &Grader::judge_results);
  judge_all(Subject::replay, &Grader::judge_flow);
  replays_ = std::ranges::none_of(states_, [](const RuleState& state) {
    return state.subject == Subject::replay && !state.finding.keeps_points();
  });
  judge_all(Subject::results, &Grader::judge_results);
  judge_all(Subject::validation, &Grader::judge_flow);

  block_dependents();
  if (assignment_.own_checks) {
    assignment_.own_checks(*this);
    block_dependents();
  }
  judge_all(Subject::wording, &Grader::judge_wording);

  Assessment assessment;
  note_first_game(assessment);
  std::ranges::transform(states_, std::back_inserter(assessment.findings), &RuleState::finding);
  return assessment;
}

void Grader::play_examples() {
  // The flow comes first: it shows the prompts for a retry, and whether rounds can be joined.
  std::vector<Script> scripts;
  for (const RuleState& state : states_) {
    if (state.subject == Subject::validation || state.subject == Subject::replay) {
      std::ranges::move(scripts_for(state.rule->examples, outline_), std::back_inserter(scripts));
    }
  }
  const std::vector<Trial> flows = program_.play_scripts(scripts);
  const bool plays_on = std::ranges::any_of(flows, [](const Trial& trial) {
    return trial.game && !trial.game->fault && trial.game->began(1) && !trial.game->reads_ahead();
  });
  auto next = flows.begin();
  for (RuleState& state : states_) {
    scripts = scripts_for(state.rule->examples, outline_);
    if (state.subject == Subject::results) {
      const bool can_join =
          std::ranges::all_of(scripts, [&](const Script& s) { return outline_.can_join(s); });
      state.trials =
          program_.play_scripts(scripts, plays_on && can_join && scripts.size() >= worth_joining);
    } else if (state.subject != Subject::wording) {
      state.trials.assign(next, next + std::ssize(scripts));
      next += std::ssize(scripts);
    }
  }
  check_all_results();
}

void Grader::check_all_results(const PlayedGame* extra) {
  std::vector<RoundRef> rounds;
  for (const RuleState& state : states_) {
    for (const Trial& trial : state.trials) {
      std::ranges::copy(rounds_of(trial, true), std::back_inserter(rounds));
    }
  }
  for (std::size_t round = 0; extra != nullptr && round <= extra->script.back().round; ++round) {
    rounds.emplace_back(extra, round);
  }
  results_ = check_results(rounds);
}

/// Only the first round of a trial counts where playing again is broken, unless `all`.
std::vector<RoundRef> Grader::rounds_of(const Trial& trial, bool all) const {
  std::vector<RoundRef> rounds;
  for (std::size_t round = 0;
       trial.game && round <= (all || replays_ ? trial.script.back().round : 0); ++round) {
    rounds.emplace_back(trial.game.get(), trial.joined_as.value_or(round));
  }
  return rounds;
}

bool Grader::is_doubtful(const Trial& trial) const {
  return std::ranges::any_of(rounds_of(trial, false), [&](const RoundRef& round) {
    return results_.at(round).outcome > Outcome::right;
  });
}

// A round that was wrong among others gets a game of its own; but if the first few of very many are
// wrong alone too, the rest are believed. A wrong game gets its answers' other alternatives.
void Grader::retry_results(RuleState& state) {
  constexpr std::size_t few = 3;
  for (std::size_t limit = few; limit > 0;) {
    std::vector<Trial*> wrong;
    std::vector<Script> scripts;
    for (Trial& trial : state.trials) {
      if (trial.joined_as && wrong.size() < limit && is_doubtful(trial)) {
        wrong.push_back(&trial);
        scripts.push_back(trial.script);
      }
    }
    if (wrong.empty()) {
      break;
    }
    ranges::move(program_.play_scripts(scripts), (wrong | ranges::views::indirect).begin());
    check_all_results();
    const bool are_confirmed =
        std::ranges::all_of(wrong, [&](const Trial* trial) { return is_doubtful(*trial); });
    limit = limit == few && are_confirmed && state.trials.size() > 20 ? 0 : state.trials.size();
  }
  for (Trial& trial : state.trials) {
    for (std::size_t i = 1;
         i < alternatives_in(trial.script) && !trial.joined_as && is_doubtful(trial); ++i) {
      Trial other{trial.script,
                  std::make_shared<PlayedGame>(program_.play(trial.script, {.alternative = i}))};
      check_all_results(other.game.get());
      trial = is_doubtful(other) ? trial : other;
    }
  }
}

void Grader::judge_results(RuleState& state) {
  Finding& finding = state.finding = {};
  RoundCheck worst;
  bool needs_result = false;
  std::vector<std::string> expected;  // for each round
  std::vector<std::string> missed;
  for (const Trial& trial : state.trials) {
    const std::vector<RoundRef> rounds = rounds_of(trial, false);
    for (std::size_t i = 0; i < std::max<std::size_t>(rounds.size(), 1); ++i) {
      const RoundCheck check = trial.game ? results_.at(rounds[i]) : RoundCheck{Outcome::wrong};
      expected.push_back(results_of(trial.script, i));
      missed.insert(missed.end(), check.is_wrong() ? 1 : 0, expected.back());
      needs_result = needs_result || check.needs_result;
      has_right_result_ = has_right_result_ || (check.needs_result && !check.is_wrong());
      if (check.outcome > worst.outcome) {
        worst = check;
        finding = trial.game ? describe_result(*trial.game, check, outline_)
                             : Finding{Verdict::fail, "hangs too often to be tried"};
      }
    }
  }
  if (finding.verdict == Verdict::fail) {
    has_wrong_result_ = true;
    count_rounds(finding, expected, missed);
    return;
  }
  if (needs_result) {
    return;
  }
  // Examples that demand no result are about the flow: that it takes the answers or, where no
  // question offers another round, that it ends.
  for (const Trial& trial : state.trials) {
    const bool is_marked =
        std::ranges::any_of(trial.script, [](const Exchange& e) { return e.reply.has_result(); });
    if (trial.game->fault &&
        (is_between_rounds(*trial.game, outline_) ? !outline_.has_rounds() : !is_marked)) {
      finding = describe_fault(*trial.game, outline_);
    }
  }
  if (finding.keeps_points() && has_wrong_result_ && !has_right_result_) {
    finding = blocked("it gives a right result");
  }
}

void Grader::add_examples(std::string_view rule, const std::vector<Example>& examples) {
  RuleState& state = state_of(rule);
  std::ranges::move(program_.play_scripts(scripts_for(examples, outline_)),
                    std::back_inserter(state.trials));
  check_all_results();
  judge_results(state);
}

// Validation and playing again are judged from the flow. A fault that a plain round has too is left
// to the rules of results, unless none of them has found it.
void Grader::judge_flow(RuleState& state) {
  FlowCheck first;
  bool is_proven = false;
  for (const Trial& original : state.trials) {
    if (!original.game) {
      continue;
    }
    Trial trial = original;
    FlowCheck check = try_flow(state, trial);
    // It may take another spelling of an answer, or have the wrong number in its prompt to retry.
    for (std::size_t i = 1; i <= alternatives_in(trial.script) && check.own_fault; ++i) {
      const bool insists = i == alternatives_in(trial.script);
      if (insists && (!has_bad_answer(trial.script) ||
                      trial.game->conversation.end != Conversation::End::stopped)) {
        break;
      }
      const Trial other{trial.script,
                        std::make_shared<PlayedGame>(program_.play(
                            trial.script, {.alternative = insists ? 0 : i, .insists = insists}))};
      check_all_results(other.game.get());
      if (FlowCheck better = try_flow(state, other);
          !better.own_fault && !(insists && better.shared_fault)) {
        check = std::move(better);
        trial = other;
      }
    }
    const bool is_evident = !check.shared_fault || shows_flow(*trial.game);
    is_proven = is_proven || (is_evident && reaches_subject(*trial.game));
    first = {first.own_fault ? first.own_fault : check.own_fault,
             first.shared_fault ? first.shared_fault : check.shared_fault};
  }

  const bool has_subject = std::ranges::any_of(state.trials, [](const Trial& t) {
    return t.script.back().round > 0 || has_bad_answer(t.script);
  });
  if (const auto fault = first.own_fault ? first.own_fault : find_refusal(state)) {
    state.finding = *fault;
  } else if (first.shared_fault && !has_wrong_result_) {
    state.finding = *first.shared_fault;
  } else if (!is_proven && (has_subject || first.shared_fault)) {
    state.finding = blocked("it gets through a plain round");
  }
}

// A rule that validates the offer of another round answers for that offer; and for what follows it,
// unless the rule for playing again is lost already.
FlowCheck Grader::try_flow(const RuleState& state, const Trial& trial) {
  const bool is_replay = state.subject == Subject::replay;
  const bool has_offer =
      is_replay || std::ranges::any_of(trial.script, [&](const Exchange& e) {
        return outline_.is_again(e.question) && validates(state.trials, e.question);
      });
  const RoundChecks results = results_;  // which a plain round would replace
  return check_flow(*trial.game, results, outline_,
                    {is_replay || replays_ ? trial.script.back().round : 0, has_offer,
                     has_offer && (is_replay || replays_),
                     [&](std::size_t round) { return is_right_alone(*trial.game, round); }});
}

bool Grader::is_right_alone(const PlayedGame& game, std::size_t round) {
  // A program with wrong results may be right by chance, but not six times running.
  for (int times = has_wrong_result_ ? 6 : 1; times > 0; --times) {
    const PlayedGame plain = program_.play(outline_.round_alone(game.script, round));
    check_all_results(&plain);
    if ((plain.fault && !is_between_rounds(plain, outline_)) ||
        results_.at({&plain, 0}).is_wrong() ||
        (!game.fault && plain.replies(0) == game.replies(round))) {
      return false;
    }
  }
  return true;
}

// To refuse a valid answer, in any game, fails the rule that validates that question; unless the
// assignment leaves the reply to that answer open.
std::optional<Finding> Grader::find_refusal(const RuleState& state) const {
  const PlayedGame* shortest = nullptr;
  for (const RuleState& other : states_) {
    for (const Trial& trial : other.trials) {
      if (const auto fault = trial.game ? trial.game->fault : std::nullopt;
          fault && fault->kind == Fault::Kind::refused) {
        const Exchange& exchange = trial.game->script[fault->exchange];
        const bool counts =
            !exchange.reply.is_optional() &&
            (replays_ || (exchange.round == 0 && !outline_.is_again(exchange.question)));
        if (counts && validates(state.trials, exchange.question) &&
            (shortest == nullptr || trial.game->roles.size() < shortest->roles.size())) {
          shortest = trial.game.get();
        }
      }
    }
  }
  return shortest != nullptr && state.subject == Subject::validation
             ? std::optional(describe_fault(*shortest, outline_))
             : std::nullopt;
}

// Points need evidence. Without right results, that is prompts that differ, or an end on time.
bool Grader::shows_flow(const PlayedGame& game) const {
  return program_.prompts().are_distinct() || !(game.fault || game.met_end_of_input());
}

// Nor is a right result evidence, if the program prints the same in every game.
bool Grader::is_followed() const {
  const std::vector<Turn>& first = first_game().conversation.turns;
  const auto differs = [&](const Trial& trial) {
    if (!trial.game) {
      return false;
    }
    const auto& turns = trial.game->conversation.turns;
    const auto at = std::ranges::mismatch(turns, first, {}, &Turn::printed, &Turn::printed);
    return at.in1 != turns.end() && at.in2 != first.end();
  };
  bool heeds_answers = !has_wrong_result_;
  bool has_evidence = shows_flow(first_game());
  for (const RuleState& state : states_) {
    heeds_answers = heeds_answers || std::ranges::any_of(state.trials, differs);
    has_evidence = has_evidence || (state.subject == Subject::results && !state.trials.empty() &&
                                    state.finding.keeps_points());
  }
  return heeds_answers && has_evidence;
}

void Grader::block_dependents() {
  const bool has_played = is_followed();
  for (RuleState& state : states_) {
    if (state.finding.keeps_points() && !has_played) {
      state.finding = blocked("it plays the game");
    }
    for (const std::string& needed : state.rule->needs) {
      if (state.finding.verdict == Verdict::fail && !finding(needed).keeps_points()) {
        state.finding = blocked(needed + " passes");
      }
    }
  }
}

void Grader::add_wording(Example example, PlayedGame game) {
  wording_games_.emplace_back(std::move(example), std::move(game));
}

void Grader::judge_wording(RuleState& state) {
  const auto is_logic = [](const RuleState& other) { return other.subject != Subject::wording; };
  const auto is_lost = [&](const RuleState& other) {
    return is_logic(other) && !other.finding.keeps_points();
  };
  if (!took_all_answers(first_game(), outline_) ||
      std::ranges::all_of(
          states_, [&](const RuleState& other) { return !is_logic(other) || is_lost(other); })) {
    state.finding = blocked("it plays the game");
    return;
  }

  Vocabulary vocabulary;
  std::set<std::pair<std::string, Words>> texts;
  for (const RuleState& other : states_) {
    for (std::size_t i = 0; i < other.rule->examples.size(); ++i) {
      const Example& example = other.rule->examples[i];
      vocabulary.learn(example);
      // Without examples of its own, it compares those of the rules that passed: one of each text.
      const bool is_borrowed =
          state.rule->examples.empty() && !is_lost(other) && !is_open_ended(example) &&
          texts.insert({other.rule->id, words_of(tokenise(write_dialogue(example)))}).second;
      if (&other == &state || is_borrowed) {
        const bool is_played =
            &other != &state && other.trials[i].game && !other.trials[i].joined_as;
        add_wording(example, is_played ? *other.trials[i].game : play(example));
      }
    }
  }
  for (const auto& entry : wording_games_) {
    vocabulary.learn(entry.first);
  }
  for (const auto& [example, game] : wording_games_) {
    std::string output = game.conversation.output();
    if (compare(example, variants_in(example), output)) {
      output = without_counters(output, play(example).conversation.output(),
                                play(example).conversation.output());
    }
    const std::optional<Difference> difference = compare(example, variants_in(example), output);
    // After a fault of logic it prints other lines than the example has.
    if (difference && !(std::ranges::any_of(states_, is_lost) &&
                        vocabulary.covers(output, game.conversation.turns.back().printed))) {
      state.finding = finding_at(Verdict::fail, difference->summary(), game,
                                 game.conversation.turns.size(), difference->expected);
      state.finding.evidence.screen = difference->actual;
      return;
    }
  }
}

void Grader::note_first_game(Assessment& assessment) {
  const PlayedGame& game = first_game();
  if (!took_all_answers(game, outline_) || !is_followed()) {
    assessment.doubt = "proctor could not follow its first game" +
                       (game.fault ? ": it " + describe_fault(game, outline_).message : "");
  }
  if (game.crash && !game.fault) {
    assessment.remarks.push_back(
        "After the game it crashes, which costs no points:\n" +
        (game.crash->empty() ? "it " + game.conversation.ending() : excerpt(*game.crash)));
  }
  for (std::size_t turn = 0; turn < game.roles.size() && !game.reads_ahead(); ++turn) {
    const Role& role = game.roles[turn];
    if (role.kind != Role::Kind::extra || !game.conversation.turns[turn].typed) {
      continue;
    }
    const std::string remark = fmt::format(
        "It asks {}, which the assignment does not; proctor {}.", quote_prompt(game, turn),
        role.answer.empty() ? "pressed Enter" : "typed " + printable(role.answer));
    if (std::ranges::count(assessment.remarks, remark) == 0) {
      assessment.remarks.push_back(remark);
    }
    // A number that proctor made up may be one that the program should have worked out.
    const bool is_decoy =
        role.answer == decoy && std::ranges::count(options_.replies, decoy, &Reply::answer) == 0;
    const auto first = std::ranges::find(states_, Subject::results, &RuleState::subject);
    if (is_decoy && first != states_.end() && first->finding.verdict == Verdict::pass) {
      first->finding = finding_at(
          Verdict::review,
          fmt::format("first asks for a number of its own, at {}", quote_prompt(game, turn)), game,
          turn, "only the assignment's questions");
    } else if (is_decoy && assessment.doubt.empty()) {
      assessment.doubt =
          fmt::format("it asks for a number of its own, at {}", quote_prompt(game, turn));
    }
  }
}

Assessment assess(const Assignment& assignment, const Runner& runner, const JudgeOptions& options) {
  return Grader(assignment, runner, options).assess();
}

int resemblance(const Assignment& assignment, const Runner& runner, const JudgeOptions& options) {
  const Grader grader(assignment, runner, options);
  const PlayedGame& game = grader.first_game();
  return game.roles.empty() ? 0 : std::max(fit_of(game, grader.outline()) + 10, 1);
}

Assessment not_run(const Assignment& assignment, std::string obstacle, std::string details) {
  std::vector<Finding> findings(assignment.rules.size(), {Verdict::fail, obstacle});
  return {std::move(findings), std::move(obstacle), std::move(details)};
}

Grade award_points(const Assignment& assignment, Assessment assessment, bool partial) {
  Grade grade{"",
              {},
              std::move(assessment.obstacle),
              std::move(assessment.details),
              std::move(assessment.doubt),
              std::move(assessment.remarks)};
  for (std::size_t i = 0; i < assignment.rules.size(); ++i) {
    const Rule& rule = assignment.rules[i];
    Finding& finding = assessment.findings[i];
    Number score = finding.keeps_points() ? rule.points : Number();
    if (partial && finding.verdict == Verdict::fail && finding.rounds_possible > 0) {
      // In hundredths of a point, rounded down, so that a failed rule never earns them all.
      const std::int64_t millionths = (rule.points * Number(1'000'000)).to_int64().value_or(0);
      score = Number(millionths * finding.rounds_earned / finding.rounds_possible / 10'000, 100);
    }
    grade.marks.push_back({rule.id, rule.description, score, rule.points, std::move(finding)});
  }
  return grade;
}

}  // namespace aliquot::proctor
