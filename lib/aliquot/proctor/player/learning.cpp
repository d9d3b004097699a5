#include "aliquot/proctor/player/learning.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

namespace aliquot::proctor {
namespace {

constexpr int most_extra_questions = 3;
constexpr std::string_view decoy = "1";

/// 1 if a turn's prompt points to the question that it was taken for, -1 if to another, or else 0.
int support_for(const PlayedGame& game, std::size_t turn, const Outline& outline) {
  const Role& role = game.roles[turn];
  if (role.kind != Role::Kind::question) {
    return 0;
  }
  const Line prompt = prompt_line(tokenise(game.conversation.turns[turn].printed));
  const Question& taken = outline.questions()[role.question];
  bool beats_all = true;
  for (const Question& rival : outline.questions()) {
    if (&rival != &taken && !points_to(prompt, taken, rival)) {
      if (points_to(prompt, rival, taken)) {
        return -1;
      }
      beats_all = beats_all && !points_to(taken.prompt, taken, rival);
    }
  }
  return beats_all && points_to(prompt, taken, {}) ? 1 : 0;
}

/// Whether no other reading could do better: all was answered and nothing unexplained was asked.
bool is_plain(const PlayedGame& game, const Outline& outline) {
  if (game.fault || game.broke_down()) {
    return !game.broke_down() && game.fault->kind == Fault::Kind::ended &&
           took_all_answers(game, outline);
  }
  const std::size_t last = game.roles.size() - 1;
  const Line prompt = prompt_line(tokenise(game.conversation.turns[last].printed));
  return game.roles[last].kind != Role::Kind::extra || game.reads_ahead() ||
         harmless_answer(prompt, nullptr, outline).has_value();
}

/// The best game so far, and the tactics that gave it.
class Search {
 public:
  Search(const Outline& outline, const Script& script, const Play& play)
      : outline_(outline), script_(script), play_(play), best_(play(script, {})) {}

  PlayedGame run() && {
    bool is_doubtful = false;
    for (std::size_t turn = 0; turn < best_.roles.size(); ++turn) {
      is_doubtful = is_doubtful || support_for(best_, turn, outline_) < 0;
    }
    // Another order moves two prompts at least, so it must gain on both.
    if (is_doubtful) {
      attempt({.by_words = true}, 3);
    }
    for (int extras = 0;
         extras < most_extra_questions && !is_plain(best_, outline_) && settle_a_turn();) {
      ++extras;
    }
    return std::move(best_);
  }

 private:
  /// Tries other roles for each turn whose words do not vouch for it. Says whether one did better.
  bool settle_a_turn() {
    const PlayedGame start = best_;
    const Tactics before = tactics_;
    bool improved = false;
    for (std::size_t turn = 0; turn < std::min(start.roles.size(), script_.size() + 2); ++turn) {
      if (before.settled.contains(turn) || support_for(start, turn, outline_) > 0) {
        continue;
      }
      const bool was_extra = start.roles[turn].kind == Role::Kind::extra;
      const std::array<std::optional<std::string>, 7> answers{
          std::nullopt, "", "Student", "y", "Y", "yes", std::string(decoy)};
      for (const auto& answer : std::span(answers).subspan(was_extra ? 0 : 1)) {
        Tactics tactics = before;
        tactics.settled[turn] = answer;
        improved = attempt(tactics, 1) || improved;
        if (improved && !best_.fault && is_plain(best_, outline_) &&
            tactics_.settled.contains(turn)) {
          break;
        }
      }
    }
    return improved;
  }

  bool attempt(const Tactics& tactics, int margin) {
    PlayedGame game = play_(script_, tactics);
    if (fit_of(game, outline_) < fit_of(best_, outline_) + margin) {
      return false;
    }
    best_ = std::move(game);
    tactics_ = tactics;
    return true;
  }

  const Outline& outline_;
  const Script& script_;
  const Play& play_;
  PlayedGame best_;
  Tactics tactics_;
};

}  // namespace

std::vector<Script> plain_scripts(const std::vector<Rule>& rules, const Outline& outline) {
  std::vector<Script> scripts;
  for (const Rule& rule : rules) {
    for (const Script& script : outline.scripts_for(rule.examples)) {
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

PlayedGame find_first_game(const Outline& outline, std::span<const Script> scripts,
                           const Play& play) {
  std::optional<PlayedGame> best;
  for (const Script& script : scripts) {
    PlayedGame game = Search(outline, script, play).run();
    if (!best || fit_of(game, outline) > fit_of(*best, outline)) {
      best = std::move(game);
    }
    // A made-up number may only have steered round a crash, which another script would not meet.
    const bool got_through = took_all_answers(*best, outline) &&
                             !(best->fault && best->broke_down()) && !decoy_turn(*best, {});
    if (got_through || best->asked_nothing()) {
      break;
    }
  }
  return std::move(best).value();
}

Prompts prompts_in(const PlayedGame& game) {
  Prompts prompts;
  Words typed;
  const std::optional<std::size_t> last = std::ranges::max(game.turn_of);
  for (std::size_t turn = 0; last && turn <= *last; ++turn) {
    prompts.add(tokenise(game.conversation.turns[turn].printed), game.roles[turn], typed);
    typed.push_back(game.conversation.turns[turn].typed.value_or(""));
  }
  return prompts;
}

int fit_of(const PlayedGame& game, const Outline& outline) {
  const std::vector<Turn>& turns = game.conversation.turns;
  std::set<std::size_t> asked;
  int fit = (game.fault ? 0 : 6) - (game.broke_down() ? 2 : 0);
  for (std::size_t turn = 0; turn < game.roles.size(); ++turn) {
    const bool was_taken =
        turns[turn].typed && !(game.broke_down() && turn + 1 == game.roles.size());
    if (game.roles[turn].kind == Role::Kind::extra) {
      // One that is asked over and over counts once.
      const bool is_repeat = turn > 0 && !turns[turn].printed.empty() &&
                             turns[turn].printed == turns[turn - 1].printed;
      const int cost = game.roles[turn].question == outline.questions().size() ? 2 : 1;
      fit -= is_repeat ? 0 : cost;
    } else if (was_taken) {
      fit += 4 + (asked.insert(game.roles[turn].question).second ? support_for(game, turn, outline)
                                                                 : 0);
    }
  }
  return fit - (game.fault && game.fault->kind == Fault::Kind::refused ? 4 : 0);
}

std::optional<std::size_t> decoy_turn(const PlayedGame& game, std::span<const Reply> replies) {
  const auto role = std::ranges::find(game.roles, decoy, &Role::answer);
  if (role == game.roles.end() || std::ranges::count(replies, decoy, &Reply::answer) > 0) {
    return std::nullopt;
  }
  return role - game.roles.begin();
}

bool took_all_answers(const PlayedGame& game, const Outline& outline) {
  for (std::size_t i = 0; i < game.script.size(); ++i) {
    const bool was_refused =
        game.fault && game.fault->kind == Fault::Kind::refused && game.fault->exchange == i;
    if ((!game.turn_of[i] || was_refused) && !outline.is_again(game.script[i].question)) {
      return false;
    }
  }
  return true;
}

}  // namespace aliquot::proctor
