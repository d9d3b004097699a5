#include "aliquot/proctor/games/duellist.hpp"

#include <algorithm>
#include <string>

#include "aliquot/proctor/judge/paper.hpp"
#include "aliquot/shoeduel/rules.hpp"

namespace aliquot::proctor {
namespace {

/// How many digits may follow a score: a round's number, say, or "1 for yes".
constexpr std::size_t deepest_slot = 6;

/// The indices of the numbers from 0 to 9, the last first.
std::vector<std::size_t> digits_from_the_end(Tokens tokens) {
  std::vector<std::size_t> found;
  for (std::size_t at = tokens.size(); at-- > 0;) {
    if (tokens[at].is_number() && tokens[at].value >= 0 && tokens[at].value <= 9) {
      found.push_back(at);
    }
  }
  return found;
}

double point_for(const Pick& pick) {
  return shoeduel::judge_factor(Number(pick.number), Number(pick.guess)) ==
                 shoeduel::FactorVerdict::factor
             ? 1
             : 0;
}

bool names_shoe(Tokens tokens, std::size_t at) {
  return at < tokens.size() && tokens[at].text.starts_with("shoe");
}

bool names_you(Tokens tokens, std::size_t at) {
  const std::string& word = tokens[at].text;
  return word == "you" || word == "player" || word == "human" ||
         (word == "your" && !names_shoe(tokens, at + 1));
}

}  // namespace

Answers answers_for(const Duel& duel) {
  Answers answers;
  for (const DuelRound& round : duel) {
    for (const int number :
         {round.shoe.number, round.shoe.guess, round.you.number, round.you.guess}) {
      answers.push_back(std::to_string(number));
    }
    answers.emplace_back(&round == &duel.back() ? "n" : "y");
  }
  return answers;
}

Points points_for(const Duel& duel) {
  Points points;
  for (const DuelRound& round : duel) {
    points.shoe += point_for(round.shoe);
    points.you += point_for(round.you);
  }
  return points;
}

DuelOutput::DuelOutput(Program& program, const Duel& duel) : run(program.run(answers_for(duel))) {
  Duel longer = duel;
  longer.push_back({{221, 17}, {221, 17}});
  const Transcript whole = tokenise(run.out);
  const Transcript other = tokenise(program.run(answers_for(longer)).out);
  std::size_t cut = common_start(whole, other);
  if (cut == other.size()) {  // it never plays on, so its last question mark must serve
    const auto mark =
        std::find_if(whole.rbegin(), whole.rend(), [](const Token& t) { return t.text == "?"; });
    cut = mark == whole.rend() ? cut : static_cast<std::size_t>(whole.rend() - mark);
  }
  // An ending may start like a prompt: "You win", "You pick".
  std::size_t start = cut;
  while (start < whole.size() && start > 0 && cut - start < 2 && whole[start - 1].is_word() &&
         !starts_sentence(whole, start)) {
    --start;
  }
  rounds.assign(whole.begin(), whole.begin() + static_cast<std::ptrdiff_t>(start));
  ending.assign(whole.begin() + static_cast<std::ptrdiff_t>(start), whole.end());
}

std::optional<ScoreSlots> ScoreSlots::learn(Program& program, const std::vector<Duel>& duels) {
  std::vector<DuelOutput> outputs;
  outputs.reserve(duels.size());
  for (const Duel& duel : duels) {
    outputs.emplace_back(program, duel);
  }
  for (std::size_t far = 1; far <= deepest_slot; ++far) {
    for (std::size_t near = far; near-- > 0;) {
      for (const ScoreSlots slots : {ScoreSlots(far, near), ScoreSlots(near, far)}) {
        if (std::ranges::equal(outputs, duels, [&](const DuelOutput& output, const Duel& duel) {
              return slots.read(output.rounds) == points_for(duel);
            })) {
          return slots;
        }
      }
    }
  }
  return std::nullopt;
}

std::optional<Points> ScoreSlots::read(Tokens rounds) const {
  const std::vector<std::size_t> digits = digits_from_the_end(rounds);
  if (digits.size() <= std::max(shoe_, you_)) {
    return std::nullopt;
  }
  return Points{rounds[digits[shoe_]].value, rounds[digits[you_]].value};
}

// In "Shoe 1, you 0" and in "1 for your shoe, 0 for you" alike, one label stands between the
// scores and the other outside them, in the same order as the scores.
std::optional<bool> ScoreSlots::is_labelled_rightly(Tokens rounds) const {
  const std::vector<std::size_t> digits = digits_from_the_end(rounds);
  const std::size_t first = digits[std::max(shoe_, you_)];
  const std::size_t second = digits[std::min(shoe_, you_)];
  std::size_t at = first;
  while (!starts_sentence(rounds, at)) {
    --at;
  }
  std::vector<std::size_t> labels;
  for (; at <= second || !starts_sentence(rounds, at); ++at) {
    if (names_shoe(rounds, at) || names_you(rounds, at)) {
      labels.push_back(at);
    }
  }
  if (labels.size() < 2) {
    return std::nullopt;
  }
  // Words after the second score's label belong to the question.
  const bool labels_lead = labels[0] < first && labels[1] > first && labels[1] < second;
  const bool labels_follow = labels[0] > first && labels[0] < second && labels[1] > second;
  const bool labels_flank = labels.size() == 2 && labels[0] < first && labels[1] > second;
  if (!(labels_lead || labels_follow || labels_flank) ||
      names_shoe(rounds, labels[0]) == names_shoe(rounds, labels[1])) {
    return std::nullopt;
  }
  return names_shoe(rounds, labels[0]) == (shoe_ > you_);
}

}  // namespace aliquot::proctor
