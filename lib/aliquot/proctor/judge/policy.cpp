#include "aliquot/proctor/judge/policy.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "aliquot/proctor/judge/evidence.hpp"
#include "aliquot/proctor/player/learning.hpp"

namespace aliquot::proctor {
namespace {

/// A rule with this many examples has them played as rounds of one game.
constexpr std::size_t worth_joining = 6;

Finding blocked_until(std::string_view condition) {
  return {Verdict::blocked, fmt::format("cannot be tried until {}", condition)};
}

std::size_t alternatives_in(const Script& script) {
  std::size_t most = 0;
  for (const Exchange& exchange : script) {
    most = std::max(most, exchange.answer.size());
  }
  return most;
}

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

Finding describe_left_out(std::size_t tried, bool all_right) {
  return {all_right ? Verdict::review : Verdict::fail,
          fmt::format("hangs too often for more than {} rounds to be tried{}", tried,
                      all_right ? ", but those were right" : "")};
}

/// Whether an example has results, but any words will do for all of them.
bool is_open_ended(const Example& example) {
  const auto optional = std::ranges::count_if(example, &Step::is_optional);
  return optional > 0 && optional == std::ranges::count_if(example, &Step::has_result);
}

/// `expected` has each round's results, and `missed` those of the wrong rounds. The rounds that one
/// constant reply would get right earn nothing.
void count_rounds(Finding& finding, const std::vector<std::string>& expected,
                  std::vector<std::string> missed) {
  std::ptrdiff_t by_constant = 0;
  for (const std::string& result : expected) {
    by_constant = std::max(by_constant, std::ranges::count(expected, result));
  }
  finding.rounds_possible = static_cast<int>(std::ssize(expected) - by_constant);
  finding.rounds_earned = std::max(finding.rounds_possible - static_cast<int>(missed.size()), 0);
  finding.message += describe_rounds(expected.size(), std::move(missed), by_constant == 1);
}

}  // namespace

Grader::Grader(const Assignment& assignment, const Runner& runner, const JudgeOptions& options)
    : assignment_(assignment),
      options_(options),
      outline_(assignment.rules),
      program_(outline_, runner, options, plain_scripts(assignment.rules, outline_)) {
  for (const Subject subject : subjects_of(assignment.rules, outline_)) {
    states_.push_back({&assignment.rules[states_.size()], subject});
  }
}

Assessment Grader::assess() && {
  if (const PlayedGame& first = first_game(); first.asked_nothing()) {
    Assessment none = not_run(assignment_, describe_no_start(first.conversation),
                              excerpt(first.conversation.output() + first.crash.value_or("")));
    if (first.conversation.is_clean() || first.conversation.hit_limit()) {
      none.doubt = "it runs, but reads no answer";
    }
    return none;
  }
  play_examples();

  // First rounds, then playing again, and only then later rounds: a fault that shows only in those
  // belongs to playing again.
  const std::vector<RuleState*> replay = rules_about(Subject::replay);
  later_rounds_count_ = replay.empty();
  for (RuleState* state : rules_about(Subject::results)) {
    retry_results(*state);
  }
  const auto judge_all = [&](Subject subject, void (Grader::*judge)(RuleState&)) {
    for (RuleState* state : rules_about(subject)) {
      (this->*judge)(*state);
    }
  };
  judge_all(Subject::results, &Grader::judge_results);
  judge_all(Subject::replay, &Grader::judge_flow);
  later_rounds_count_ = replay.empty() || replay.front()->finding.keeps_points();
  judge_all(Subject::results, &Grader::judge_results);
  judge_all(Subject::validation, &Grader::judge_flow);

  block_unproven();
  if (assignment_.own_checks) {
    assignment_.own_checks(*this);
    block_unproven();
  }
  judge_all(Subject::wording, &Grader::judge_wording);

  Assessment assessment{.findings = {}, .remarks = remarks_on(first_game())};
  ask_for_review(assessment);
  std::ranges::transform(states_, std::back_inserter(assessment.findings), &RuleState::finding);
  return assessment;
}

Grader::RuleState& Grader::state_of(std::string_view rule) {
  return *std::ranges::find_if(states_,
                               [&](const RuleState& state) { return state.rule->id == rule; });
}

std::vector<Grader::RuleState*> Grader::rules_about(Subject subject) {
  std::vector<RuleState*> found;
  for (RuleState& state : states_) {
    if (state.subject == subject) {
      found.push_back(&state);
    }
  }
  return found;
}

// --- Playing

// The flow comes first: it shows the prompts for a retry, and whether rounds can be joined.
void Grader::play_examples() {
  std::vector<Script> scripts;
  std::vector<RuleState*> owners;  // of each script
  for (RuleState& state : states_) {
    if (state.subject == Subject::validation || state.subject == Subject::replay) {
      std::ranges::move(outline_.scripts_for(state.rule->examples), std::back_inserter(scripts));
      owners.resize(scripts.size(), &state);
    }
  }
  bool plays_on = false;
  auto owner = owners.begin();
  for (const Trial& trial : program_.play_scripts(scripts)) {
    const auto& game = trial.game;
    plays_on = plays_on || (game && !game->fault && game->began(1) && !game->reads_ahead());
    (*owner++)->trials.push_back(trial);
  }

  for (RuleState* state : rules_about(Subject::results)) {
    scripts = outline_.scripts_for(state->rule->examples);
    const bool joined =
        plays_on && scripts.size() >= worth_joining &&
        std::ranges::all_of(scripts, [&](const Script& s) { return outline_.can_join(s); });
    state->trials = program_.play_scripts(scripts, joined);
  }
  check_all_results();
}

/// Plays one more game, and has its results checked with the rest.
Trial Grader::play_alone(const Script& script, const Tactics& tactics) {
  Trial trial{script, std::make_shared<PlayedGame>(program_.play(script, tactics))};
  check_all_results(trial.game.get());
  return trial;
}

// --- Results

void Grader::check_all_results(const PlayedGame* extra) {
  std::vector<RoundRef> rounds;
  for (const RuleState& state : states_) {
    for (const Trial& trial : state.trials) {
      std::ranges::copy(trial.rounds(), std::back_inserter(rounds));
    }
  }
  for (std::size_t round = 0; extra != nullptr && round <= extra->script.back().round; ++round) {
    rounds.emplace_back(extra, round);
  }
  results_ = check_results(rounds);
}

std::vector<RoundRef> Grader::rounds_that_count(const Trial& trial) const {
  std::vector<RoundRef> rounds = trial.rounds();
  if (!later_rounds_count_ && !rounds.empty()) {
    rounds.resize(1);
  }
  return rounds;
}

bool Grader::has_round_not_right(const Trial& trial) const {
  return std::ranges::any_of(rounds_that_count(trial), [&](const RoundRef& round) {
    return results_.at(round).outcome != Outcome::right;
  });
}

/// Plays wrong rounds of a long game again, each in a run of its own, `most` of them at most.
/// Returns how many are still wrong.
std::size_t Grader::retry_alone(RuleState& state, std::size_t most) {
  std::vector<Trial*> wrong;
  std::vector<Script> scripts;
  for (Trial& trial : state.trials) {
    if (trial.joined_as && wrong.size() < most && has_round_not_right(trial)) {
      wrong.push_back(&trial);
      scripts.push_back(trial.script);
    }
  }
  if (wrong.empty()) {
    return 0;
  }
  auto place = wrong.begin();
  for (Trial& alone : program_.play_scripts(scripts)) {
    **place++ = std::move(alone);
  }
  check_all_results();
  return static_cast<std::size_t>(std::ranges::count_if(
      wrong, [&](const Trial* trial) { return has_round_not_right(*trial); }));
}

void Grader::retry_results(RuleState& state) {
  // If the first few of very many rounds are wrong alone too, the rest are believed.
  constexpr std::size_t few = 3;
  constexpr std::size_t very_many = 20;
  if (retry_alone(state, few) < few || state.trials.size() <= very_many) {
    retry_alone(state, state.trials.size());
  }
  for (Trial& trial : state.trials) {
    const std::size_t alternatives = trial.joined_as ? 0 : alternatives_in(trial.script);
    for (std::size_t i = 1; i < alternatives && has_round_not_right(trial); ++i) {
      if (Trial other = play_alone(trial.script, {.alternative = i}); !has_round_not_right(other)) {
        trial = std::move(other);
      }
    }
  }
}

// The rule's verdict is that of its worst round. Rounds that were left out, since the program hangs
// too often, count as wrong only if another is.
void Grader::judge_results(RuleState& state) {
  state.finding = {};
  Outcome worst = Outcome::right;
  bool needs_result = false;
  std::vector<std::string> expected;
  std::vector<std::string> missed;
  for (const Trial& trial : state.trials) {
    const std::vector<RoundRef> rounds = rounds_that_count(trial);
    for (std::size_t i = 0; i < std::max<std::size_t>(rounds.size(), 1); ++i) {
      const RoundCheck left_out{missed.empty() ? Outcome::unsure : Outcome::wrong};
      const RoundCheck check = trial.game ? results_.at(rounds[i]) : left_out;
      expected.push_back(results_of(trial.script, i));
      if (check.is_wrong()) {
        missed.push_back(expected.back());
      }
      needs_result = needs_result || check.needs_result;
      has_right_result_ = has_right_result_ || (check.needs_result && !check.is_wrong());
      if (check.outcome > worst) {
        worst = check.outcome;
        state.finding = trial.game ? describe_result(*trial.game, check, outline_)
                                   : describe_left_out(expected.size() - 1, missed.empty());
      }
    }
  }
  if (!missed.empty()) {
    has_wrong_result_ = true;
    count_rounds(state.finding, expected, std::move(missed));
  } else if (!needs_result) {
    judge_without_results(state);
  }
}

// Examples that demand no result are about the flow: that the program takes the answers or, where
// no question offers another round, that it ends.
void Grader::judge_without_results(RuleState& state) {
  for (const Trial& trial : state.trials) {
    const bool is_marked =
        std::ranges::any_of(trial.script, [](const Exchange& e) { return e.reply.has_result(); });
    if (trial.game && trial.game->fault &&
        (is_between_rounds(*trial.game, outline_) ? !outline_.has_rounds() : !is_marked)) {
      state.finding = describe_fault(*trial.game, outline_);
    }
  }
  if (state.finding.keeps_points() && has_wrong_result_ && !has_right_result_) {
    state.finding = blocked_until("it gives a right result");
  }
}

void Grader::add_examples(std::string_view rule, const std::vector<Example>& examples) {
  RuleState& state = state_of(rule);
  std::ranges::move(program_.play_scripts(outline_.scripts_for(examples)),
                    std::back_inserter(state.trials));
  check_all_results();
  judge_results(state);
}

void Grader::replace_examples(std::string_view rule, const std::vector<Example>& examples) {
  state_of(rule).trials.clear();
  add_examples(rule, examples);
}

// --- Validation and playing again

// A fault that also occurs with good answers in a first round fails this rule only if no rule about
// results has caught it.
void Grader::judge_flow(RuleState& state) {
  std::optional<Finding> own_fault;
  std::optional<Finding> shared_fault;
  bool needs_proof = false;
  bool is_proven = false;
  for (const Trial& first : state.trials) {
    needs_proof = needs_proof || first.script.back().round > 0 || has_bad_answer(first.script);
    if (first.game) {
      const auto [trial, check] = best_flow(state, first);
      own_fault = own_fault ? own_fault : check.own_fault;
      shared_fault = shared_fault ? shared_fault : check.shared_fault;
      const bool is_evident = !check.shared_fault || has_reliable_flow(*trial.game);
      is_proven = is_proven || (is_evident && reaches_subject(*trial.game));
    }
  }

  if (const auto fault = own_fault ? own_fault : find_refusal(state)) {
    state.finding = *fault;
  } else if (shared_fault && !has_wrong_result_) {
    state.finding = *shared_fault;
  } else if (!is_proven && (needs_proof || shared_fault)) {
    state.finding = blocked_until("it gets through a plain round");
  }
}

// A game that went wrong gets its answers' other alternatives. Then, in case the program retries
// with the wrong prompt, such as "by 3?" for "by 5?", it is played without regard to that prompt.
Grader::FlowTrial Grader::best_flow(const RuleState& state, const Trial& first) {
  const FlowCheck first_check = check_flow_for(state, first);
  if (!first_check.own_fault) {
    return {first, first_check};
  }
  for (std::size_t i = 1; i < alternatives_in(first.script); ++i) {
    const Trial other = play_alone(first.script, {.alternative = i});
    if (const FlowCheck check = check_flow_for(state, other); !check.own_fault) {
      return {other, check};
    }
  }
  if (has_bad_answer(first.script) && first.game->conversation.end == Conversation::End::stopped) {
    const Trial other = play_alone(first.script, {.ignores_retry_prompt = true});
    if (const FlowCheck check = check_flow_for(state, other);
        !check.own_fault && !check.shared_fault) {
      return {other, check};
    }
  }
  return {first, first_check};
}

// A rule that gives bad answers to "Play again?" also checks that the question is asked. It checks
// that the answer is obeyed too, unless the rule for playing again has failed already.
FlowCheck Grader::check_flow_for(const RuleState& state, const Trial& trial) {
  const bool is_replay = state.subject == Subject::replay;
  const bool has_later_rounds = is_replay || later_rounds_count_;
  const bool checks_offer =
      is_replay || std::ranges::any_of(trial.script, [&](const Exchange& e) {
        return outline_.is_again(e.question) && validates(state.trials, e.question);
      });
  const RoundChecks results = results_;  // a copy, since is_right_alone() checks them anew
  return check_flow(
      *trial.game, results, outline_,
      {.last_round = has_later_rounds ? trial.script.back().round : 0,
       .checks_offer = checks_offer,
       .checks_ending = checks_offer && has_later_rounds,
       .is_right_alone = [&](std::size_t round) { return is_right_alone(*trial.game, round); }});
}

bool Grader::is_right_alone(const PlayedGame& game, std::size_t round) {
  // A program with wrong results may be right by chance, but not six times running.
  for (int times = has_wrong_result_ ? 6 : 1; times > 0; --times) {
    const auto alone = play_alone(outline_.round_alone(game.script, round), {}).game;
    const bool broke_off = alone->fault && !is_between_rounds(*alone, outline_);
    const bool is_no_better = !game.fault && alone->replies(0) == game.replies(round);
    if (broke_off || is_no_better || results_.at({alone.get(), 0}).is_wrong()) {
      return false;
    }
  }
  return true;
}

// To refuse a valid answer, in any game, fails the rule that validates that question; unless the
// assignment leaves the reply to that answer open. The shortest such game is shown.
std::optional<Finding> Grader::find_refusal(const RuleState& state) const {
  const auto refuses = [&](const PlayedGame& game) {
    if (!game.fault || game.fault->kind != Fault::Kind::refused) {
      return false;
    }
    const Exchange& exchange = game.script[game.fault->exchange];
    const bool is_in_first_round = exchange.round == 0 && !outline_.is_again(exchange.question);
    return validates(state.trials, exchange.question) && !exchange.reply.is_optional() &&
           (is_in_first_round || later_rounds_count_);
  };
  const PlayedGame* shortest = nullptr;
  for (const RuleState& other : states_) {
    for (const Trial& trial : other.trials) {
      if (trial.game && refuses(*trial.game) &&
          (shortest == nullptr || trial.game->roles.size() < shortest->roles.size())) {
        shortest = trial.game.get();
      }
    }
  }
  if (shortest == nullptr || state.subject != Subject::validation) {
    return std::nullopt;
  }
  return describe_fault(*shortest, outline_);
}

// --- Evidence, wording and review

/// Whether the flow can be trusted without right results: the prompts differ, or it ends on time.
bool Grader::has_reliable_flow(const PlayedGame& game) const {
  return program_.prompts().are_distinct() || !(game.fault || game.met_end_of_input());
}

/// Whether the program was seen to play the game. One that prints the same whatever is typed was
/// not, even if that is right now and then.
bool Grader::responds_to_answers() const {
  const auto differs = [&](const Trial& trial) {
    return trial.game && !trial.game->conversation.prints_like(first_game().conversation);
  };
  bool heeds_answers = !has_wrong_result_;
  bool has_evidence = has_reliable_flow(first_game());
  for (const RuleState& state : states_) {
    heeds_answers = heeds_answers || std::ranges::any_of(state.trials, differs);
    has_evidence = has_evidence || (state.subject == Subject::results && !state.trials.empty() &&
                                    state.finding.keeps_points());
  }
  return heeds_answers && has_evidence;
}

void Grader::block_unproven() {
  const bool has_played = responds_to_answers();
  for (RuleState& state : states_) {
    if (state.finding.keeps_points() && !has_played) {
      state.finding = blocked_until("it plays the game");
    }
    for (const std::string& needed : state.rule->needs) {
      if (state.finding.verdict == Verdict::fail && !finding(needed).keeps_points()) {
        state.finding = blocked_until(needed + " passes");
      }
    }
  }
}

void Grader::add_wording(Example example, PlayedGame game) {
  wording_trials_.push_back({std::move(example), std::move(game)});
}

// Without examples of its own, the rule borrows those of the passing rules, less any repeats.
void Grader::judge_wording(RuleState& state) {
  const auto lost = std::ranges::count_if(states_, [&](const RuleState& other) {
    return &other != &state && !other.finding.keeps_points();
  });
  if (!took_all_answers(first_game(), outline_) || lost + 1 == std::ssize(states_)) {
    state.finding = blocked_until("it plays the game");
    return;
  }
  for (const Example& example : state.rule->examples) {
    add_wording(example, play(example));
  }
  for (const RuleState& other : states_) {
    const bool lends = state.rule->examples.empty() && other.finding.keeps_points();
    std::set<Words> texts;
    for (std::size_t i = 0; lends && i < other.rule->examples.size(); ++i) {
      const Example& example = other.rule->examples[i];
      const Trial& trial = other.trials[i];
      if (!is_open_ended(example) &&
          texts.insert(words_of(tokenise(write_dialogue(example)))).second) {
        add_wording(example, trial.game && !trial.joined_as ? *trial.game : play(example));
      }
    }
  }
  state.finding =
      check_wording(wording_trials_, assignment_.rules, lost > 0,
                    [&](const Example& example) { return play(example).conversation.output(); });
}

void Grader::ask_for_review(Assessment& assessment) {
  const PlayedGame& game = first_game();
  if (!took_all_answers(game, outline_) || !responds_to_answers()) {
    assessment.doubt = "proctor could not follow its first game" +
                       (game.fault ? ": it " + describe_fault(game, outline_).message : "");
  }
  // A number that proctor made up may be one that the program should have worked out.
  const auto turn = decoy_turn(game, options_.replies);
  if (!turn) {
    return;
  }
  const std::string asks = "asks for a number of its own, at " + quote_prompt(game, *turn);
  const std::vector<RuleState*> results = rules_about(Subject::results);
  if (!results.empty() && results.front()->finding.verdict == Verdict::pass) {
    results.front()->finding = finding_at(Verdict::review, "first " + asks, game, *turn,
                                          "only the assignment's questions");
  } else if (assessment.doubt.empty()) {
    assessment.doubt = "it " + asks;
  }
}

Assessment assess(const Assignment& assignment, const Runner& runner, const JudgeOptions& options) {
  return Grader(assignment, runner, options).assess();
}

int resemblance(const Assignment& assignment, const Runner& runner, const JudgeOptions& options) {
  const Grader grader(assignment, runner, options);
  const PlayedGame& game = grader.first_game();
  return game.asked_nothing() ? 0 : std::max(fit_of(game, grader.outline()) + 10, 1);
}

Assessment not_run(const Assignment& assignment, std::string why_not_run,
                   std::string error_output) {
  std::vector<Finding> findings(assignment.rules.size(), {Verdict::fail, why_not_run});
  return {std::move(findings), std::move(why_not_run), std::move(error_output)};
}

Grade award_points(const Assignment& assignment, Assessment assessment, bool partial) {
  Grade grade{"",
              {},
              std::move(assessment.why_not_run),
              std::move(assessment.error_output),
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
