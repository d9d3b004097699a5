#include "aliquot/proctor/player/player.hpp"

#include <algorithm>
#include <utility>

namespace aliquot::proctor {
namespace {

constexpr std::size_t most_extras_in_a_row = 8;

/// Whether the model itself complains here, and goes on without asking again.
bool is_refusal(const Step& reply) {
  return std::ranges::any_of(reply.printed, [](const Piece& piece) {
    return piece.is_result && complains(words_of(tokenise(piece.texts.front())), {});
  });
}

}  // namespace

Player::Player(const Outline& outline, Prompts prompts, std::span<const Reply> replies,
               Script script, Tactics tactics)
    : outline_(outline),
      prompts_(std::move(prompts)),
      replies_(replies),
      tactics_(std::move(tactics)),
      game_{std::move(script)} {
  game_.turn_of.resize(script_.size());
}

Move Player::move(const std::string& printed) {
  const Lines lines = tokenise(printed);
  has_replied_ = has_replied_ || (!game_.roles.empty() && !lines.empty());
  has_complained_ = has_complained_ || prompts_.is_new(lines);
  Role role = identify(printed, lines);
  game_.roles.push_back(role);
  if (role.kind == Role::Kind::extra) {
    return answer_extra(lines, role);
  }
  if (role.kind == Role::Kind::question && !prompts_.knows(role.question)) {
    prompts_.add(lines, role);
  }
  extras_in_a_row_ = 0;
  return answer_question(role.question);
}

Role Player::identify(const std::string& text, const Lines& printed) const {
  for (const Reply& reply : replies_) {
    // A menu may be shown again with every question, so only the prompt counts after a first use.
    const Line prompt = prompt_line(printed);
    const std::size_t from = game_.roles.empty() || prompt.empty() ? 0 : prompt.front().begin;
    if (text.find(reply.text, from) != std::string::npos) {
      return extra(reply.answer);
    }
  }
  if (const auto settled = tactics_.settled.find(game_.roles.size());
      settled != tactics_.settled.end() && due() < script_.size()) {
    return settled->second ? extra(*settled->second)
                           : Role{Role::Kind::question, script_[due()].question};
  }
  const std::optional<Role> known = identify_known(printed);
  return known ? *known : identify_new(printed);
}

std::optional<Role> Player::identify_known(const Lines& printed) const {
  const std::vector<Role> roles = prompts_.match(printed);
  if (roles.empty() || (due() == script_.size() && prompt_line(printed).empty())) {
    return std::nullopt;
  }
  if (due() == script_.size()) {
    return roles.front().kind == Role::Kind::retry
               ? Role{Role::Kind::retry, script_.back().question}
               : roles.front();
  }
  // Among prompts that look alike, position decides.
  const std::size_t question = script_[due()].question;
  const auto is_due = [&](Role::Kind kind) {
    return std::ranges::find_if(
        roles, [&](const Role& role) { return role.kind == kind && role.question == question; });
  };
  if (const auto role = is_due(Role::Kind::extra); role != roles.end() && extras_in_a_row_ == 0) {
    return *role;
  }
  // The offer of another round is no slip, nor is a later question's prompt with no complaint: the
  // program took the bad answer.
  const bool is_slip = tactics_.ignores_retry_prompt && last_ && script_[*last_].is_bad &&
                       !outline_.is_again(question) && !outline_.is_again(roles.front().question) &&
                       (has_complained_ || roles.front().question < question);
  const bool is_bare = prompt_line(printed).empty() && roles.front().kind == Role::Kind::question;
  if (is_due(Role::Kind::question) != roles.end() || is_slip || is_bare) {
    return Role{Role::Kind::question, question};
  }
  // A question that it has never asked may look like another, but an offer of another round does
  // not look like the start of one.
  const Role& first = roles.front();
  const bool is_as_last =
      last_ && std::ranges::count(roles, script_[*last_].question, &Role::question) > 0;
  if (!prompts_.knows(question) && first.kind == Role::Kind::question &&
      (is_as_last || !(outline_.is_again(question) || outline_.is_again(first.question)))) {
    return std::nullopt;
  }
  if (first.kind == Role::Kind::retry) {
    return last_ ? std::optional(Role{Role::Kind::retry, script_[*last_].question}) : std::nullopt;
  }
  const auto waiting = std::ranges::find_if(roles, [&](const Role& role) {
    return role.kind == Role::Kind::question && waiting_answer(role.question);
  });
  return waiting != roles.end() ? *waiting : first;
}

Role Player::identify_new(const Lines& printed) const {
  const Line prompt = prompt_line(printed);
  const Exchange* const next = due() < script_.size() ? &script_[due()] : nullptr;
  const Exchange* const last = last_ ? &script_[*last_] : nullptr;
  const std::vector<Question>& questions = outline_.questions();
  const bool is_complaint =
      last != nullptr && (next == nullptr || prompts_.knows(next->question)) &&
      complains(words_of(prompt), words_of(questions[last->question].prompt)) &&
      !is_refusal(last->reply);
  if (const auto answer = harmless_answer(prompt, next, outline_); answer && !is_complaint) {
    return extra(*answer);
  }
  if (last != nullptr && (last->is_bad || is_complaint)) {
    return {Role::Kind::retry, last->question};
  }
  if (next == nullptr) {
    return extra("");  // perhaps a last keypress
  }
  for (std::size_t other = 0; tactics_.by_words && other < questions.size(); ++other) {
    if (waiting_answer(other) && points_to(prompt, questions[other], questions[next->question]) &&
        !points_to(prompt, questions[next->question], questions[other])) {
      return {Role::Kind::question, other};
    }
  }
  return {Role::Kind::question, next->question};
}

Move Player::answer_extra(const Lines& printed, const Role& role) {
  const bool is_over = due() == script_.size();
  if (++extras_in_a_row_ > most_extras_in_a_row || input_has_ended_) {
    // "Y or N only", however often it gets one, is the offer of another round again.
    if (last_ && outline_.is_again(script_[*last_].question) && is_yes_or_no(role.answer)) {
      return give_up(Fault::Kind::refused, *last_);
    }
    return is_over ? give_up(Fault::Kind::went_on, script_.size() - 1)
                   : give_up(Fault::Kind::misplaced, due());
  }
  // A program that reads on in silence is waiting for the end of its input.
  if (is_over && printed.empty() && (!has_replied_ || extras_in_a_row_ > 1)) {
    input_has_ended_ = true;
    return {Move::Kind::end_input};
  }
  return {Move::Kind::type, role.answer};
}

Move Player::answer_question(std::size_t question) {
  const std::optional<std::size_t> bad = unreplaced_bad_answer();
  if (const auto exchange = waiting_answer(question)) {
    // To ask other things first and then come back without a word is no validation.
    if (bad && *exchange == *bad + 1 && last_ != bad) {
      put_off_ = bad;
      if (!has_complained_) {
        return give_up(Fault::Kind::accepted, *bad);
      }
    }
    return type(*exchange);
  }
  if (const auto exchange = answer_to_repeat(question)) {
    return type(*exchange);
  }
  if (bad) {
    return give_up(Fault::Kind::accepted, *bad);
  }
  const bool is_asked_again = last_ && script_[*last_].question == question;
  if (due() == script_.size() && !(is_asked_again && question != script_.front().question)) {
    return give_up(Fault::Kind::went_on, script_.size() - 1);
  }
  // Where the model too asks the same question next, that is no refusal.
  if (is_asked_again &&
      (*last_ + 1 == script_.size() || script_[*last_ + 1].question != question)) {
    return give_up(Fault::Kind::refused, *last_);
  }
  // If it starts over after good answers too, then its start after the bad one meant nothing.
  return put_off_ ? give_up(Fault::Kind::accepted, *put_off_)
                  : give_up(Fault::Kind::misplaced, due());
}

Move Player::type(std::size_t exchange) {
  const Alternatives& answer = script_[exchange].answer;
  game_.turn_of[exchange] = game_.roles.size() - 1;
  last_ = exchange;
  has_complained_ = has_complained_ && !script_[exchange].is_bad;
  if (outline_.is_again(script_[exchange].question)) {
    put_off_.reset();
  }
  return {Move::Kind::type, answer[std::min(tactics_.alternative, answer.size() - 1)]};
}

Move Player::give_up(Fault::Kind kind, std::size_t exchange) {
  game_.fault = Fault{kind, exchange};
  return {Move::Kind::stop};
}

std::size_t Player::due() const {
  return static_cast<std::size_t>(std::ranges::find(game_.turn_of, std::optional<std::size_t>()) -
                                  game_.turn_of.begin());
}

Role Player::extra(std::string answer) const {
  return {Role::Kind::extra,
          due() < script_.size() ? script_[due()].question : outline_.questions().size(),
          std::move(answer)};
}

// Questions may come in any order, but not across a result, the end of a round or a menu's choice.
std::optional<std::size_t> Player::waiting_answer(std::size_t question) const {
  const std::size_t first = due();
  const std::size_t closing = script_.back().question;  // a menu opens the game and closes it
  for (std::size_t i = first; i < script_.size(); ++i) {
    const bool ends_round = outline_.is_again(script_[i].question);
    if (script_[i].question == question && !game_.turn_of[i] && (i == first || !ends_round)) {
      return i;
    }
    const bool is_menu = script_[i].question == closing && closing == script_.front().question;
    if (ends_round || is_menu || script_[i].reply.has_result()) {
      break;
    }
  }
  return std::nullopt;
}

// After a bad answer a program may ask the whole round again, and gets the same good answers.
std::optional<std::size_t> Player::answer_to_repeat(std::size_t question) const {
  if (!last_ || tactics_.ignores_retry_prompt || outline_.is_again(script_[*last_].question)) {
    return std::nullopt;
  }
  const std::optional<std::size_t> bad = unreplaced_bad_answer();
  for (std::size_t i = 0; i < script_.size(); ++i) {
    if (script_[i].round == script_[*last_].round && script_[i].question == question &&
        !script_[i].is_bad && game_.turn_of[i] &&
        (bad ? game_.turn_of[i] < game_.turn_of[*bad] : put_off_ && i > *last_)) {
      return i;
    }
  }
  return std::nullopt;
}

std::optional<std::size_t> Player::unreplaced_bad_answer() const {
  for (std::size_t i = 0; i + 1 < script_.size(); ++i) {
    if (script_[i].is_bad && game_.turn_of[i] && !game_.turn_of[i + 1]) {
      return i;
    }
  }
  return std::nullopt;
}

PlayedGame Player::finish(Conversation conversation) && {
  game_.crash = take_crash(conversation);
  game_.conversation = std::move(conversation);
  if (game_.fault) {
    return std::move(game_);
  }
  // A crash on the empty line that it got at the end shows that it wanted a real answer.
  const bool wanted_more =
      game_.crash && extras_in_a_row_ > 0 && !input_has_ended_ &&
      !harmless_answer(
          prompt_line(tokenise(game_.conversation.turns[game_.roles.size() - 1].printed)), nullptr,
          outline_);
  if (const auto bad = unreplaced_bad_answer()) {
    give_up(Fault::Kind::accepted, *bad);
  } else if (due() < script_.size()) {
    give_up(Fault::Kind::ended, due());
  } else if (game_.conversation.hit_limit() || wanted_more) {
    give_up(Fault::Kind::went_on, script_.size() - 1);
  }
  return std::move(game_);
}

}  // namespace aliquot::proctor
