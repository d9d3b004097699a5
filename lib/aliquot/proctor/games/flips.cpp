#include "aliquot/proctor/games/flips.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cstddef>
#include <optional>
#include <thread>

#include <fmt/format.h>

#include "aliquot/proctor/games/counted.hpp"
#include "aliquot/proctor/games/counting.hpp"
#include "aliquot/proctor/judge/transcript.hpp"
#include "aliquot/proctor/judge/wording.hpp"
#include "aliquot/rings/words.hpp"

namespace aliquot::proctor {
namespace {

/// A fair coin hides its ok side from this many games, for each of y and Y, once in 16 million.
constexpr int games_for_each_reply = 12;

/// Enough for a coin that starts every game alike to tire, but for one time in 4096.
constexpr int spare_rounds = 12;

/// A coin that is seeded from the clock and tires at once is tried in this many later seconds.
constexpr int later_seconds = 4;

// "Tired" alone could be part of a prompt or a farewell.
const Phrases ok_phrases{"here we go"};
const Phrases tired_phrases{"im too tired", "am too tired", "im tired", "am tired",
                            "sorry too tired"};

/// One game in which every question of playing again got a yes.
struct Flips {
  const Run* run = nullptr;
  int rounds_played = 0;  ///< after the first
  bool heard_yes = false;
  bool said_tired = false;
  bool agreed_but_stopped = false;
  std::optional<int> played_though_tired{};  ///< after how many rounds that first happened

  [[nodiscard]] bool agreed() const { return rounds_played > 0 || agreed_but_stopped; }
  [[nodiscard]] bool stopped() const { return heard_yes && rounds_played < spare_rounds; }
  [[nodiscard]] int rounds_that_matter() const {
    return played_though_tired.value_or(rounds_played);
  }

  /// The run, with answers for just one round more than these.
  [[nodiscard]] Run shortened(int rounds) const {
    Run shorter = *run;
    shorter.answers.resize(
        std::min(shorter.answers.size(), static_cast<std::size_t>(4 * (rounds + 2))));
    shorter.answers.back() = "n";
    return shorter;
  }
  [[nodiscard]] Run as_played() const { return shortened(rounds_played); }
};

/// Plays games whose rounds climb, so that a number from a round's range shows that it began.
class Flipper {
 public:
  explicit Flipper(Exam& exam)
      : program_(exam.program),
        directions_{exam.has_lost("up") ? rings::Direction::down : rings::Direction::up,
                    exam.has_lost("down") ? rings::Direction::up : rings::Direction::down},
        declined_(tokenise(program_.run(script({answers_for(round(0)), {"n"}})).out)) {
    // The first round ends with the last of its numbers, which comes before any flip.
    const Tokens tokens = declined_;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      if (is_in(tokens[at], 0)) {
        round_end_ = at + 1;
      } else if (round_end_ > 0 && tokens[at].text == "again") {
        break;
      }
    }
  }

  /// A game with this reply to the first question, and `later` to the others.
  Flips play(const Answers& first, const std::string& later, int attempt) {
    Answers answers = script({answers_for(round(0)), first});
    for (int i = 1; i <= spare_rounds; ++i) {
      answers = script({answers, answers_for(round(i)), {i < spare_rounds ? later : "n"}});
    }
    return read(program_.run(answers, attempt));
  }

  std::vector<Flips> play_all(const std::string& yes) {
    std::vector<Flips> games;
    while (games.size() < games_for_each_reply &&
           (games.empty() || !games.back().run->was_killed())) {
      games.push_back(play({yes}, yes, static_cast<int>(games.size())));
    }
    return games;
  }

  /// Games for both y and Y.
  std::vector<Flips> play_all() {
    std::vector<Flips> games = play_all("y");
    std::ranges::copy(play_all("Y"), std::back_inserter(games));
    const auto only_tired = [&] {
      return std::ranges::any_of(games, &Flips::heard_yes) &&
             std::ranges::none_of(games, &Flips::agreed);
    };
    for (int attempt = games_for_each_reply;
         attempt < games_for_each_reply + later_seconds && only_tired(); ++attempt) {
      if (program_.attempts() <= attempt) {
        std::this_thread::sleep_for(std::chrono::seconds(1));
      }
      games.push_back(play({"y"}, "y", attempt));
    }
    return games;
  }

  [[nodiscard]] rings::Round round(int index) const {
    return {20 * index + 21, 20 * index + 27, directions_[index % 2 == 0 ? 0 : 1]};
  }

 private:
  [[nodiscard]] bool is_in(const Token& token, int index) const {
    return token.is_number() && token.value >= static_cast<double>(round(index).min) &&
           token.value <= static_cast<double>(round(index).max);
  }

  [[nodiscard]] Flips read(const Run& run) const {
    const Transcript all = tokenise(run.out);
    Tokens rest = Tokens(all).subspan(std::min(round_end_, all.size()));
    const bool ends_as_declined = same_but_for_numbers(rest, Tokens(declined_).subspan(round_end_));
    Flips flips{&run};
    for (; flips.rounds_played < spare_rounds; ++flips.rounds_played) {
      // A number that a prompt holds shows nothing.
      const auto next = std::ranges::find_if(rest, [&](const Token& token) {
        return is_in(token, flips.rounds_played + 1) && count_number(declined_, token.value) == 0;
      });
      if (next == rest.end()) {
        const auto last = std::find_if(rest.rbegin(), rest.rend(), [&](const Token& t) {
          return flips.rounds_played > 0 && is_in(t, flips.rounds_played);
        });
        const Tokens farewell(last.base(), rest.end());
        flips.said_tired = has_phrase(farewell, tired_phrases);
        flips.agreed_but_stopped = !flips.said_tired && has_phrase(farewell, ok_phrases);
        break;
      }
      if (!flips.played_though_tired && has_phrase({rest.begin(), next}, tired_phrases)) {
        flips.played_though_tired = flips.rounds_played;
      }
      rest = {next, rest.end()};
    }
    flips.heard_yes = flips.agreed() || flips.said_tired || !ends_as_declined;
    return flips;
  }

  Program& program_;
  std::array<rings::Direction, 2> directions_;  ///< in turn, of those that work
  Transcript declined_;                         ///< a game of one round
  std::size_t round_end_ = 0;
};

/// The side of the coin that no game showed, if there is one.
std::optional<std::string_view> unseen_side(const std::vector<Flips>& games) {
  if (std::ranges::none_of(games, [](const Flips& game) { return game.rounds_played > 0; })) {
    return "plays again";
  }
  return std::ranges::none_of(games, &Flips::stopped) ? std::optional("tires") : std::nullopt;
}

Finding never_seen(std::string_view side, const std::vector<Flips>& games) {
  return review(
      fmt::format("never {} in {} games; is the coin random, and seeded?", side, games.size()),
      games.front().as_played(), "each side of the coin, about half the time");
}

Finding judge_declining(Flipper& flipper) {
  // The y after the reply catches a program that asks again.
  for (const Answers& replies : std::vector<Answers>{{"n"}, {"q"}, {"q", "y"}}) {
    for (int attempt = 0; attempt < games_for_each_reply / 2; ++attempt) {
      const Flips game = flipper.play(replies, "n", attempt);
      if (game.agreed() || game.said_tired || game.run->was_killed()) {
        Run run = *game.run;
        run.answers.resize(replies.size() + 7);  // two rounds and a last n
        return fail(
            fmt::format("does not stop after {}; only y and Y ask for more", replies.front()), run,
            std::string(rings::thanks));
      }
    }
  }
  return pass();
}

/// For a program whose first rounds are right.
Finding judge_later_rounds(const Flipper& flipper, const std::vector<Flips>& games) {
  for (int index = 1; index <= 2; ++index) {
    const rings::Round round = flipper.round(index);
    for (const Flips& game : games) {
      if (game.rounds_played >= index && !shows_round(game.run->out, round)) {
        return fail("counts a later round wrongly; is a value left over from an earlier one?",
                    game.shortened(index - 1),
                    fmt::format("after ok, the same lines as in a first round of {}",
                                fmt::join(answers_for(round), " ")));
      }
    }
  }
  return pass();
}

}  // namespace

std::vector<rings::Side> sides_in(std::string_view output) {
  const Transcript all = tokenise(output);
  std::vector<rings::Side> sides;
  for (Tokens rest = all;;) {
    const std::size_t ok = find_phrase(rest, ok_phrases);
    const std::size_t tired = find_phrase(rest, tired_phrases);
    if (ok == tired) {
      return sides;  // both are the end
    }
    sides.push_back(ok < tired ? rings::Side::ok : rings::Side::tired);
    rest = rest.subspan(std::min(ok, tired) + 1);
  }
}

Finding judge_rings_again(Exam& exam) {
  Flipper flipper(exam);
  if (Finding finding = judge_declining(flipper); !finding.keeps_points()) {
    return finding;
  }
  for (const std::string yes : {"y", "Y"}) {
    const std::vector<Flips> games = flipper.play_all(yes);
    if (std::ranges::none_of(games, &Flips::heard_yes)) {
      return fail(fmt::format("takes {} for no", yes), games.front().as_played(),
                  fmt::format("{}\nor: {}", rings::here_we_go, rings::too_tired));
    }
  }
  const std::vector<Flips> games = flipper.play_all();
  if (std::ranges::none_of(games, &Flips::agreed)) {
    return never_seen("plays again", games);
  }
  return exam.lost.empty() ? judge_later_rounds(flipper, games) : pass();
}

Finding judge_coin(Exam& exam) {
  std::vector<Flips> games = Flipper(exam).play_all();
  if (std::ranges::none_of(games, &Flips::heard_yes)) {
    return blocked_by("again");
  }
  std::ranges::stable_sort(games, {}, &Flips::rounds_that_matter);
  for (const Flips& game : games) {
    if (game.played_though_tired) {
      return fail("says that it is too tired, but plays on",
                  game.shortened(*game.played_though_tired), "the game ends there");
    }
    if (game.agreed_but_stopped) {
      return fail("says \"here we go\", but does not play the new round", game.as_played(),
                  "it asks for a new min, max and direction, and counts");
    }
  }
  if (const auto side = unseen_side(games)) {
    return never_seen(*side, games);
  }
  if (std::ranges::none_of(games, &Flips::said_tired)) {
    return review("sometimes stops after y, but without saying that it is tired",
                  games.front().as_played(), std::string(rings::too_tired));
  }
  return pass();
}

Finding judge_rings_wording(Exam& exam) {
  std::vector<Flips> games = Flipper(exam).play_all();
  std::ranges::stable_sort(games, {}, &Flips::rounds_played);
  std::vector<Run> shortened;
  std::ranges::transform(games, std::back_inserter(shortened), &Flips::as_played);
  std::vector<const Run*> runs{&exam.program.run(exam.paper.cases.front().answers)};
  for (const Run& run : shortened) {
    runs.push_back(&run);
  }
  const Finding finding = judge_wording(exam, runs);
  const auto side = unseen_side(games);
  const bool hidden = side && !exam.has_lost("again") && !exam.has_lost("coin");
  return hidden ? worse(finding, never_seen(*side, games)) : finding;
}

}  // namespace aliquot::proctor
