#include "aliquot/proctor/judge/policy.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "aliquot/io/quoting.hpp"
#include "aliquot/proctor/judge/evidence.hpp"
#include "aliquot/proctor/judge/learning.hpp"
#include "aliquot/proctor/judge/wording.hpp"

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

/// Whether a game's fault lies between rounds: at the offer of another, or straight after it.
bool is_between_rounds(const PlayedGame& game, const Outline& outline) {
  const Exchange& exchange = game.script[game.fault->exchange];
  return game.fault->kind == Fault::Kind::went_on || outline.is_again(exchange.question) ||
         (exchange.round > 0 && !game.began(exchange.round));
}

Finding blocked(std::string_view reason) {
  return {Verdict::blocked, fmt::format("cannot be tried until {}", reason)};
}

/// As in "; 85 of 100 rounds were right, but not 1, 8, 15".
std::string tally(int right, std::size_t total, std::vector<std::string> missed) {
  if (total < 2) {
    return "";
  }
  const bool names_them =
      right > 0 && total > 9 && std::set(missed.begin(), missed.end()).size() == missed.size();
  if (missed.size() > 20) {
    missed.resize(20);
    missed.emplace_back("...");
  }
  return fmt::format("; {} of {} rounds right{}", right, total,
                     names_them ? fmt::format(", missing {}", fmt::join(missed, ", ")) : "");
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
  judge_all(Subject::results, &Grader::replay_wrong_rounds);
  judge_all(Subject::results, &Grader::judge_results);
  judge_all(Subject::replay, &Grader::judge_flow);
  replays_ = std::ranges::none_of(states_, [](const RuleState& state) {
    return state.subject == Subject::replay && !state.finding.keeps_points();
  });
  judge_all(Subject::results, &Grader::judge_results);
  judge_all(Subject::validation, &Grader::judge_flow);

  const auto block_dependents = [&] {
    for (RuleState& state : states_) {
      for (const std::string& needed : state.rule->needs) {
        if (state.finding.verdict == Verdict::fail && !finding(needed).keeps_points()) {
          state.finding = blocked(needed + " passes");
        }
      }
    }
  };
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
  std::vector<Trial> trials = program_.play_each(scripts);
  bool joining = false;
  auto next = trials.begin();
  for (RuleState& state : states_) {
    if (state.subject == Subject::validation || state.subject == Subject::replay) {
      state.trials.assign(next, next + std::ssize(state.rule->examples));
      next += std::ssize(state.trials);
    }
    for (const Trial& trial : state.trials) {
      if (trial.game && !trial.game->fault && trial.game->began(1) && !trial.game->reads_ahead()) {
        joining = true;
      }
    }
  }

  for (RuleState& state : states_) {
    if (state.subject == Subject::results) {
      scripts = scripts_for(state.rule->examples, outline_);
      const bool joins =
          joining && scripts.size() >= worth_joining &&
          std::ranges::all_of(scripts, [&](const Script& s) { return outline_.can_join(s); });
      state.trials = joins ? program_.play_joined(scripts) : program_.play_each(scripts);
    }
  }
  study_replies();
}

void Grader::study_replies() {
  std::vector<RoundRef> rounds;
  for (const Subject subject : {Subject::results, Subject::replay, Subject::validation}) {
    for (const RuleState& state : states_) {
      for (const Trial& trial : state.trials) {
        // The first round of each is enough of a game that may have gone astray.
        const std::size_t count =
            subject == Subject::results && !trial.joined_as ? trial.script.back().round + 1 : 1;
        for (std::size_t i = 0; i < count && trial.game && state.subject == subject; ++i) {
          rounds.push_back({trial.game.get(), trial.joined_as.value_or(i)});
        }
      }
    }
  }
  results_.emplace(rounds);
}

std::vector<RoundRef> Grader::rounds_of(const Trial& trial) const {
  std::vector<RoundRef> rounds;
  for (std::size_t round = 0; trial.game && round <= (replays_ ? trial.script.back().round : 0);
       ++round) {
    rounds.push_back({trial.game.get(), trial.joined_as.value_or(round)});
  }
  return rounds;
}

RoundCheck Grader::check_trial(const Trial& trial) const {
  RoundCheck worst{trial.game ? Outcome::right : Outcome::wrong};
  for (const RoundRef round : rounds_of(trial)) {
    const RoundCheck check = results_->check(round);
    worst = check.outcome > worst.outcome ? check : worst;
  }
  return worst;
}

// A round that was wrong among others gets a game of its own, and a wrong game gets its other
// alternatives. If the first few of very many are wrong alone too, the rest are believed.
void Grader::replay_wrong_rounds(RuleState& state) {
  const auto is_wrong = [&](const Trial& trial) {
    return trial.game && check_trial(trial).outcome > Outcome::right;
  };
  for (std::size_t limit = 3; limit > 0;) {
    std::vector<Trial*> wrong;
    std::vector<Script> scripts;
    for (Trial& trial : state.trials) {
      if (trial.joined_as && wrong.size() < limit && is_wrong(trial)) {
        wrong.push_back(&trial);
        scripts.push_back(trial.script);
      }
    }
    if (wrong.empty()) {
      break;
    }
    std::vector<Trial> alone = program_.play_each(scripts);
    for (std::size_t i = 0; i < wrong.size(); ++i) {
      *wrong[i] = std::move(alone[i]);
    }
    study_replies();
    const bool are_confirmed =
        std::ranges::all_of(wrong, [&](const Trial* trial) { return is_wrong(*trial); });
    limit = limit == 3 && are_confirmed && state.trials.size() > 20 ? 0 : state.trials.size();
  }
  for (Trial& trial : state.trials) {
    for (std::size_t i = 1;
         i < alternatives_in(trial.script) && !trial.joined_as && is_wrong(trial); ++i) {
      Trial other{trial.script,
                  std::make_shared<PlayedGame>(program_.play(trial.script, {.alternative = i}))};
      if (!is_wrong(other)) {
        trial = std::move(other);
        study_replies();
      }
    }
  }
}

void Grader::judge_results(RuleState& state) {
  Finding& finding = state.finding = {};
  Outcome worst = Outcome::right;
  int right = 0;
  bool has_result = false;
  std::vector<std::string> missed;
  std::map<std::string, int> alike;  // how many rounds expect each reply
  for (const Trial& trial : state.trials) {
    const std::vector<RoundRef> rounds = rounds_of(trial);
    for (std::size_t round = 0; round < std::max<std::size_t>(rounds.size(), 1); ++round) {
      std::string expected;
      for (const Exchange& exchange : trial.script) {
        expected += exchange.round == round ? results_of(exchange) : "";
      }
      ++alike[expected];
      const RoundCheck check =
          trial.game ? results_->check(rounds[round]) : RoundCheck{Outcome::wrong};
      has_result = has_result || check.has_result;
      has_right_result_ =
          has_right_result_ || (check.has_result && check.outcome <= Outcome::unsure);
      check.outcome <= Outcome::unsure ? static_cast<void>(++right) : missed.push_back(expected);
      if (check.outcome > worst && trial.game) {
        worst = check.outcome;
        finding = describe_result(*trial.game, check, outline_);
      }
    }
  }

  // Examples with no result that must be given are about the flow: that it takes the answers and,
  // where no question offers another round, that it ends.
  for (const Trial& trial : state.trials) {
    const std::optional<Fault> fault = trial.game ? trial.game->fault : std::nullopt;
    const bool is_marked =
        std::ranges::any_of(trial.script, [](const Exchange& e) { return e.reply.has_result(); });
    if (!has_result && fault && finding.keeps_points() &&
        (is_between_rounds(*trial.game, outline_) ? !outline_.has_rounds() : !is_marked)) {
      finding = describe_fault(*trial.game, outline_);
      return;
    }
  }
  if (finding.keeps_points() && !missed.empty()) {
    finding = {Verdict::fail, "hangs too often to be tried"};
  }
  if (finding.keeps_points() && !has_result && has_wrong_result_ && !has_right_result_) {
    finding = blocked("it gives a right result");
  }
  if (finding.verdict == Verdict::fail) {
    has_wrong_result_ = true;
    const std::size_t total = missed.size() + static_cast<std::size_t>(right);
    const int by_constant =
        std::ranges::max_element(alike, {}, [](const auto& entry) { return entry.second; })->second;
    finding.message += tally(right, total, std::move(missed));
    finding.rounds_earned = std::max(right - by_constant, 0);
    finding.rounds_possible = static_cast<int>(total) - by_constant;
  }
}

void Grader::add_examples(std::string_view rule, const std::vector<Example>& examples) {
  RuleState& state = state_of(rule);
  std::ranges::move(program_.play_each(scripts_for(examples, outline_)),
                    std::back_inserter(state.trials));
  study_replies();
  judge_results(state);
}

// Validation and replay are judged from the flow. A wrong result counts against them only if the
// same round is right in a plain game, or if no other rule pays for wrong results.
void Grader::judge_flow(RuleState& state) {
  std::optional<Finding> own_fault;
  std::optional<Finding> shared_fault;
  int proven = 0;
  for (const Trial& trial : state.trials) {
    FlowCheck check = trial.game ? check_flow(state, *trial.game) : FlowCheck{};
    std::vector<Tactics> others;
    for (std::size_t i = 1; i < alternatives_in(trial.script); ++i) {
      others.push_back({.alternative = i});
    }
    if (check.own_fault && has_bad_answer(trial.script) &&
        trial.game->conversation.end == Conversation::End::stopped) {
      others.push_back({.insists = true});
    }
    for (auto tactics = others.begin(); tactics != others.end() && check.own_fault; ++tactics) {
      FlowCheck other = check_flow(state, program_.play(trial.script, *tactics));
      // To insist proves something only if the result bears it out.
      if (!other.own_fault && (!tactics->insists || (other.is_proven && !other.shared_fault))) {
        check = std::move(other);
      }
    }
    proven += check.is_proven && !check.own_fault ? 1 : 0;
    own_fault = own_fault ? own_fault : check.own_fault;
    shared_fault = shared_fault ? shared_fault : check.shared_fault;
  }

  const bool has_rounds_to_prove =
      std::ranges::any_of(state.trials, [](const Trial& t) { return t.script.back().round > 0; });
  if (own_fault) {
    state.finding = *own_fault;
    if (state.subject == Subject::validation) {
      state.finding.rounds_earned = proven;
      state.finding.rounds_possible = static_cast<int>(state.trials.size());
    }
  } else if (const auto refusal = find_refusal(state)) {
    state.finding = *refusal;
  } else if (shared_fault && !has_wrong_result_) {
    state.finding = *shared_fault;
  } else if (proven == 0 &&
             (shared_fault || has_rounds_to_prove || state.subject == Subject::validation)) {
    state.finding = blocked("it gets through a plain round");
  }
}

Grader::FlowCheck Grader::check_flow(const RuleState& state, const PlayedGame& game) {
  FlowCheck check;
  const std::optional<Fault>& fault = game.fault;
  const bool is_replay = state.subject == Subject::replay;
  for (std::size_t round = 0; round <= (is_replay || replays_ ? game.script.back().round : 0);
       ++round) {
    const bool is_here = fault && game.script[fault->exchange].round == round;
    const bool is_between = is_here && is_between_rounds(game, outline_);
    const RoundCheck result =
        round == 0 || game.began(round) ? results_->check({&game, round}) : RoundCheck{};
    const bool is_wrong = result.outcome > Outcome::unsure;
    if (is_here && fault->kind == Fault::Kind::accepted) {
      return {describe_fault(game, outline_)};
    }
    if (is_wrong || (is_here && !is_between)) {
      Finding found =
          is_wrong ? describe_result(game, result, outline_) : describe_fault(game, outline_);
      if (is_right_alone(game, round)) {
        const auto bad = std::ranges::find_if(
            game.script, [&](const Exchange& e) { return e.is_bad && e.round == round; });
        if (bad != game.script.end() && result.was_reached && is_wrong &&
            !(is_here && fault->kind == Fault::Kind::refused)) {
          found.message = fmt::format("refuses {}, but then loses the next answer: it {}",
                                      printable(bad->answer.front()), found.message);
        }
        return {std::move(found)};
      }
      check.shared_fault = check.shared_fault ? check.shared_fault : found;
      if (is_here && (!is_between || game.broke_down())) {
        break;
      }
    }
    if (is_between) {
      if (owns_ending(state, game)) {
        return {describe_fault(game, outline_)};
      }
      break;
    }
  }

  // Points need evidence: prompts that show the flow, or else results that bear it out.
  bool is_shown = is_replay ? game.began(1) : has_bad_answer(game.script);
  for (std::size_t i = 0; i + 1 < game.script.size() && !is_replay; ++i) {
    is_shown = is_shown && (!game.script[i].is_bad || game.turn_of[i + 1] ||
                            (game.script[i].round > 0 && !replays_));
  }
  check.is_proven = is_shown && (program_.prompts().are_distinct() || !check.shared_fault);
  return check;
}

// A rule that validates the offer of another round pays if the offer is missing or a good answer to
// it is refused; and for the rest of what lies between rounds, unless `again` pays already.
bool Grader::owns_ending(const RuleState& state, const PlayedGame& game) const {
  const auto [kind, exchange] = game.fault.value();
  const std::size_t question = game.script[exchange].question;
  const auto validates_again = [&] {
    return std::ranges::any_of(game.script, [&](const Exchange& e) {
      return outline_.is_again(e.question) && validates(state.trials, e.question);
    });
  };
  const bool is_at_offer = outline_.is_again(question) && kind != Fault::Kind::went_on;
  return state.subject == Subject::replay || (validates_again() && (is_at_offer || replays_));
}

bool Grader::is_right_alone(const PlayedGame& game, std::size_t round) {
  const Script alone = outline_.round_alone(game.script, round);
  if (round == 0 && !has_bad_answer(game.script)) {
    return false;  // it was alone
  }
  // A program with wrong results may be right by chance.
  for (int times = has_wrong_result_ ? 6 : 1; times > 0; --times) {
    const PlayedGame plain = program_.play(alone);
    if ((plain.fault && !is_between_rounds(plain, outline_)) ||
        results_->check({&plain, 0}).outcome > Outcome::unsure) {
      return false;
    }
  }
  return true;
}

// To refuse a valid answer, in any game, fails the rule that validates that question.
std::optional<Finding> Grader::find_refusal(const RuleState& state) const {
  for (const RuleState& other : states_) {
    for (const Trial& trial : other.trials) {
      if (const auto fault = trial.game ? trial.game->fault : std::nullopt;
          state.subject == Subject::validation && fault && fault->kind == Fault::Kind::refused) {
        const Exchange& exchange = trial.game->script[fault->exchange];
        if (validates(state.trials, exchange.question) && (exchange.round == 0 || replays_)) {
          return describe_fault(*trial.game, outline_);
        }
      }
    }
  }
  return std::nullopt;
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
          state.rule->examples.empty() && !is_lost(other) &&
          std::ranges::none_of(example, &Step::is_optional) &&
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
    const std::string output = game.conversation.output();
    const std::optional<Difference> difference = compare(example, variants_in(example), output);
    // After a fault of logic it prints other lines, and may end in words that no example gives.
    const std::string_view but_ending = std::string_view(output).substr(
        0, output.size() - game.conversation.turns.back().printed.size());
    if (difference && !(std::ranges::any_of(states_, is_lost) && vocabulary.covers(but_ending))) {
      state.finding = finding_at(Verdict::fail, difference->summary(), game,
                                 game.conversation.turns.size(), difference->expected);
      state.finding.evidence.screen = difference->actual;
      return;
    }
  }
}

void Grader::note_first_game(Assessment& assessment) {
  const PlayedGame& game = first_game();
  if (!took_all_answers(game, outline_)) {
    assessment.doubt =
        "proctor could not follow its first game: it " + describe_fault(game, outline_).message;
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
