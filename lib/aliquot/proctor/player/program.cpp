#include "aliquot/proctor/player/program.hpp"

#include <algorithm>
#include <atomic>
#include <future>

#include "aliquot/proctor/player/learning.hpp"

namespace aliquot::proctor {
namespace {

using namespace std::chrono_literals;

/// How many games run at once for a program that spends its time in pauses.
constexpr std::size_t pausing_side_by_side = 25;

constexpr int most_hangs = 24;

}  // namespace

Program::Program(const Outline& outline, const Runner& runner, const JudgeOptions& options,
                 std::span<const Script> plain_scripts)
    : outline_(outline),
      runner_(runner),
      options_(options),
      first_game_(find_first_game(
          outline, plain_scripts,
          [this](const Script& script, const Tactics& tactics) { return play(script, tactics); })) {
  prompts_ = prompts_in(first_game_);
}

PlayedGame Program::play_once(const Script& script, const Tactics& tactics, bool has_hung) {
  std::unique_lock lock(mutex_);
  // Once a program has run out of time, it gets a multiple of what it has been seen to need, and a
  // margin that shrinks from a fifth of the limit.
  const Duration margin = std::max<Duration>(options_.timeout / (5 + 10 * hangs_), 100ms);
  const RunOptions run{has_hung || hangs_ > 0
                           ? std::min(options_.timeout, 4 * longest_turn_ + margin)
                           : options_.timeout,
                       skips_sleep_, script.front().answer};
  lock.unlock();

  Player player(outline_, prompts_, options_.replies, script, tactics);
  Conversation conversation =
      runner_([&](const std::string& printed) { return player.move(printed); }, run);

  lock.lock();
  longest_turn_ = std::max(longest_turn_, conversation.longest_turn);
  // Sleep is skipped only once it is seen, since the means to do so would also stop sudo.
  skips_sleep_ = skips_sleep_ || conversation.called_sleep;
  pauses_ = pauses_ || (conversation.paused > 300ms && !conversation.hit_limit() &&
                        (run.skip_sleep || !conversation.called_sleep));
  lock.unlock();
  return std::move(player).finish(std::move(conversation));
}

// A hang counts only if it happens again, in the same game or after one that has.
PlayedGame Program::play(const Script& script, const Tactics& tactics) {
  PlayedGame game = play_once(script, tactics, false);
  std::unique_lock lock(mutex_);
  if (game.conversation.end == Conversation::End::timed_out && hangs_ == 0) {
    lock.unlock();
    game = play_once(script, tactics, true);
    lock.lock();
  }
  hangs_ += game.conversation.end == Conversation::End::timed_out ? 1 : 0;
  return game;
}

bool Program::hangs_too_often() const {
  const std::lock_guard lock(mutex_);
  return hangs_ >= most_hangs;
}

// A prompt that has followed a bad answer shows a refusal wherever it comes. The one before it is
// learnt first, since a retry may only repeat that.
void Program::learn_retries(const PlayedGame& game) {
  const auto is_retry = [&](std::size_t turn) {
    return turn < game.roles.size() && game.roles[turn].kind == Role::Kind::retry;
  };
  for (std::size_t turn = 0; turn < game.roles.size() && !game.fault; ++turn) {
    if (is_retry(turn) || is_retry(turn + 1)) {
      if (const Tokens printed = tokenise(game.conversation.turns[turn].printed);
          prompts_.match(printed).empty()) {
        prompts_.add(printed, game.roles[turn]);
      }
    }
  }
}

// Nothing is learnt until all have been played, so their order changes no game.
void Program::play_alone(std::span<Trial* const> trials) {
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    for (std::size_t i = next++; i < trials.size() && !hangs_too_often(); i = next++) {
      trials[i]->game = std::make_shared<PlayedGame>(play(trials[i]->script, trials[i]->tactics));
      trials[i]->joined_as.reset();
    }
  };
  std::vector<std::future<void>> helpers;
  const std::size_t width = pauses_ ? pausing_side_by_side : options_.side_by_side;
  while (helpers.size() + 1 < std::min(width, trials.size())) {
    helpers.push_back(std::async(std::launch::async, work));
  }
  work();
  std::ranges::for_each(helpers, &std::future<void>::get);
  for (const Trial* trial : trials) {
    if (trial->game) {
      learn_retries(*trial->game);
    }
  }
}

void Program::play_joined(std::span<Trial* const> trials, const Tactics& tactics) {
  std::vector<Trial*> waiting(trials.begin(), trials.end());
  while (!waiting.empty() && !hangs_too_often()) {
    const std::size_t count =
        pauses_ ? std::min(pausing_side_by_side, waiting.size()) : 1 + waiting.size() / 64;
    std::vector<Trial> games(count, {{}, tactics});
    std::vector<Trial*> each(count);
    for (std::size_t i = 0; i < waiting.size(); ++i) {
      outline_.join((each[i % count] = &games[i % count])->script, waiting[i]->script);
    }
    play_alone(each);
    std::size_t i = 0;
    std::erase_if(waiting, [&](Trial* trial) {
      const std::size_t round = i / count;
      const auto& game = games[i++ % count].game;
      if (!game || !game->began(round)) {
        return false;  // The game broke off before it.
      }
      trial->game = game;
      trial->joined_as = round;
      return true;
    });
  }
}

}  // namespace aliquot::proctor
