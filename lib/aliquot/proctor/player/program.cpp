#include "aliquot/proctor/player/program.hpp"

#include <algorithm>
#include <deque>
#include <future>

#include "aliquot/proctor/player/learning.hpp"

namespace aliquot::proctor {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t most_side_by_side = 25;
constexpr int most_hangs = 12;

}  // namespace

std::vector<RoundRef> Trial::rounds() const {
  std::vector<RoundRef> all;
  for (std::size_t round = 0; game && round <= script.back().round; ++round) {
    all.emplace_back(game.get(), joined_as.value_or(round));
  }
  return all;
}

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

PlayedGame Program::play_once(const Script& script, const Tactics& tactics) {
  std::unique_lock lock(mutex_);
  // A program that has hung gets a multiple of what it has been seen to need, and a margin.
  const Duration margin = std::max<Duration>(Duration(1s) / std::max(hangs_, 1), 200ms);
  const RunOptions run{
      hangs_ == 0 ? options_.timeout : std::min(options_.timeout, 4 * longest_turn_ + margin),
      skips_sleep_};
  lock.unlock();

  Player player(outline_, prompts_, options_.replies, script, tactics);
  Conversation conversation =
      runner_([&](const std::string& printed) { return player.move(printed); }, run);

  lock.lock();
  longest_turn_ = std::max(longest_turn_, conversation.longest_turn);
  // Sleep is skipped only once it is seen, since the means to do so would also stop sudo.
  skips_sleep_ = skips_sleep_ || conversation.called_sleep;
  pauses_ =
      pauses_ || (conversation.paused > 300ms && (run.skip_sleep || !conversation.called_sleep));
  lock.unlock();
  return std::move(player).finish(std::move(conversation));
}

PlayedGame Program::play(const Script& script, const Tactics& tactics) {
  PlayedGame game = play_once(script, tactics);
  // A hang counts only if it happens again.
  if (game.conversation.end == Conversation::End::timed_out) {
    game = play_once(script, tactics);
  }
  if (game.conversation.hit_limit()) {
    const std::lock_guard lock(mutex_);
    ++hangs_;
  }
  if (game.reads_ahead()) {
    split_output(game, tactics);
  }
  return game;
}

// The game is cut into parts wherever its last answer could come sooner: at each "Again?", or at a
// menu after a result. A part's output is what a game that ends with it has, and one that ends a
// part sooner has not.
void Program::split_output(PlayedGame& game, const Tactics& tactics) {
  const Script& script = game.script;
  std::string before;
  const auto add_part = [&](const std::string& output, std::size_t end) {
    const auto common =
        static_cast<std::size_t>(std::ranges::mismatch(output, before).in1 - output.begin());
    game.outputs.resize(end, output.substr(common == 0 ? 0 : output.rfind('\n', common - 1) + 1));
    before = output;
  };
  for (std::size_t i = 1; i + 1 < script.size(); ++i) {
    if (script[i].question == script.back().question && !script[i].is_bad &&
        (outline_.is_again(script[i].question) || script[i - 1].reply.has_result())) {
      Script shorter(script.begin(), script.begin() + static_cast<std::ptrdiff_t>(i) + 1);
      shorter.back().answer = script.back().answer;
      add_part(play_once(shorter, tactics).conversation.output(), i);
    }
  }
  add_part(game.conversation.output(), script.size());
}

std::vector<std::shared_ptr<const PlayedGame>> Program::play_side_by_side(
    std::span<const Script> scripts) {
  std::vector<std::future<PlayedGame>> running;
  for (const Script& script : scripts) {
    running.push_back(std::async(scripts.size() > 1 ? std::launch::async : std::launch::deferred,
                                 [&] { return play(script); }));
  }
  std::vector<std::shared_ptr<const PlayedGame>> games;
  games.reserve(running.size());
  for (std::future<PlayedGame>& game : running) {
    games.push_back(std::make_shared<PlayedGame>(game.get()));
  }
  // A prompt that has followed a bad answer shows a refusal wherever it comes. The one before it is
  // learnt first, since a retry may only repeat that.
  for (const auto& game : games) {
    const auto is_retry = [&](std::size_t turn) {
      return turn < game->roles.size() && game->roles[turn].kind == Role::Kind::retry;
    };
    for (std::size_t turn = 0; turn < game->roles.size() && !game->fault; ++turn) {
      if (!is_retry(turn) && !is_retry(turn + 1)) {
        continue;
      }
      const Lines printed = tokenise(game->conversation.turns[turn].printed);
      if (prompts_.match(printed).empty()) {
        prompts_.add(printed, game->roles[turn]);
      }
    }
  }
  return games;
}

std::vector<Trial> Program::play_scripts(std::span<const Script> scripts, bool joined) {
  std::vector<Trial> trials;
  std::ranges::transform(scripts, std::back_inserter(trials),
                         [](const Script& script) { return Trial{script}; });
  std::deque<Trial*> waiting;
  std::ranges::transform(trials, std::back_inserter(waiting), [](Trial& trial) { return &trial; });
  for (const int hangs_before = hangs_; !waiting.empty() && hangs_ - hangs_before < most_hangs;) {
    const std::size_t count = std::min(pauses_ ? most_side_by_side : 1, waiting.size());
    const auto taken =
        waiting.begin() + static_cast<std::ptrdiff_t>(joined ? waiting.size() : count);
    const std::vector<Trial*> batch(waiting.begin(), taken);
    waiting.erase(waiting.begin(), taken);
    std::vector<Script> games(count);
    for (std::size_t i = 0; i < batch.size(); ++i) {
      outline_.join(games[i % count], batch[i]->script);
    }
    const auto played = play_side_by_side(games);
    for (std::size_t i = 0; i < batch.size(); ++i) {
      if (const std::size_t round = i / count; round == 0 || played[i % count]->began(round)) {
        batch[i]->game = played[i % count];
        batch[i]->joined_as = joined ? std::optional(round) : std::nullopt;
      } else {
        waiting.push_back(batch[i]);  // the game broke off before it
      }
    }
  }
  return trials;
}

}  // namespace aliquot::proctor
