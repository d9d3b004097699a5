#include <algorithm>
#include <map>
#include <set>
#include <thread>
#include <utility>

#include <fmt/format.h>

#include "aliquot/proctor/builtin/model.hpp"
#include "aliquot/proctor/builtin/rings.hpp"
#include "aliquot/proctor/judge/evidence.hpp"
#include "aliquot/rings/words.hpp"

// The coin is neither seeded nor patched. Games in which every offer gets a yes are played until
// both of its sides have shown.
namespace aliquot::proctor {
namespace {

using rings::Side;

constexpr std::size_t most_flips = 40;
constexpr int quick_games = 16;

/// A coin that is seeded from the clock falls the same way for a second.
constexpr int later_seconds = 7;

/// The rounds differ, so that a value left over from one shows in the next.
Answers yes_to_all(const std::string& yes) {
  Answers answers;
  for (std::size_t round = 0; round <= most_flips; ++round) {
    answers = joined({answers,
                      round % 2 == 0 ? Answers{"4", "9", "up"} : Answers{"7", "12", "down"},
                      {round < most_flips ? yes : "n"}});
  }
  return answers;
}

/// What the games with a yes have shown.
struct Flips {
  Words farewell;                 ///< its reply to a no
  std::set<std::string> heard{};  ///< the yeses that it did not take for a no
  bool has_played_on = false;
  bool has_stopped = false;
  bool has_said_why = false;
  std::optional<Finding> coin_fault{};
  std::optional<Finding> later_fault{};
  std::map<std::string, PlayedGame> games{};  ///< the latest for each yes
};

/// The fault of a program that announces one side of its coin and acts on the other.
Finding describe_wrong_side(const PlayedGame& game, std::size_t turn, bool plays_on) {
  if (plays_on) {
    return finding_at(Verdict::fail, "says that it is too tired, but plays on", game, turn,
                      "it ends");
  }
  return finding_at(Verdict::fail, "says \"here we go\", but does not play", game, turn,
                    "it asks for a new min");
}

void watch(const PlayedGame& game, const std::string& yes, Grader& grader, Flips& flips) {
  std::vector<Side> sides;
  for (std::size_t round = 0;
       round < most_flips && game.turn_of[4 * round + 3] && !flips.coin_fault; ++round) {
    const std::size_t turn = game.turn_of[4 * round + 3].value_or(0) + 1;
    const std::string& text = game.conversation.turns[turn].printed;
    const std::vector<Side> said = sides_in(text);
    const bool plays_on = game.began(round + 1);
    const bool is_farewell =
        !plays_on && !game.broke_down() && words_of(tokenise(text)) == flips.farewell;
    sides.push_back(plays_on ? Side::ok : Side::tired);
    flips.has_played_on = flips.has_played_on || plays_on;
    flips.has_stopped = flips.has_stopped || !plays_on;
    flips.has_said_why = flips.has_said_why || (!plays_on && !is_farewell);
    if (!is_farewell) {
      flips.heard.insert(yes);
    }
    if (!plays_on && (game.broke_down() || game.fault.value().kind == Fault::Kind::misplaced)) {
      flips.coin_fault = describe_fault(game, grader.outline());
    } else if (std::ranges::count(said, plays_on ? Side::tired : Side::ok) > 0) {
      flips.coin_fault = describe_wrong_side(game, turn, plays_on);
    } else if (plays_on && round < 2 && !flips.later_fault && !counts_rightly(game, round + 1)) {
      flips.later_fault = describe_result(game, {Outcome::wrong, 4 * round + 6}, grader.outline());
    }
  }
  if (!sides.empty() && !flips.coin_fault) {
    grader.add_wording(rings_example(yes_to_all(yes), sides), game);
  }
}

/// Plays with y and with Y, until both have been heard and both sides have shown.
Flips watch_games(Grader& grader) {
  const PlayedGame& first = grader.first_game();
  Flips flips{
      words_of(tokenise(first.conversation.turns[first.turn_of.back().value_or(0) + 1].printed))};
  for (int tries = 0; tries < quick_games / 2 + later_seconds && !(flips.coin_fault && tries > 0);
       ++tries) {
    const bool has_both_sides = flips.has_played_on && flips.has_stopped;
    if (has_both_sides && (flips.heard.size() == 2 || tries >= quick_games / 2)) {
      break;
    }
    if (tries >= quick_games / 2) {
      std::this_thread::sleep_for(std::chrono::seconds(1));
    }
    for (const std::string yes : {"y", "Y"}) {
      const std::optional<Finding> known = std::exchange(flips.coin_fault, std::nullopt);
      watch(flips.games[yes] = grader.play(rings_example(yes_to_all(yes))), yes, grader, flips);
      flips.coin_fault = known ? known : flips.coin_fault;
    }
  }
  return flips;
}

/// A no that it takes for a yes shows only when the coin falls on ok, so every game is searched.
std::optional<Finding> find_unheeded_no(Grader& grader) {
  for (const std::string_view id : {"again", "up", "down"}) {
    for (const Trial& trial : grader.trials(id)) {
      if (const auto turn = trial.game ? trial.game->turn_of[3] : std::nullopt;
          turn && (trial.game->fault || !sides_in(trial.game->reply(3)).empty())) {
        return finding_at(Verdict::fail,
                          fmt::format("does not take {} for no", trial.script[3].answer.front()),
                          *trial.game, *turn + 1, std::string(rings::thanks));
      }
    }
  }
  return std::nullopt;
}

}  // namespace

std::vector<Side> sides_in(std::string_view text) {
  std::vector<Side> sides;
  const Words words = words_of(tokenise(text));
  for (std::size_t i = 2; i <= words.size(); ++i) {
    // "Tired" alone could be part of a prompt or a farewell.
    const Words pair{words[i - 2], words[i - 1]};
    if (has_any(pair, {"we go", "too tired", "im tired", "am tired"})) {
      sides.push_back(pair[1] == "go" ? Side::ok : Side::tired);
    }
  }
  return sides;
}

void check_coin(Grader& grader) {
  Finding& again = grader.finding("again");
  Finding& coin = grader.finding("coin");
  const PlayedGame& first = grader.first_game();
  if (!first.turn_of.back()) {
    coin = {Verdict::blocked, "cannot be tried until again passes"};
    again = again.keeps_points() ? describe_fault(first, grader.outline()) : again;
    return;
  }
  const std::optional<Finding> unheeded_no = find_unheeded_no(grader);
  if (first.reads_ahead()) {
    again = unheeded_no.value_or(Finding());
    coin = {Verdict::review, "reads all its input first, so its coin cannot be watched"};
    return;
  }

  Flips flips = watch_games(grader);
  const auto after_yes = [&](Verdict verdict, const std::string& yes, std::string message) {
    return finding_at(verdict, std::move(message), flips.games[yes],
                      flips.games[yes].turn_of[3].value_or(0) + 1,
                      fmt::format("{}\nor: {}", rings::here_we_go, rings::too_tired));
  };
  if (flips.coin_fault) {
    coin = *flips.coin_fault;
  } else if (flips.heard.empty()) {
    coin = {Verdict::blocked, "cannot be tried until again passes"};
  } else if (!flips.has_stopped) {
    coin = after_yes(Verdict::fail, "y",
                     fmt::format("never tired in {} flips in a row, game after game", most_flips));
  } else if (!flips.has_played_on) {
    coin = after_yes(Verdict::review, "y", "is always too tired; is the coin random, and seeded?");
  } else if (!flips.has_said_why && !unheeded_no) {
    coin = after_yes(Verdict::review, "y",
                     "sometimes stops after y, but without saying that it is tired");
  }

  const bool counts_well =
      std::ranges::all_of(grader.trials("up"),
                          [](const Trial& t) { return t.game && counts_rightly(*t.game, 0); }) &&
      std::ranges::all_of(grader.trials("down"),
                          [](const Trial& t) { return t.game && counts_rightly(*t.game, 0); });
  const std::string unheard = flips.heard.contains("y") ? "Y" : "y";
  if (unheeded_no) {
    again = *unheeded_no;
  } else if (flips.heard.size() < 2) {
    again = after_yes(Verdict::fail, unheard, fmt::format("does not take {} for yes", unheard));
  } else {
    again = counts_well ? flips.later_fault.value_or(Finding()) : Finding();
  }
}

}  // namespace aliquot::proctor
