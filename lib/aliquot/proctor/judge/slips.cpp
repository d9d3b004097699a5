#include "aliquot/proctor/judge/slips.hpp"

#include <algorithm>

namespace aliquot::proctor {
namespace {

/// A retry or an extra question is the same one wherever it comes.
std::pair<Words, std::size_t> prompt_at(const PlayedGame& game, std::size_t turn) {
  const Role& role = game.roles[turn];
  const Tokens printed = tokenise(game.conversation.turns[turn].printed);
  return {words_of(last_clause(prompt_line(printed))),
          role.kind == Role::Kind::question ? role.question : no_question};
}

/// Whether each question is first asked in the model's words. For a filter, that is in none.
bool asks_as_model(const PlayedGame& game, const Outline& outline) {
  std::set<std::size_t> asked;
  for (std::size_t turn = 0;
       turn <
       (outline.has_prompts() ? game.roles.size() : std::min<std::size_t>(game.roles.size(), 1));
       ++turn) {
    const Role& role = game.roles[turn];
    const Tokens printed = tokenise(game.conversation.turns[turn].printed);
    const Tokens model = tokenise(outline.questions()[role.question]);
    const Line prompt = last_clause(prompt_line(printed));
    if (role.kind == Role::Kind::question && asked.insert(role.question).second &&
        (words_of(prompt) != words_of(model) || numbers_of(prompt) != numbers_of(model))) {
      return false;
    }
  }
  return true;
}

/// Whether the questions since the last result all got different answers.
bool has_distinct_answers(const Script& script, std::size_t exchange) {
  std::map<std::string, std::size_t> questions;
  for (std::size_t i = exchange; i > 0 && (i == exchange || !script[i].reply.has_result()); --i) {
    if (questions.emplace(script[i].answer.front(), script[i].question).first->second !=
        script[i].question) {
      return false;
    }
  }
  return true;
}

}  // namespace

Slips::Slips(const Outline& outline, const PlayedGame& first_game, const Games& games)
    : outline_(outline),
      asks_after_offer_(outline.has_rounds() && !first_game.roles.empty() &&
                        first_game.roles.back().kind == Role::Kind::extra) {
  const bool has_models_prompts = asks_as_model(first_game, outline);
  readings_ = read_replies(games, has_models_prompts);
  for (std::size_t question = 1; question < outline.questions().size(); ++question) {
    confirmed_.emplace(words_of(tokenise(outline.questions()[question])), question);
  }
  std::set<std::string> right_results;  // that no other order of the answers would give
  bool has_models_form = false;
  for (const auto& [game, is_exact] : games) {
    confirm(*game);
    always_crashes_ = always_crashes_ && (game->crash || game->fault);
    for (std::size_t i = 0; i < game->script.size(); ++i) {
      if (const Reading& read = reading(*game, i); read.results > 0) {
        has_models_form = has_models_form || read.is_models_form;
        if (read.outcome() == Outcome::right && has_distinct_answers(game->script, i)) {
          right_results.insert(expected_reply(*game, i).text());
        }
      }
    }
  }
  are_prompts_known_ = right_results.size() > 1 ||
                       (has_models_prompts && (outline.has_prompts() || has_models_form));
  for (const auto& [game, is_exact] : games) {
    for (Slip& slip : slips_[game] = find_slips(*game)) {
      slip.outcome =
          are_prompts_known_ ? slip.outcome : std::min(slip.outcome, Outcome::likely_wrong);
    }
  }
}

// A turn is confirmed if the next result is right, or if none follows and the game ends in order. A
// retry needs only a game that ends in order.
void Slips::confirm(const PlayedGame& game) {
  std::map<std::size_t, bool> is_right_at;
  for (std::size_t i = 0; i < game.script.size() && game.reply_turn[i]; ++i) {
    if (reading(game, i).results > 0) {
      is_right_at[*game.reply_turn[i]] = reading(game, i).outcome() == Outcome::right;
    }
  }
  const auto is_confirmed = [&](std::size_t turn) {
    const auto next = is_right_at.lower_bound(turn);
    return next == is_right_at.end() ? !game.fault : next->second;
  };
  for (std::size_t turn = 0; turn < game.conversation.turns.size(); ++turn) {
    if (turn < game.roles.size() &&
        (is_confirmed(turn + 1) || (game.roles[turn].kind == Role::Kind::retry && !game.fault))) {
      confirmed_.insert(prompt_at(game, turn));
    }
    const Tokens printed =
        is_confirmed(turn) ? tokenise(game.conversation.turns[turn].printed) : Tokens();
    std::ranges::transform(lines_of(printed),
                           std::inserter(confirmed_lines_, confirmed_lines_.end()), words_of);
  }
}

/// How many different prompts of a game are not confirmed. To take a bad answer is wrong whatever
/// the prompt for a retry was.
std::size_t Slips::guesses_in(const PlayedGame& game) const {
  std::set<Prompt> guesses;
  for (std::size_t turn = 0; turn < game.roles.size() && outline_.has_prompts(); ++turn) {
    if (const Prompt prompt = prompt_at(game, turn);
        !confirmed_.contains(prompt) &&
        !(game.roles[turn].kind == Role::Kind::retry && game.has_fault(Fault::Kind::accepted))) {
      guesses.insert(prompt);
    }
  }
  return guesses.size();
}

// A program that leaves the script with words of its own may have a reason, as when it refuses an
// operator before it asks for the numbers.
Outcome Slips::outcome_of(const Fault& fault, const PlayedGame& game) const {
  // Where the model only has a message for a case, to ask again may be as good.
  const auto round = exchanges_in(game.script, game.script[fault.exchange].round);
  const auto next =
      std::find_if(round.begin() + (&game.script[fault.exchange] - round.data()), round.end(),
                   [](const Exchange& e) { return e.reply.has_result(); });
  if (fault.kind == Fault::Kind::refused && next != round.end() && next->reply.is_optional() &&
      !outline_.is_again(next->question)) {
    return std::ranges::any_of(next->reply.printed, [](const Piece& p) { return p.allows(""); })
               ? Outcome::right
               : Outcome::likely_right;
  }
  const Tokens last = tokenise(game.conversation.turns.back().printed);
  const bool has_own_words = !std::ranges::all_of(readings_.at(&game), &Reading::is_models_form) &&
                             std::ranges::any_of(lines_of(last), [&](Line line) {
                               return !confirmed_lines_.contains(words_of(line));
                             });
  const bool may_have_reason = has_own_words && !game.broke_down() &&
                               fault.kind != Fault::Kind::accepted &&
                               fault.kind != Fault::Kind::refused &&
                               !outline_.is_again(game.script[fault.exchange].question);
  const bool may_be_other_offer =
      asks_after_offer_ && (outline_.is_again(game.script[fault.exchange].question) ||
                            !game.began(game.script[fault.exchange].round));
  if (!may_have_reason && !may_be_other_offer && guesses_in(game) == 0) {
    return Outcome::wrong;
  }
  return fault.kind == Fault::Kind::went_on && !game.broke_down() ? Outcome::likely_right
                                                                  : Outcome::likely_wrong;
}

std::vector<Slip> Slips::find_slips(const PlayedGame& game) const {
  std::vector<Slip> slips;
  for (std::size_t i = 0; i < game.script.size(); ++i) {
    const Reading& read = reading(game, i);
    const bool died_here =
        game.broke_down() && game.reply_turn[i] == game.conversation.turns.size() - 1;
    if (died_here &&
        (read.outcome() != Outcome::right || (game.crash && game.script[i].reply.is_optional()))) {
      slips.push_back({Slip::Kind::values, Outcome::wrong, &game, i});
    } else {
      slips.push_back({Slip::Kind::values, read.values, &game, i});
      slips.push_back({Slip::Kind::words, read.words, &game, i});
    }
  }
  std::erase_if(slips, [](const Slip& slip) { return slip.outcome == Outcome::right; });
  // Two unconfirmed prompts may have got each other's answers, so a wrong result proves nothing.
  if (!slips.empty() && guesses_in(game) > 1) {
    for (Slip& slip : slips) {
      slip.outcome = std::min(slip.outcome, Outcome::likely_wrong);
    }
  }
  if (game.fault) {
    const Outcome outcome = outcome_of(*game.fault, game);
    if (outcome != Outcome::right) {
      slips.push_back({Slip::Kind::flow, outcome, &game, game.fault->exchange});
    }
  } else if (game.crash && !always_crashes_ && slips.empty()) {
    slips.push_back({Slip::Kind::crash, Outcome::likely_right, &game, game.script.size() - 1});
  }
  return slips;
}

std::vector<Slip> Slips::in(const Trial& trial) const {
  std::vector<Slip> slips;
  if (const auto all = slips_.find(trial.game.get()); all != slips_.end()) {
    std::ranges::copy_if(all->second, std::back_inserter(slips), [&](const Slip& slip) {
      return slip.round() == trial.joined_as.value_or(slip.round());
    });
  }
  return slips;
}

}  // namespace aliquot::proctor
