#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "aliquot/proctor/games/contrast.hpp"
#include "aliquot/proctor/games/duellist.hpp"
#include "aliquot/proctor/games/papers.hpp"
#include "aliquot/proctor/judge/wording.hpp"
#include "aliquot/shoeduel/duel.hpp"
#include "aliquot/shoeduel/words.hpp"

namespace aliquot::proctor {
namespace {

struct Question {
  int number;
  int factor;
  int other;  ///< no factor
};

/// With a half, a square root, a remainder of 1, and a multiple of the number.
constexpr std::array<Question, 4> questions{{{156, 3, 5}, {26, 13, 25}, {49, 7, 98}, {154, 2, 4}}};
constexpr std::array<Pick, 2> easy_picks{{{156, 1}, {156, 156}}};

/// A round in which the other side misses.
Duel as_turn(bool shoes, const Pick& pick) {
  return {shoes ? DuelRound{pick, miss} : DuelRound{miss, pick}};
}

std::vector<Duel> single_rounds() {
  return {{{hit, miss}}, {{miss, hit}}, {{hit, hit}}, {{miss, miss}}};
}

/// A loss, a win and a tie, none of which the last round alone would give.
std::vector<Duel> long_duels() {
  return {{{hit, miss}, {hit, miss}, {miss, hit}},
          {{hit, hit}, {miss, hit}, {miss, miss}},
          {{miss, hit}, {hit, miss}}};
}

/// A loss, which is the ending that the assignment gives, with each verdict for each side.
Duel every_verdict() {
  return {{hit, miss}, {easy_picks[0], hit}, {miss, easy_picks[0]}, {hit, miss}};
}

Finding judge_again_in_duel(Exam& exam) {
  const auto round = [](const Pick& pick) {
    Answers answers = answers_for(as_turn(true, pick));
    answers.pop_back();
    return answers;
  };
  return judge_again(exam.program, round(hit), round(miss));
}

/// Games of several rounds are set only where the program can play them.
std::vector<Duel> duels_for(Exam& exam) {
  std::vector<Duel> duels = single_rounds();
  if (judge_again_in_duel(exam).keeps_points()) {
    std::ranges::copy(long_duels(), std::back_inserter(duels));
  }
  return duels;
}

Guessed guess(Program& program, bool shoes, const Pick& pick, std::string expected) {
  DuelOutput output(program, as_turn(shoes, pick));
  return {output.run, std::move(output.rounds),
          fmt::format("{} as a factor of {}", pick.guess, pick.number),
          fmt::format("it says that {} is {}", pick.guess, std::move(expected))};
}

std::ptrdiff_t count_easy(Tokens tokens) {
  return count_phrases(tokens, {"too easy", "to easy", "trivial"}) -
         count_phrases(tokens, {"not too easy", "non trivial", "not trivial"});
}

Finding judge_verdicts(Exam& exam) {
  Finding finding;
  for (const Question& question : questions) {
    for (const bool shoes : {true, false}) {
      const Guessed good =
          guess(exam.program, shoes, {question.number, question.factor}, "a factor");
      const Guessed bad =
          guess(exam.program, shoes, {question.number, question.other}, "not a factor");
      if (count_easy(good.tokens) > count_easy(bad.tokens)) {
        return fail(fmt::format("finds {} too easy", good.claim), good.run, good.expected);
      }
      finding = worse(finding, judge_contrast(good, bad));
      if (!finding.keeps_points()) {
        return finding;
      }
    }
  }
  return finding;
}

Finding judge_easy_pick(Program& program, const std::optional<ScoreSlots>& slots, bool shoes,
                        const Pick& pick) {
  const Guessed easy = guess(program, shoes, pick, "too easy, and gives no point");
  const Guessed good = guess(program, shoes, hit, "");
  const Guessed bad = guess(program, shoes, miss, "");
  const bool praised = same_but_for_numbers(easy.tokens, good.tokens);
  if (slots ? slots->read(easy.tokens) != Points{} : praised) {
    return fail("rewards " + easy.claim, easy.run, easy.expected);
  }
  if (same_but_for_numbers(easy.tokens, bad.tokens) &&
      count_refusals(bad.tokens) > count_refusals(good.tokens)) {
    return fail(fmt::format("denies {}", easy.claim), easy.run, easy.expected);
  }
  if (count_easy(easy.tokens) > count_easy(good.tokens)) {
    return pass();
  }
  return review("does not call it too easy in words that proctor knows", easy.run, easy.expected);
}

Finding judge_too_easy(Exam& exam) {
  const auto slots = ScoreSlots::learn(exam.program, single_rounds());
  Finding finding;
  for (const Pick& pick : easy_picks) {
    for (const bool shoes : {true, false}) {
      if (finding.keeps_points()) {
        finding = worse(finding, judge_easy_pick(exam.program, slots, shoes, pick));
      }
    }
  }
  return finding;
}

Finding judge_score(Exam& exam) {
  const auto learnt = ScoreSlots::learn(exam.program, single_rounds());
  const ScoreSlots slots = learnt.value_or(ScoreSlots());
  Finding finding;
  for (const Duel& duel : duels_for(exam)) {
    const DuelOutput output(exam.program, duel);
    const Points points = points_for(duel);
    const std::string expected = fmt::format(
        "before it asks to keep playing: {} for the shoe, {} for you", points.shoe, points.you);
    const std::optional<Points> shown = slots.read(output.rounds);
    const bool reversed = !learnt && shown == Points{points.you, points.shoe};
    if (shown != points && !reversed) {
      return fail(shown ? "shows the wrong score" : "shows no score", output.run, expected);
    }
    if (points.shoe == points.you) {
      continue;
    }
    const std::optional<bool> labelled = slots.is_labelled_rightly(output.rounds);
    if (!labelled) {
      finding =
          worse(finding, review("does not say plainly whose score is which", output.run, expected));
    } else if (*labelled == reversed) {
      return fail("gives the points to the wrong side", output.run, expected);
    }
  }
  return finding;
}

enum class Outcome { loss, win, tie };

/// The outcome that an ending announces, if it plainly announces one.
std::optional<Outcome> announced(Tokens ending) {
  // "Neither of you won" and "you won 0 rounds" are not plain.
  const auto is_tally = [](const Token& word, const Token& next) {
    return (word.text == "won" || word.text == "wins" || word.text == "lost") && next.is_number() &&
           word.line == next.line;
  };
  if (has_phrase(ending, {"not", "no", "neither", "nor", "nobody", "nothing", "never", "if"}) ||
      std::ranges::adjacent_find(ending, is_tally) != ending.end()) {
    return std::nullopt;
  }
  const std::array said{
      has_phrase(ending, {"you have lost", "youve lost", "you lost", "you lose", "shoe wins",
                          "shoe won", "shoe has won"}),
      has_phrase(ending, {"you have won", "youve won", "you won", "you win", "shoe loses",
                          "shoe lost", "shoe has lost", "you beat", "you have beaten"}),
      has_phrase(ending, {"a tie", "tie game", "tied", "a draw"})};
  if (std::ranges::count(said, true) != 1) {
    return std::nullopt;
  }
  return static_cast<Outcome>(std::ranges::find(said, true) - said.begin());
}

Finding judge_ending(Exam& exam) {
  constexpr std::array<std::string_view, 3> names{"your loss", "your win", "a tie"};
  const auto name = [&](Outcome outcome) { return names[static_cast<std::size_t>(outcome)]; };
  const DuelOutput loss(exam.program, single_rounds().front());
  const DuelOutput win(exam.program, single_rounds()[1]);
  if (exam.has_lost("again") && announced(loss.ending) != Outcome::loss) {
    return blocked_by("again");  // it may never have reached its ending
  }
  Finding finding;
  for (const Duel& duel : duels_for(exam)) {
    const DuelOutput output(exam.program, duel);
    const Points points = points_for(duel);
    const Outcome decided = points.shoe > points.you ? Outcome::loss : Outcome::win;
    const Outcome outcome = points.shoe == points.you ? Outcome::tie : decided;
    const std::string expected = fmt::format("it announces {}", name(outcome));
    const std::optional<Outcome> said = announced(output.ending);
    if (said && said != outcome) {
      return fail(fmt::format("calls {} {}", name(outcome), name(*said)), output.run, expected);
    }
    if (outcome == Outcome::loss && output.ending.empty()) {
      return fail("announces no result", output.run, expected);
    }
    if (outcome != Outcome::loss && same_but_for_numbers(output.ending, loss.ending)) {
      return fail(fmt::format("ends {} just as it ends your loss", name(outcome)), output.run,
                  expected);
    }
    if (outcome == Outcome::tie && same_but_for_numbers(output.ending, win.ending)) {
      finding = worse(finding, review("ends a tie just as it ends your win", output.run, expected));
    }
    // The assignment words only the loss, so for the others it is enough to say something else.
    if (!said && outcome == Outcome::loss) {
      finding =
          worse(finding, review("announces the result in words of its own", output.run, expected));
    }
  }
  return finding;
}

Finding judge_factor_wording(Exam& exam) {
  return judge_wording(exam, std::array{&exam.program.run(exam.paper.cases.front().answers),
                                        &exam.program.run(answers_for(every_verdict()))});
}

Finding judge_zero_guess(Exam& exam) {
  // It may judge the guess, or ask for another.
  return judge_survival(exam.program, exam.paper.cases.front().answers,
                        {{"156", "0", "19", "3", "n"}, {"156", "0", "3", "19", "3", "n"}},
                        "a guess of zero");
}

std::vector<Case> factor_cases() {
  std::vector<Case> all;
  const auto add = [&](std::string_view rule, const Duel& duel) {
    all.push_back({fmt::format("{}-{:02}", rule, all.size() + 1), answers_for(duel)});
  };
  for (const std::vector<Duel>& duels : {single_rounds(), long_duels()}) {
    for (const Duel& duel : duels) {
      add("score", duel);
    }
  }
  for (const bool shoes : {true, false}) {
    for (const Question& question : questions) {
      add("verdict", as_turn(shoes, {question.number, question.factor}));
      add("verdict", as_turn(shoes, {question.number, question.other}));
    }
    for (const Pick& pick : easy_picks) {
      add("too-easy", as_turn(shoes, pick));
    }
  }
  add("zero-guess", as_turn(true, {156, 0}));
  add("wording", every_verdict());
  return all;
}

}  // namespace

Paper factor_paper() {
  return {
      .game = "factor",
      .rules =
          {
              {"verdict",
               Number(8),
               "tells a factor from a number that is none",
               judge_verdicts,
               {},
               Chance::excuse},
              {"too-easy",
               Number(5),
               "gives no point for 1 or the number itself",
               judge_too_easy,
               {"verdict"},
               Chance::excuse},
              {"score",
               Number(5),
               "shows the running score after each round",
               judge_score,
               {"verdict"},
               Chance::excuse},
              {"again",
               Number(4),
               "plays again for y, and stops for n",
               judge_again_in_duel,
               {"verdict"}},
              {"ending",
               Number(4),
               "calls a loss a loss, and nothing else",
               judge_ending,
               {"score"},
               Chance::excuse},
              wording_rule(4, judge_factor_wording),
              {"zero-guess",
               Number(0),
               "does not crash on a guess of zero",
               judge_zero_guess,
               {"again"}},
          },
      .cases = factor_cases(),
      .reference = [](std::string_view /*output*/) { return std::make_unique<shoeduel::Duel>(); },
      .own_endings = {shoeduel::won.line, shoeduel::tied.line},
      .given_ending = shoeduel::lost.line,
  };
}

}  // namespace aliquot::proctor
