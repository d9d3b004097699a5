#include <algorithm>
#include <map>
#include <set>
#include <thread>

#include <fmt/format.h>

#include "aliquot/proctor/builtin/rings.hpp"
#include "aliquot/proctor/judge/evidence.hpp"
#include "aliquot/rings/words.hpp"

// The coin is neither seeded nor patched. Games in which every offer gets a yes are played until
// both of its sides have shown.
namespace aliquot::proctor {
namespace {

using rings::Side;

constexpr std::size_t most_flips = 40;
constexpr int quick_tries = 8;

/// These wait a second each, since a coin that is seeded from the clock falls one way for so long.
constexpr int slow_tries = 7;

/// The rounds differ, so that a value left over from one shows in the next.
std::string yes_to_all(const std::string& yes) {
  std::string answers;
  for (std::size_t round = 0; round < most_flips; ++round) {
    answers += (round % 2 == 0 ? "4 9 up " : "7 12 down ") + yes + ' ';
  }
  return answers + "4 9 up n";
}

/// The turn that follows the answer to a round's offer, if the game got that far.
std::optional<std::size_t> after_offer(const PlayedGame& game, std::size_t round = 0) {
  return game.turn_after[answers_in_round * round + offer_answer];
}

/// What the games with a yes have shown.
struct Flips {
  Words farewell;                 ///< its reply to a no
  std::set<Side> taken{};         ///< the sides that it acted on
  std::set<std::string> heard{};  ///< the yeses that it did not take for a no
  bool has_said_why = false;      ///< whether it has stopped with other words than its farewell
  std::optional<Finding> coin_fault{};
  std::optional<Finding> later_fault{};
  std::map<std::string, const PlayedGame*> games{};  ///< the latest for each yes
};

/// Plays one game, and returns its fault with the coin.
std::optional<Finding> watch(const std::string& yes, Program& program, Flips& flips,
                             OwnChecks::Result& result) {
  const PlayedGame& game = result.games.emplace_back(
      program.play(program.outline().script_for(rings_example(yes_to_all(yes)))));
  flips.games[yes] = &game;
  std::vector<Side> sides;
  for (std::size_t round = 0; round < most_flips && after_offer(game, round); ++round) {
    const std::size_t turn = after_offer(game, round).value_or(0);
    const std::string& text = game.conversation.turns[turn].printed;
    const bool plays_on = game.began(round + 1);
    flips.taken.insert(sides.emplace_back(plays_on ? Side::ok : Side::tired));
    if (plays_on || game.broke_down() || words_of(tokenise(text)) != flips.farewell) {
      flips.heard.insert(yes);
      flips.has_said_why = flips.has_said_why || !plays_on;
    }
    if (!plays_on && (game.broke_down() || game.has_fault(Fault::Kind::misplaced))) {
      return describe_fault(game, program.outline());
    }
    if (std::ranges::count(sides_in(text), plays_on ? Side::tired : Side::ok) > 0) {
      return plays_on ? finding_at(Verdict::fail, "says that it is too tired, but plays on", game,
                                   turn, "it ends")
                      : finding_at(Verdict::fail, "says \"here we go\", but does not play", game,
                                   turn, "it asks for a new min");
    }
    if (plays_on && round < 2 && !flips.later_fault && !counts_rightly(game, round + 1)) {
      flips.later_fault = describe_reply(game, answers_in_round * (round + 1) + direction_answer,
                                         "", Outcome::wrong);
    }
  }
  if (!sides.empty()) {
    result.wording.push_back({rings_example(yes_to_all(yes), sides), &game});
  }
  return std::nullopt;
}

/// Plays with y and with Y, until both have been heard and both sides have shown.
Flips watch_games(Program& program, const std::string& farewell, OwnChecks::Result& result) {
  Flips flips{words_of(tokenise(farewell))};
  for (int tries = 0; tries < quick_tries + slow_tries && !flips.coin_fault; ++tries) {
    if (flips.taken.size() == 2 && (flips.heard.size() == 2 || tries >= quick_tries)) {
      break;
    }
    std::this_thread::sleep_for(std::chrono::seconds(tries < quick_tries ? 0 : 1));
    for (const std::string yes : {"y", "Y"}) {
      if (const auto fault = watch(yes, program, flips, result); !flips.coin_fault) {
        flips.coin_fault = fault;
      }
    }
  }
  return flips;
}

/// A no that it takes for a yes shows only when the coin falls on ok, so every game is searched.
std::optional<Finding> find_unheeded_no(std::span<const Test> tests) {
  for (const Test& test : tests) {
    const PlayedGame* const game = test.trial.game.get();
    if (const auto turn = game != nullptr ? after_offer(*game) : std::nullopt;
        turn && (game->fault || !sides_in(game->reply(offer_answer)).empty())) {
      return finding_at(Verdict::fail,
                        "does not take " + game->script[offer_answer].answer.front() + " for no",
                        *game, *turn, std::string(rings::thanks));
    }
  }
  return std::nullopt;
}

}  // namespace

std::vector<Side> sides_in(std::string_view text) {
  std::vector<Side> sides;
  const Words words = words_of(tokenise(text));
  for (std::size_t i = 1; i < words.size(); ++i) {
    // "Tired" alone could be part of a prompt or a farewell.
    if (const std::string two = words[i - 1] + ' ' + words[i];
        two == "we go" || two == "too tired" || two == "im tired" || two == "am tired") {
      sides.push_back(words[i] == "go" ? Side::ok : Side::tired);
    }
  }
  return sides;
}

void check_coin(std::span<const Test> tests, Program& program, bool counts_well,
                OwnChecks::Result& result) {
  Finding& again = result.findings["again"];
  Finding& coin = result.findings["coin"] = blocked_until("again passes");
  const PlayedGame& first = program.first_game();
  const auto last_turn = after_offer(first);
  if (!last_turn) {
    again =
        first.fault ? describe_fault(first, program.outline()) : blocked_until("it plays the game");
    return;
  }
  const std::optional<Finding> unheeded_no = find_unheeded_no(tests);
  again = unheeded_no.value_or(Finding());
  if (first.is_one_reply) {
    coin = {Verdict::review, "reads all its input first, so its coin cannot be watched"};
    return;
  }

  Flips flips = watch_games(program, first.conversation.turns[*last_turn].printed, result);
  const auto after_yes = [&](Verdict verdict, std::string message, const std::string& yes = "y") {
    return finding_at(verdict, std::move(message), *flips.games[yes],
                      after_offer(*flips.games[yes]).value_or(1),
                      fmt::format("{}\nor: {}", rings::here_we_go, rings::too_tired));
  };
  if (flips.coin_fault || flips.heard.empty()) {
    coin = flips.coin_fault.value_or(coin);
  } else if (!flips.taken.contains(Side::tired)) {
    coin = after_yes(Verdict::fail,
                     fmt::format("never tired in {} flips in a row, game after game", most_flips));
  } else if (!flips.taken.contains(Side::ok)) {
    coin = after_yes(Verdict::review, "is always too tired; is the coin random, and seeded?");
  } else if (!flips.has_said_why && !unheeded_no) {
    coin = after_yes(Verdict::review, "sometimes stops after y, but does not say that it is tired");
  } else {
    coin = {};
  }

  if (!unheeded_no && flips.heard.size() < 2) {
    const std::string unheard = flips.heard.contains("y") ? "Y" : "y";
    again = after_yes(Verdict::fail, "does not take " + unheard + " for yes", unheard);
  } else if (!unheeded_no && counts_well) {
    again = flips.later_fault.value_or(Finding());
  }
}

}  // namespace aliquot::proctor
