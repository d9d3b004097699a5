#include "aliquot/proctor/player/learning.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

namespace aliquot::proctor {
namespace {

constexpr int most_extra_questions = 3;
constexpr std::string_view decoy = "1";

/// What an extra question may want: a keypress, a name, a yes, or a number.
constexpr std::array<std::string_view, 6> extra_answers{"", "Student", "y", "Y", "yes", decoy};

/// 1 if a turn's prompt points to the question that it was taken for, -1 if to another, or else 0.
int support_for(const PlayedGame& game, std::size_t turn, const Outline& outline) {
  const Role& role = game.roles[turn];
  if (role.kind != Role::Kind::question) {
    return 0;
  }
  const Tokens printed = tokenise(game.conversation.turns[turn].printed);
  const std::string& taken = outline.questions()[role.question];
  bool beats_all = true;
  for (const std::string& rival : outline.questions()) {
    if (&rival != &taken && !points_to(printed, taken, rival)) {
      if (points_to(printed, rival, taken)) {
        return -1;
      }
      beats_all = beats_all && !points_to(tokenise(taken), taken, rival);
    }
  }
  return beats_all && points_to(printed, taken, "") ? 1 : 0;
}

/// Whether the first result of a game stands in its reply. That only steers the search.
bool shows_result(const PlayedGame& game) {
  for (std::size_t i = 0; i < game.script.size(); ++i) {
    for (const Piece& piece : game.script[i].reply.printed) {
      if (const Tokens result = tokenise(piece.texts.front()); piece.is_result && !result.empty()) {
        return std::ranges::any_of(tokenise(game.reply(i)), [&](const Token& token) {
          return token.text == result.back().text || is_same_value(token, result.back());
        });
      }
    }
  }
  return false;
}

/// Whether no other reading could do better.
bool fits_script(const PlayedGame& game, const Outline& outline) {
  if (game.is_one_reply || game.asked_nothing()) {
    return !game.crash || game.asked_nothing();
  }
  const bool ends_with_extra = !game.roles.empty() && game.roles.back().kind == Role::Kind::extra;
  const bool ends_in_order =
      !game.broke_down() && !ends_with_extra && (!game.fault || game.has_fault(Fault::Kind::ended));
  return took_all_answers(game, outline) && (ends_in_order || shows_result(game));
}

/// The best game so far, and the tactics that gave it.
class Search {
 public:
  Search(const Outline& outline, const Script& script, const Play& play)
      : outline_(outline), script_(script), play_(play), best_(play(script, {})) {
    bool is_doubtful = false;
    for (std::size_t turn = 0; turn < std::min(best_.roles.size(), most_turns); ++turn) {
      is_doubtful = is_doubtful || support_for(best_, turn, outline_) < 0;
    }
    // One stray word must not reorder the questions, so the new order has to be clearly better.
    if (is_doubtful && !(fits_script(best_, outline_) && shows_result(best_))) {
      attempt({.by_words = true}, 3);
    }
  }

  [[nodiscard]] const PlayedGame& best() const { return best_; }

  void find_extra_questions() {
    // "Was I right?" may have been taken for the offer of another round, which follows it.
    if (const auto after = best_.turn_after.back();
        after && outline_.is_again(script_.back().question) && *after < best_.roles.size() &&
        best_.roles[*after].kind == Role::Kind::extra) {
      Tactics tactics = tactics_;
      tactics.extras[*after - 1] = "Y";
      if (const PlayedGame game = play_(script_, tactics); !game.fault) {
        keep_if_better(game, tactics, 1);
      }
    }
    // A game that seems to fit, but shows no result, may have opened with a question of its own.
    if (fits_script(best_, outline_) && !shows_result(best_) && !best_.is_one_reply &&
        !best_.roles.empty() && support_for(best_, 0, outline_) <= 0) {
      try_as_extra(0, {});
    }
    for (int found = 0;
         found < most_extra_questions && !best_.is_one_reply && !fits_script(best_, outline_);
         ++found) {
      const int before = fit_of(best_, outline_);
      const PlayedGame start = best_;
      const Tactics tactics = tactics_;
      for (std::size_t turn = 0; turn < std::min(start.roles.size(), most_turns); ++turn) {
        if (!tactics.extras.contains(turn) && support_for(start, turn, outline_) <= 0 &&
            try_as_extra(turn, tactics)) {
          return;
        }
      }
      if (fit_of(best_, outline_) == before) {
        return;
      }
    }
  }

 private:
  static constexpr std::size_t most_turns = 12;

  /// Says whether the search is over.
  bool try_as_extra(std::size_t turn, Tactics tactics) {
    bool wants_number = false;
    for (const std::string_view answer : extra_answers) {
      if (wants_number && answer != decoy) {
        continue;
      }
      tactics.extras[turn] = answer;
      const PlayedGame game = attempt(tactics, 1);
      if (!best_.fault && fits_script(best_, outline_) && tactics_.extras.contains(turn)) {
        return true;
      }
      wants_number = !answer.empty() && game.broke_down() && game.roles.size() == turn + 1;
    }
    return false;
  }

  PlayedGame attempt(const Tactics& tactics, int margin) {
    PlayedGame game = play_(script_, tactics);
    keep_if_better(game, tactics, margin);
    return game;
  }

  void keep_if_better(const PlayedGame& game, const Tactics& tactics, int margin) {
    if (fit_of(game, outline_) >= fit_of(best_, outline_) + margin) {
      best_ = game;
      tactics_ = tactics;
    }
  }

  const Outline& outline_;
  const Script& script_;
  const Play& play_;
  PlayedGame best_;
  Tactics tactics_;
};

}  // namespace

bool are_all_hidden(const std::vector<Rule>& rules) {
  return std::ranges::all_of(
      rules, [](const Rule& rule) { return rule.is_hidden || rule.examples.empty(); });
}

std::vector<Script> plain_scripts(const std::vector<Rule>& rules, const Outline& outline) {
  // A report may quote the first game, so it is a hidden rule's only if all are hidden.
  const bool all_hidden = are_all_hidden(rules);
  std::vector<Script> scripts;
  for (const Rule& rule : rules) {
    for (std::size_t i = 0; i < rule.examples.size() && (all_hidden || !rule.is_hidden); ++i) {
      scripts.push_back(outline.round_alone(outline.script_for(rule.examples[i]), 0));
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
  Search first(outline, scripts.front(), play);
  // A fault in one game may be that game's alone.
  for (std::size_t i = 1; i < scripts.size() && !fits_script(first.best(), outline); ++i) {
    if (const Search other(outline, scripts[i], play);
        !other.best().asked_nothing() && fits_script(other.best(), outline)) {
      return other.best();
    }
  }
  first.find_extra_questions();
  return first.best();
}

Prompts prompts_in(const PlayedGame& game) {
  Prompts prompts;
  Words typed;
  // What follows the last answer is known only if it led to a proper end.
  const std::size_t end =
      game.fault ? std::ranges::max(game.turn_after).value_or(0) : game.roles.size();
  for (std::size_t turn = 0; turn < end; ++turn) {
    const Tokens printed = tokenise(game.conversation.turns[turn].printed);
    if (game.roles[turn].kind == Role::Kind::extra || !prompts.knows(game.roles[turn].question) ||
        (prompts.match(printed).empty() && turn < 50)) {
      prompts.add(printed, game.roles[turn], typed);
    }
    typed.push_back(game.conversation.turns[turn].typed.value_or(""));
  }
  return prompts;
}

int fit_of(const PlayedGame& game, const Outline& outline) {
  const std::vector<Turn>& turns = game.conversation.turns;
  std::set<std::size_t> asked;
  int fit = (game.fault ? 0 : 6) + (shows_result(game) ? 3 : 0) - (game.broke_down() ? 2 : 0) -
            (game.has_fault(Fault::Kind::refused) ? 4 : 0);
  for (std::size_t turn = 0; turn < game.roles.size(); ++turn) {
    const Role& role = game.roles[turn];
    if (role.kind == Role::Kind::extra) {
      // One that is asked over and over counts once.
      const bool is_repeat = turn > 0 && !turns[turn].printed.empty() &&
                             turns[turn].printed == turns[turn - 1].printed;
      fit -= is_repeat ? 0 : 1;
    } else if (turns[turn].typed && !(game.broke_down() && turn + 1 == game.roles.size())) {
      fit += 4 + (asked.insert(role.question).second ? support_for(game, turn, outline) : 0);
    }
  }
  return fit;
}

bool took_all_answers(const PlayedGame& game, const Outline& outline) {
  for (std::size_t i = 0; i < game.script.size() && game.fault; ++i) {
    const bool was_refused = game.has_fault(Fault::Kind::refused) && game.fault->exchange == i;
    if ((!game.turn_after[i] || was_refused) && !outline.is_again(game.script[i].question)) {
      return false;
    }
  }
  return true;
}

std::optional<std::size_t> decoy_turn(const PlayedGame& game,
                                      std::span<const GivenAnswer> replies) {
  const auto role = std::ranges::find(game.roles, decoy, &Role::answer);
  if (role == game.roles.end() || std::ranges::count(replies, decoy, &GivenAnswer::answer) > 0) {
    return std::nullopt;
  }
  return role - game.roles.begin();
}

}  // namespace aliquot::proctor
