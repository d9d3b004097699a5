#include "aliquot/proctor/judge/program.hpp"

#include <algorithm>
#include <future>
#include <numeric>

#include "aliquot/proctor/judge/learning.hpp"

namespace aliquot::proctor {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t most_side_by_side = 25;
constexpr int most_hangs = 12;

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

PlayedGame Program::play_once(const Script& script, const Tactics& tactics) {
  std::unique_lock lock(mutex_);
  // A program that has hung gets a multiple of what it has been seen to need, and a margin.
  const Duration margin = std::max<Duration>(Duration(2s) / std::max(hangs_, 1), 200ms);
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
  if (game.conversation.ran_away()) {
    const std::lock_guard lock(mutex_);
    ++hangs_;
  }
  if (game.reads_ahead() && script.back().round > 0) {
    split_output_by_round(game, tactics);
  }
  return game;
}

// A round's output is what a game that ends with it has, and one that ends a round sooner has not.
void Program::split_output_by_round(PlayedGame& game, const Tactics& tactics) {
  std::string before;
  for (std::size_t round = 0; round <= game.script.back().round; ++round) {
    Script shorter = game.script;
    std::erase_if(shorter, [&](const Exchange& exchange) { return exchange.round > round; });
    shorter.back().answer = game.script.back().answer;
    const std::string output = play_once(shorter, tactics).conversation.output();
    const auto common =
        static_cast<std::size_t>(std::ranges::mismatch(output, before).in1 - output.begin());
    game.round_outputs.push_back(
        output.substr(common == 0 ? 0 : output.rfind('\n', common - 1) + 1));
    before = output;
  }
}

std::vector<std::shared_ptr<const PlayedGame>> Program::play_all(std::span<const Script> scripts) {
  std::vector<std::shared_ptr<const PlayedGame>> games;
  while (games.size() < scripts.size()) {
    const std::launch how = pauses_ ? std::launch::async : std::launch::deferred;
    std::vector<std::future<PlayedGame>> running;
    for (std::size_t i = games.size();
         i < scripts.size() && running.size() < (how == std::launch::async ? most_side_by_side : 1);
         ++i) {
      running.push_back(std::async(how, [&, i] { return play(scripts[i]); }));
    }
    for (std::future<PlayedGame>& game : running) {
      games.push_back(std::make_shared<PlayedGame>(game.get()));
    }
  }
  // A prompt that has followed a bad answer shows a refusal wherever it comes.
  for (const auto& game : games) {
    for (std::size_t turn = 0; turn < game->roles.size() && !game->fault; ++turn) {
      const Lines printed = tokenise(game->conversation.turns[turn].printed);
      if (game->roles[turn].kind == Role::Kind::retry && prompts_.match(printed).empty()) {
        prompts_.add(printed, game->roles[turn]);
      }
    }
  }
  return games;
}

std::vector<Trial> Program::play_each(std::span<const Script> scripts) {
  std::vector<Trial> trials;
  while (trials.size() < scripts.size()) {
    const auto batch = scripts.subspan(
        trials.size(), std::min(scripts.size() - trials.size(), pauses_ ? most_side_by_side : 1));
    if (hangs_ >= most_hangs && trials.size() >= most_side_by_side) {
      trials.push_back({batch.front()});
      continue;
    }
    for (auto& game : play_all(batch)) {
      trials.push_back({game->script, std::move(game)});
    }
  }
  return trials;
}

std::vector<Trial> Program::play_joined(std::span<const Script> scripts) {
  std::vector<Trial> trials;
  std::ranges::transform(scripts, std::back_inserter(trials),
                         [](const Script& script) { return Trial{script}; });
  std::vector<std::size_t> waiting(scripts.size());
  std::iota(waiting.begin(), waiting.end(), 0);
  for (bool is_first = true; !waiting.empty() && (is_first || hangs_ < most_hangs);
       is_first = false) {
    const std::size_t count = pauses_ ? std::min(most_side_by_side, waiting.size()) : 1;
    std::vector<Script> joined(count);
    for (std::size_t i = 0; i < waiting.size(); ++i) {
      outline_.join(joined[i % count], scripts[waiting[i]]);
    }
    const auto games = play_all(joined);
    // What a game did not reach, because it broke off, goes into the next.
    std::vector<std::size_t> left;
    for (std::size_t i = 0; i < waiting.size(); ++i) {
      if (const std::size_t round = i / count; round == 0 || games[i % count]->began(round)) {
        trials[waiting[i]].game = games[i % count];
        trials[waiting[i]].joined_as = round;
      } else {
        left.push_back(waiting[i]);
      }
    }
    waiting = std::move(left);
  }
  return trials;
}

}  // namespace aliquot::proctor
