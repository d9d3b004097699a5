#include "aliquot/proctor/judge/slips.hpp"

#include <algorithm>

namespace aliquot::proctor {
namespace {

Words prompt_words(const std::string& printed) {
  const Tokens tokens = tokenise(printed);
  return words_of(last_clause(prompt_line(tokens)));
}

/// A retry or an extra question is the same one wherever it comes.
std::pair<Words, std::size_t> prompt_at(const PlayedGame& game, std::size_t turn) {
  const Role& role = game.roles[turn];
  return {prompt_words(game.conversation.turns[turn].printed),
          role.kind == Role::Kind::question ? role.question : no_question};
}

bool is_models_prompt(const PlayedGame& game, std::size_t turn, const Outline& outline) {
  const Role& role = game.roles[turn];
  const Tokens printed = tokenise(game.conversation.turns[turn].printed);
  const Tokens model = tokenise(outline.questions()[role.question]);
  const Line prompt = last_clause(prompt_line(printed));
  return role.kind == Role::Kind::question && words_of(prompt) == words_of(model) &&
         (game.turn_after.size() <= turn + 1 || numbers_of(prompt) == numbers_of(model) ||
          std::ranges::count(outline.questions(), words_of(model), [](const std::string& other) {
            return words_of(tokenise(other));
          }) == 1);
}

bool asks_as_model(const PlayedGame& game, const Outline& outline) {
  if (!outline.has_prompts()) {
    return game.roles.empty() || game.conversation.turns.front().printed.empty();
  }
  for (std::size_t turn = 0; turn < game.roles.size(); ++turn) {
    if (!is_models_prompt(game, turn, outline)) {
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

Slips::Slips(const Outline& outline, const PlayedGame& first_game,
             const std::map<const PlayedGame*, bool>& games)
    : outline_(outline),
      has_models_prompts_(asks_as_model(first_game, outline)),
      readings_(read_replies(games, has_models_prompts_)) {
  for (const auto& [game, is_exact] : games) {
    confirm(*game);
    always_crashes_ = always_crashes_ && (game->crash || game->fault);
  }
}

// A round confirms its prompts up to its last right result, or all of them if it has no slip.
void Slips::confirm(const PlayedGame& game) {
  const std::vector<Turn>& turns = game.conversation.turns;
  std::size_t done = 0;
  bool is_right = true;
  for (std::size_t i = 0; i < game.script.size() && game.reply_turn[i]; ++i) {
    const Reading& read = reading(game, i);
    const bool is_last = i + 1 == game.script.size();
    const bool ends_round = is_last || game.script[i + 1].round != game.script[i].round;
    const bool has_fault =
        game.fault && (game.fault->exchange == i || (!is_last && !game.turn_after[i + 1]));
    is_right = is_right && read.outcome() == Outcome::right;
    has_models_form_ = has_models_form_ || (read.results > 0 && read.is_models_form);
    if (read.results > 0 && read.outcome() == Outcome::right &&
        has_distinct_answers(game.script, i)) {
      right_results_.insert(expected_reply(game, i).text());
    }
    const std::size_t end = is_last && !game.fault ? turns.size() - 1 : *game.reply_turn[i];
    for (; is_right && (read.results > 0 || (ends_round && !has_fault)) && done <= end; ++done) {
      if (done < end) {
        confirmed_.insert(prompt_at(game, done));
      }
      const Tokens printed = tokenise(turns[done].printed);
      std::ranges::transform(lines_of(printed),
                             std::inserter(confirmed_lines_, confirmed_lines_.end()), words_of);
    }
    done = ends_round || done > end ? end : done;
    is_right = is_right || ends_round;
  }
  for (std::size_t turn = 0; turn < game.roles.size() && !game.fault; ++turn) {
    if (game.roles[turn].kind == Role::Kind::retry) {
      confirmed_.insert(prompt_at(game, turn));
    }
  }
}

/// How many different prompts among the first turns are not confirmed.
std::size_t Slips::guesses_in(const PlayedGame& game, std::size_t turns) const {
  std::set<Prompt> guesses;
  for (std::size_t turn = 0; turn < std::min(turns, game.roles.size()) && outline_.has_prompts();
       ++turn) {
    if (const Prompt prompt = prompt_at(game, turn);
        !confirmed_.contains(prompt) && !is_models_prompt(game, turn, outline_) &&
        !(game.roles[turn].kind == Role::Kind::retry && game.has_fault(Fault::Kind::accepted))) {
      guesses.insert(prompt);
    }
  }
  return guesses.size();
}

// A program that leaves the script with words of its own may have a reason, as when it refuses an
// operator before it asks for the numbers.
Outcome Slips::proof_of_fault(const PlayedGame& game) const {
  const Tokens last = tokenise(game.conversation.turns.back().printed);
  const bool is_explained =
      game.broke_down() || game.has_fault(Fault::Kind::accepted) ||
      outline_.is_again(game.script[game.fault->exchange].question) ||
      game.has_fault(Fault::Kind::refused) ||
      std::ranges::all_of(lines_of(last),
                          [&](Line line) {
                            return confirmed_lines_.contains(words_of(line)) ||
                                   words_of(line).empty();
                          }) ||
      std::ranges::all_of(readings_.at(&game), &Reading::is_models_form);
  if (is_explained && guesses_in(game, game.roles.size()) == 0) {
    return Outcome::wrong;
  }
  return game.has_fault(Fault::Kind::went_on) && !game.broke_down() ? Outcome::likely_right
                                                                    : Outcome::likely_wrong;
}

std::vector<Slip> Slips::in(const Trial& trial) const {
  if (!trial.game) {
    return {};
  }
  const PlayedGame& game = *trial.game;
  const auto exchanges =
      trial.joined_as ? exchanges_in(game.script, *trial.joined_as) : std::span(game.script);
  const auto first = static_cast<std::size_t>(exchanges.data() - game.script.data());
  const std::size_t end = first + exchanges.size();
  std::vector<Slip> slips;
  std::optional<bool> has_guesses;
  for (std::size_t i = first; i < end; ++i) {
    const Reading& read = reading(game, i);
    const bool died_here =
        game.broke_down() && game.reply_turn[i] == game.conversation.turns.size() - 1;
    const bool is_message = game.script[i].reply.is_optional();
    if (died_here && (read.outcome() != Outcome::right || (is_message && game.crash))) {
      slips.push_back(
          {Slip::Kind::values,
           guesses_in(game, game.roles.size()) > 1 ? Outcome::likely_wrong : Outcome::wrong, &game,
           i});
      continue;
    }
    for (const auto& [kind, outcome] :
         {std::pair{Slip::Kind::values, read.values}, {Slip::Kind::words, read.words}}) {
      if (outcome != Outcome::right) {
        // One new prompt cannot have been taken for another.
        has_guesses = has_guesses.value_or(false) ||
                      (!has_guesses && guesses_in(game, game.roles.size()) > 1);
        slips.push_back(
            {kind, *has_guesses ? std::min(outcome, Outcome::likely_wrong) : outcome, &game, i});
      }
    }
  }
  if (game.fault && game.fault->exchange >= first && game.fault->exchange < end) {
    slips.push_back({Slip::Kind::flow, proof_of_fault(game), &game, game.fault->exchange});
  } else if (game.crash && !game.fault && !always_crashes_ && slips.empty() &&
             end == game.script.size()) {
    slips.push_back({Slip::Kind::crash, Outcome::likely_right, &game, end - 1});
  }
  const bool is_followed = right_results_.size() > 1 ||
                           (has_models_prompts_ && (outline_.has_prompts() || has_models_form_));
  for (Slip& slip : slips) {
    slip.outcome = is_followed ? slip.outcome : std::min(slip.outcome, Outcome::likely_wrong);
  }
  return slips;
}

}  // namespace aliquot::proctor
