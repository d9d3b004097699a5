#include "aliquot/proctor/player/player.hpp"

#include <algorithm>
#include <utility>

#include "aliquot/io/unicode.hpp"

namespace aliquot::proctor {
namespace {

constexpr std::size_t most_extras_in_a_row = 8;

}  // namespace

Player::Player(const Outline& outline, Prompts prompts, std::span<const GivenAnswer> replies,
               Script script, Tactics tactics)
    : outline_(outline),
      prompts_(std::move(prompts)),
      replies_(replies),
      tactics_(std::move(tactics)),
      game_{std::move(script)} {
  game_.turn_after.resize(script_.size());
  game_.turn_after.front() = 0;
}

Move Player::move(const std::string& printed) {
  constexpr std::size_t longest_prompt = 4096;
  const std::string ending =
      to_utf8(printed.substr(printed.size() - std::min(printed.size(), longest_prompt)));
  const Tokens tokens = tokenise(ending);
  has_replied_ = has_replied_ || (!game_.roles.empty() && !tokens.empty());
  has_complained_ = has_complained_ || prompts_.is_new(tokens);
  const Role role = identify(ending, tokens);
  game_.roles.push_back(role);
  if (role.kind == Role::Kind::extra) {
    return answer_extra(printed, role);
  }
  if (role.kind == Role::Kind::question ? !prompts_.knows(role.question)
                                        : prompts_.match(tokens).empty()) {
    prompts_.add(tokens, role);
  }
  extras_in_a_row_ = 0;
  return answer_question(role.question);
}

Role Player::identify(const std::string& text, const Tokens& printed) const {
  // A menu may be shown again with every question, so only the prompt counts after a first use.
  const Line prompt = prompt_line(printed);
  const std::size_t from = game_.roles.empty() || prompt.empty() ? 0 : prompt.front().begin;
  for (const GivenAnswer& reply : replies_) {
    if (text.find(reply.text, from) != std::string::npos) {
      return extra(reply.answer);
    }
  }
  if (const auto known = tactics_.extras.find(game_.roles.size()); known != tactics_.extras.end()) {
    return extra(known->second);
  }
  // Text without words is no prompt; nor is a filter's output, which ends its line.
  if (is_over() && (prompt.empty() || (!outline_.has_prompts() && text.ends_with('\n')))) {
    return extra("");
  }
  const std::optional<Role> known = identify_known(printed);
  return known ? *known : identify_new(printed);
}

std::optional<Role> Player::identify_known(const Tokens& printed) const {
  const std::vector<Role> roles = prompts_.match(printed);
  if (roles.empty()) {
    return std::nullopt;
  }
  const std::size_t due = is_over() ? no_question : script_[due_].question;
  const std::size_t last = script_[last_].question;
  const auto find = [&](Role::Kind kind, std::size_t question) {
    return std::ranges::find_if(
        roles, [&](const Role& role) { return role.kind == kind && role.question == question; });
  };
  // Among prompts that look alike, position decides.
  if (const auto role = find(Role::Kind::extra, due);
      role != roles.end() && extras_in_a_row_ == 0) {
    return *role;
  }
  const Role& first = roles.front();
  const bool involves_again = outline_.is_again(due) || outline_.is_again(first.question);
  const bool is_misprinted_retry = tactics_.ignores_retry_prompt && script_[last_].is_bad &&
                                   !involves_again && (has_complained_ || first.question < due);
  const bool is_bare = prompt_line(printed).empty() && first.kind == Role::Kind::question;
  if (find(Role::Kind::question, due) != roles.end() || is_misprinted_retry || is_bare) {
    return Role{Role::Kind::question, due};
  }
  // If the question that is due has no known prompt, a look-alike is taken to be new. Where
  // "Another?" is involved, it must look like the last question.
  const bool is_as_last = std::ranges::count(roles, last, &Role::question) > 0;
  if (!is_over() && !prompts_.knows(due) && first.kind == Role::Kind::question &&
      (is_as_last || !involves_again)) {
    return std::nullopt;
  }
  if (first.kind == Role::Kind::retry) {
    return last_ > 0 ? std::optional(Role{Role::Kind::retry, last}) : std::nullopt;
  }
  const auto waiting = std::ranges::find_if(roles, [&](const Role& role) {
    return role.kind == Role::Kind::question && waiting_answer(role.question);
  });
  const auto same = find(Role::Kind::question, last);
  return waiting != roles.end() ? *waiting : same != roles.end() ? *same : first;
}

Role Player::identify_new(const Tokens& printed) const {
  if (is_over()) {
    return extra("");
  }
  if (script_[last_].is_bad) {
    return {Role::Kind::retry, script_[last_].question};
  }
  const std::vector<std::string>& questions = outline_.questions();
  const std::size_t due = script_[due_].question;
  for (std::size_t other = 1; tactics_.by_words && other < questions.size(); ++other) {
    if (waiting_answer(other) && points_to(printed, questions[other], questions[due]) &&
        !points_to(printed, questions[due], questions[other])) {
      return {Role::Kind::question, other};
    }
  }
  return {Role::Kind::question, due};
}

Move Player::answer_extra(const std::string& printed, const Role& role) {
  if (++extras_in_a_row_ > most_extras_in_a_row) {
    return is_over() ? give_up(Fault::Kind::went_on, script_.size() - 1)
                     : give_up(Fault::Kind::misplaced, due_);
  }
  // A program that reads on without a prompt is waiting for the end of its input.
  const bool has_no_prompt = outline_.has_prompts()
                                 ? printed.empty() && (!has_replied_ || extras_in_a_row_ > 1)
                                 : printed.empty() || printed.ends_with('\n');
  if (is_over() && has_no_prompt) {
    reads_ahead_ = !has_replied_;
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
  // Where the model too asks the same question next, or ends a menu, that is no refusal.
  if (script_[last_].question == question &&
      (is_over() ? question != script_[1].question : script_[last_ + 1].question != question)) {
    return give_up(Fault::Kind::refused, last_);
  }
  if (is_over()) {
    return give_up(Fault::Kind::went_on, script_.size() - 1);
  }
  // If other questions followed a bad answer, and the game is now off its script, it was accepted.
  return put_off_ ? give_up(Fault::Kind::accepted, *put_off_)
                  : give_up(Fault::Kind::misplaced, due_);
}

Move Player::type(std::size_t exchange) {
  const Exchange& typed = script_[last_ = exchange];
  game_.turn_after[exchange] = game_.roles.size();
  while (!is_over() && game_.turn_after[due_]) {
    ++due_;
  }
  has_complained_ = has_complained_ && !typed.is_bad;
  if (outline_.is_again(typed.question)) {
    put_off_.reset();
  }
  const bool ends_input = typed.ends_input && !tactics_.ends_last_line;
  reads_ahead_ = ends_input && !has_replied_;
  return {ends_input ? Move::Kind::end_input : Move::Kind::type,
          typed.answer[std::min(tactics_.alternative, typed.answer.size() - 1)]};
}

Move Player::give_up(Fault::Kind kind, std::size_t exchange) {
  game_.fault = Fault{kind, exchange};
  return {Move::Kind::stop};
}

Role Player::extra(std::string answer) const {
  return {Role::Kind::extra, is_over() ? no_question : script_[due_].question, std::move(answer)};
}

// Questions may come in any order, but not across a result, the end of a round or a menu's choice.
std::optional<std::size_t> Player::waiting_answer(std::size_t question) const {
  const std::size_t closing = script_.back().question;  // a menu opens the game and closes it
  for (std::size_t i = due_; i < script_.size(); ++i) {
    const bool ends_round = outline_.is_again(script_[i].question) || script_[i].ends_input;
    if (script_[i].question == question && !game_.turn_after[i] && (i == due_ || !ends_round)) {
      return i;
    }
    const bool is_menu = script_[i].question == closing && closing == script_[1].question;
    if (ends_round || is_menu || script_[i].reply.has_result()) {
      break;
    }
  }
  return std::nullopt;
}

// After a bad answer a program may ask the whole round again, and gets the same good answers.
std::optional<std::size_t> Player::answer_to_repeat(std::size_t question) const {
  if (tactics_.ignores_retry_prompt || outline_.is_again(script_[last_].question)) {
    return std::nullopt;
  }
  const std::optional<std::size_t> bad = unreplaced_bad_answer();
  for (std::size_t i = 1; i < script_.size(); ++i) {
    if (script_[i].round == script_[last_].round && script_[i].question == question &&
        !script_[i].is_bad && game_.turn_after[i] &&
        (bad ? game_.turn_after[i] < game_.turn_after[*bad] : put_off_ && i > last_)) {
      return i;
    }
  }
  return std::nullopt;
}

std::optional<std::size_t> Player::unreplaced_bad_answer() const {
  const std::size_t reach = std::min(script_.size() - 1, due_ + outline_.questions().size());
  for (std::size_t i = due_ - 1; i < reach; ++i) {
    if (script_[i].is_bad && game_.turn_after[i] && !game_.turn_after[i + 1]) {
      return i;
    }
  }
  return std::nullopt;
}

// A filter may end before its input does; its output shows whether that was right. A crash after
// the script's end, at one more question, shows that the program wanted a real answer.
void Player::find_fault_at_end() {
  if (const auto bad = unreplaced_bad_answer()) {
    give_up(Fault::Kind::accepted, *bad);
  } else if (!is_over() && (outline_.has_prompts() || game_.broke_down())) {
    give_up(Fault::Kind::ended, due_);
  } else if (game_.conversation.hit_limit() ||
             game_.conversation.end == Conversation::End::stopped ||
             (game_.crash && extras_in_a_row_ > 0 && !reads_ahead_)) {
    give_up(Fault::Kind::went_on, script_.size() - 1);
  }
}

PlayedGame Player::finish(Conversation conversation) && {
  game_.crash = take_crash(conversation);
  game_.conversation = std::move(conversation);
  for (Turn& turn : game_.conversation.turns) {
    turn.printed = to_utf8(turn.printed);
  }
  if (!game_.fault) {
    find_fault_at_end();
  }
  game_.is_one_reply = reads_ahead_ || !outline_.has_prompts();
  std::optional<std::size_t> latest = 0;
  for (const std::optional<std::size_t>& turn : game_.turn_after) {
    latest = turn && latest ? std::max(turn, latest) : std::nullopt;
    game_.reply_turn.push_back(latest);
  }
  return std::move(game_);
}

}  // namespace aliquot::proctor
