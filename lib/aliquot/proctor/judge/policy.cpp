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

/// How else to play a game that went wrong: with its answers' other alternatives; and, in case the
/// program retries with the wrong prompt, such as "by 3?" for "by 5?", without regard to that.
std::vector<Tactics> other_tactics(const Trial& trial) {
  std::vector<Tactics> all;
  for (const Exchange& exchange : trial.script) {
    while (all.size() + 1 < exchange.answer.size()) {
      all.push_back({.alternative = all.size() + 1});
    }
  }
  if (has_bad_answer(trial.script) && trial.game->conversation.end == Conversation::End::stopped) {
    all.push_back({.ignores_retry_prompt = true});
  }
  return all;
}

bool demands_result(const Trial& trial) {
  return std::ranges::any_of(trial.script, [](const Exchange& exchange) {
    return std::ranges::any_of(exchange.reply.printed, [](const Piece& piece) {
      return piece.is_result && !piece.allows("");
    });
  });
}

/// The first bad answer of a round, or null.
const Exchange* bad_answer_in(const Script& script, std::size_t round) {
  const auto bad =
      std::ranges::find_if(script, [&](const Exchange& e) { return e.is_bad && e.round == round; });
  return bad == script.end() ? nullptr : &*bad;
}

std::string results_in(const Script& script, std::size_t round) {
  std::string all;
  for (const Exchange& exchange : script) {
    all += exchange.round == round ? results_of(exchange) : "";
  }
  return all;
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
  std::string_view replay;
  std::size_t most_rounds = 0;
  for (const Rule& rule : assignment.rules) {
    Subject subject = rule.id == wording_rule ? Subject::wording : Subject::results;
    for (const Script& script : outline_.scripts_for(rule.examples)) {
      if (rule.id != wording_rule && has_bad_answer(script)) {
        subject = Subject::validation;
      } else if (rule.id != wording_rule && script.back().round > most_rounds) {
        most_rounds = script.back().round;
        replay = rule.id;
      }
    }
    states_.push_back({&rule, subject, {}});
  }
  replay = std::ranges::count(assignment.rules, again_rule, &Rule::id) > 0 ? again_rule : replay;
  if (!replay.empty()) {
    state_of(replay).subject = Subject::replay;
  }
  later_rounds_count_ = replay.empty();
}

Assessment Grader::assess() && {
  if (const PlayedGame& first = first_game(); first.asked_nothing()) {
    const Conversation& run = first.conversation;
    Assessment none = not_run(
        assignment_,
        fmt::format("it {} before it asked anything", run.is_clean() ? "ended" : run.ending()),
        excerpt(run.output() + first.crash.value_or("")));
    none.doubt = run.is_clean() || run.hit_limit() ? "it runs, but reads no answer" : "";
    return none;
  }
  const auto for_each_rule = [&](Subject subject, void (Grader::*step)(RuleState&)) {
    for (RuleState* state : rules_about(subject)) {
      (this->*step)(*state);
    }
  };
  play_examples();
  for_each_rule(Subject::results, &Grader::retry_results);
  // Playing again comes first: a fault that shows only in later rounds belongs to it.
  for (RuleState* replay : rules_about(Subject::replay)) {
    judge_flow(*replay);
    later_rounds_count_ = replay->finding.keeps_points();
  }
  for_each_rule(Subject::results, &Grader::judge_results);
  for_each_rule(Subject::results, &Grader::rule_out_luck);
  for_each_rule(Subject::validation, &Grader::judge_flow);
  block_unproven();
  if (assignment_.own_checks) {
    assignment_.own_checks(*this);
    block_unproven();
  }
  for_each_rule(Subject::wording, &Grader::judge_wording);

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
  Trial trial{script, std::make_shared<PlayedGame>(program_.play(script, tactics)), {}, tactics};
  check_all_results(trial);
  return trial;
}

// --- Results

void Grader::check_all_results(const Trial& extra) {
  std::vector<RoundRef> rounds = extra.rounds();
  for (const RuleState& state : states_) {
    for (const Trial& trial : state.trials) {
      std::ranges::copy(trial.rounds(), std::back_inserter(rounds));
    }
  }
  for (auto& [round, check] : check_results(rounds)) {
    results_[round] = std::move(check);
  }
}

/// One for each round that counts. A trial that was left out has none.
std::vector<RoundCheck> Grader::checks_of(const Trial& trial) const {
  std::vector<RoundCheck> checks;
  for (const RoundRef& round : trial.rounds()) {
    if (checks.empty() || later_rounds_count_) {
      checks.push_back(results_.at(round));
    }
  }
  return checks;
}

Outcome Grader::worst_of(const Trial& trial) const {
  const std::vector<RoundCheck> checks = checks_of(trial);
  return checks.empty() ? Outcome::right
                        : std::ranges::max(checks, {}, &RoundCheck::outcome).outcome;
}

/// Whether the rules about results have met a right one, or else a wrong one.
bool Grader::has_results(bool right) const {
  return std::ranges::any_of(states_, [&](const RuleState& state) {
    return state.subject == Subject::results &&
           std::ranges::any_of(state.trials, [&](const Trial& trial) {
             return worst_of(trial) > Outcome::unsure ? !right : right && demands_result(trial);
           });
  });
}

/// Plays wrong rounds of a long game again, each in a run of its own, `most` of them at most.
/// Returns how many are still wrong.
std::size_t Grader::retry_alone(RuleState& state, std::size_t most) {
  std::vector<Trial*> wrong;
  std::vector<Script> scripts;
  for (Trial& trial : state.trials) {
    if (trial.joined_as && wrong.size() < most && worst_of(trial) != Outcome::right) {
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
      wrong, [&](const Trial* trial) { return worst_of(*trial) != Outcome::right; }));
}

void Grader::retry_results(RuleState& state) {
  // If the first few of very many rounds are wrong alone too, the rest are believed.
  constexpr std::size_t few = 3;
  constexpr std::size_t very_many = 20;
  if (retry_alone(state, few) < few || state.trials.size() <= very_many) {
    retry_alone(state, state.trials.size());
  }
  for (Trial& trial : state.trials) {
    for (const Tactics& tactics : other_tactics(trial)) {
      if (!trial.joined_as && worst_of(trial) != Outcome::right) {
        const Trial other = play_alone(trial.script, tactics);
        trial = worst_of(other) == Outcome::right ? other : trial;
      }
    }
  }
}

// The rule's verdict is that of its worst round. Rounds that were left out, since the program hangs
// too often, count as wrong only if another is.
void Grader::judge_results(RuleState& state) {
  state.finding = {};
  Outcome worst = Outcome::right;
  std::vector<std::string> expected;
  std::vector<std::string> missed;
  for (const Trial& trial : state.trials) {
    const RoundCheck left_out{missed.empty() ? Outcome::unsure : Outcome::wrong};
    std::size_t round = 0;
    for (const RoundCheck& check : trial.game ? checks_of(trial) : std::vector{left_out}) {
      if (check.outcome > worst) {
        worst = check.outcome;
        state.finding = trial.game ? describe_result(*trial.game, check, outline_)
                                   : Finding{Verdict::review,
                                             fmt::format("hangs too often for more than {} rounds "
                                                         "to be tried, but those were right",
                                                         expected.size())};
      }
      expected.push_back(results_in(trial.script, round++));
      if (check.is_wrong()) {
        missed.push_back(expected.back());
      }
    }
  }
  if (!missed.empty()) {
    count_rounds(state.finding, expected, std::move(missed));
  } else if (std::ranges::none_of(state.trials, demands_result)) {
    judge_without_results(state);
  }
}

// Examples that demand no result are about the flow: that the program takes the answers or, where
// no question offers another round, that it ends.
void Grader::judge_without_results(RuleState& state) {
  for (const Trial& trial : state.trials) {
    const Stage stage = trial.game ? stage_of_fault(*trial.game, outline_) : Stage::none;
    if ((stage == Stage::round && results_in(trial.script, 0).empty()) ||
        (stage == Stage::ending && !outline_.has_rounds())) {
      state.finding = describe_fault(*trial.game, outline_);
    }
  }
  if (state.finding.keeps_points() && has_results(false) && !has_results(true)) {
    state.finding = blocked_until("it gives a right result");
  }
}

// A program that guesses gets a few results right. So one with wrong results plays its right games
// again, until the rules that it keeps rest on a dozen.
void Grader::rule_out_luck(RuleState& state) {
  constexpr std::size_t enough = 12;
  if (!has_results(false) || std::ranges::none_of(state.trials, demands_result)) {
    return;
  }
  std::size_t games = 0;
  for (const RuleState* other : rules_about(Subject::results)) {
    games += other->finding.keeps_points() ? other->trials.size() : 0;
  }
  for (; games < enough && state.finding.keeps_points(); ++games) {
    Trial& trial = state.trials[games % state.trials.size()];
    if (Trial again = play_alone(trial.script, trial.tactics); worst_of(again) > Outcome::unsure) {
      trial = std::move(again);
      judge_results(state);
    }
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
  Blame all;
  bool needs_proof = false;
  for (const Trial& trial : state.trials) {
    Blame one = trial.game ? blame(state, *trial.game) : Blame();
    for (const Tactics& tactics : one.own ? other_tactics(trial) : std::vector<Tactics>()) {
      const Blame other = blame(state, *play_alone(trial.script, tactics).game);
      if (!other.own && !(other.shared && tactics.ignores_retry_prompt)) {
        one = other;
        break;
      }
    }
    all = {all.own ? all.own : one.own, all.shared ? all.shared : one.shared,
           all.is_proven || one.is_proven};
    needs_proof = needs_proof || one.shared || !trial.game;
  }
  if (const auto fault = all.own ? all.own : find_refusal(state)) {
    state.finding = *fault;
  } else if (all.shared && !has_results(false)) {
    state.finding = *all.shared;
  } else if (needs_proof && !all.is_proven) {
    state.finding = blocked_until("it gets through a plain round");
  }
}

// A wrong round is the rule's own fault only if a bad answer or an earlier round caused it.
Grader::Blame Grader::blame(const RuleState& state, const PlayedGame& game) {
  const bool has_later_rounds = state.subject == Subject::replay || later_rounds_count_;
  const std::size_t last_played =
      (game.fault ? game.script[game.fault->exchange] : game.script.back()).round;
  std::optional<Finding> shared;
  for (std::size_t round = 0; round <= (has_later_rounds ? last_played : 0); ++round) {
    const Stage stage = round == last_played ? stage_of_fault(game, outline_) : Stage::none;
    if (stage == Stage::bad_answer) {
      return {describe_fault(game, outline_)};
    }
    const std::optional<Finding> wrong = what_went_wrong(game, round, stage);
    if (const Exchange* const bad = bad_answer_in(game.script, round);
        wrong && (round > 0 || bad != nullptr) && is_right_alone(game, round)) {
      const bool is_lost =
          bad != nullptr && stage != Stage::round && !outline_.is_again(bad->question);
      return {is_lost ? describe_lost_answer(*bad, *wrong) : *wrong};
    }
    shared = shared ? shared : wrong;
    if (checks_stage(state, game, stage) && !(wrong && game.broke_down())) {
      return {describe_fault(game, outline_)};
    }
  }
  return {{}, shared, reaches_subject(game, outline_) && (!shared || has_reliable_flow(game))};
}

/// A round's wrong result, or else its breaking off.
std::optional<Finding> Grader::what_went_wrong(const PlayedGame& game, std::size_t round,
                                               Stage stage) const {
  if ((round == 0 || game.began(round)) && results_.at({&game, round}).is_wrong()) {
    return describe_result(game, results_.at({&game, round}), outline_);
  }
  return stage == Stage::round ? std::optional(describe_fault(game, outline_)) : std::nullopt;
}

// The rule for playing again checks that "Play again?" is asked and obeyed. A rule that gives bad
// answers to that question checks that it is asked; and that it is obeyed, if playing again works.
bool Grader::checks_stage(const RuleState& state, const PlayedGame& game, Stage stage) const {
  if (state.subject == Subject::replay) {
    return stage == Stage::offer || stage == Stage::ending;
  }
  return (stage == Stage::offer || (stage == Stage::ending && later_rounds_count_)) &&
         std::ranges::any_of(game.script, [&](const Exchange& e) {
           return outline_.is_again(e.question) && validates(state.trials, e.question);
         });
}

bool Grader::is_right_alone(const PlayedGame& game, std::size_t round) {
  // A program with wrong results may be right by chance, but not six times running.
  for (int times = has_results(false) ? 6 : 1; times > 0; --times) {
    const auto alone = play_alone(outline_.round_alone(game.script, round)).game;
    const bool is_no_better = !game.fault && alone->replies(0) == game.replies(round);
    if (stage_of_fault(*alone, outline_) == Stage::round || is_no_better ||
        results_.at({alone.get(), 0}).is_wrong()) {
      return false;
    }
  }
  return true;
}

// To refuse a valid answer, in any game, fails the rule that validates that question; unless the
// assignment leaves the reply to that answer open. The shortest such game is shown.
std::optional<Finding> Grader::find_refusal(const RuleState& state) const {
  const auto refuses = [&](const PlayedGame& game) {
    if (!game.has_fault(Fault::Kind::refused)) {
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
  bool heeds_answers = !has_results(false);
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
  state.finding = check_wording(wording_, assignment_.rules, lost > 0, [&](const Example& example) {
    return play(example).conversation.output();
  });
}

void Grader::ask_for_review(Assessment& assessment) {
  const PlayedGame& game = first_game();
  if (!took_all_answers(game, outline_) || !responds_to_answers()) {
    assessment.doubt = "proctor could not follow its first game" +
                       (game.fault ? ": it " + describe_fault(game, outline_).message : "");
  }
  for (const RuleState* state : rules_about(Subject::results)) {
    const auto meets = [&](Outcome outcome) {
      return std::ranges::any_of(state->trials,
                                 [&](const Trial& trial) { return worst_of(trial) == outcome; });
    };
    if (assessment.doubt.empty() && state->finding.verdict == Verdict::fail &&
        meets(Outcome::unproven) && !meets(Outcome::wrong)) {
      assessment.doubt = "its reply for " + state->rule->id + " is right, but never changes";
    }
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
