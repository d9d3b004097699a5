#include "aliquot/shoeduel/factor.hpp"

#include <array>
#include <optional>

#include "aliquot/play/answers.hpp"
#include "aliquot/shoeduel/words.hpp"

namespace aliquot::shoeduel {
namespace {

constexpr std::array factor_fields{Field{"number", "156"}, Field{"guess", "3"}};
constexpr RoundLayout factor_layout{.fields = factor_fields, .has_pupils = true};

bool ask_for_turn(Dialogue& dialogue, const FactorTurn& turn) {
  const Number number = dialogue.ask(turn.number_prompt, read_picked_number);
  const Number guess = dialogue.ask(turn.guess_prompt, read_whole);
  return judge_guess(dialogue, turn.player, number, guess);
}

const Ending& ending_for(const Score& score) {
  if (score.shoe == score.you) {
    return tied;
  }
  return score.shoe > score.you ? lost : won;
}

}  // namespace

const RoundLayout& Factor::layout() const { return factor_layout; }

Status Factor::play_round(Console& console, const Fields& fields) {
  const Number number = fields.read(0, read_picked_number);
  return yes_if(judge_guess(console, std::nullopt, number, fields.read(1, read_whole)));
}

bool Factor::is_right(const Fields& fields) const {
  try {
    return judge_factor(fields.read(0, read_picked_number), fields.read(1, read_whole)) ==
           FactorVerdict::factor;
  } catch (const Rejection&) {
    return false;
  }
}

void Factor::play_game(Dialogue& dialogue) {
  const auto shoe_guesses = [&] { return ask_for_turn(dialogue, shoes_turn); };
  const auto you_guess = [&] { return ask_for_turn(dialogue, your_turn); };
  end_factor_game(dialogue, play_factor_rounds(dialogue, shoe_guesses, you_guess));
}

bool judge_guess(Console& console, std::optional<std::string_view> player, const Number& number,
                 const Number& guess) {
  const FactorVerdict verdict = judge_factor(number, guess);
  console.report(FactorGuess{player, number, guess, verdict});
  return verdict == FactorVerdict::factor;
}

Score play_factor_rounds(Dialogue& dialogue, const std::function<bool()>& shoe_guesses,
                         const std::function<bool()>& you_guess) {
  Score score;
  dialogue.repeat([&] {
    // Points wait for both turns, so that an unfinished round scores nothing.
    const int shoes_point = shoe_guesses() ? 1 : 0;
    const int your_point = you_guess() ? 1 : 0;
    score = {score.shoe + shoes_point, score.you + your_point};
    dialogue.report(score);
    return dialogue.ask_for_more(score.keep_playing_prompt(), read_yes_or_no);
  });
  return score;
}

void end_factor_game(Dialogue& dialogue, const Score& score) {
  const bool played = dialogue.rounds() > 0;
  if (played) {
    dialogue.print_if_text(ending_for(score).line);
  }
  dialogue.end([&](JsonObject& record) {
    score.describe(record);
    if (played) {
      record.string("winner", ending_for(score).winner);
    } else {
      record.null("winner");
    }
  });
}

}  // namespace aliquot::shoeduel
