#include "aliquot/shoeduel/solo.hpp"

#include <cstdint>

#include "aliquot/play/answers.hpp"
#include "aliquot/shoeduel/deck.hpp"
#include "aliquot/shoeduel/duel.hpp"
#include "aliquot/shoeduel/words.hpp"

namespace aliquot::shoeduel {
namespace {

void announce_tally(Dialogue& dialogue, std::int64_t right_count) {
  if (dialogue.rounds() > 0) {
    dialogue.announce(tally(right_count, dialogue.rounds()));
  }
}

}  // namespace

void play_solo_arithmetic(Dialogue& dialogue, const Arithmetic& game, Shoe& shoe) {
  const DecimalSign decimal = dialogue.settings().decimal;
  Deck<Problem> deck(
      [&](std::int64_t stretch) { return shoe.make_problem(game.sums_only(), stretch); },
      WhenEmpty::start_over);
  std::int64_t wrong_count = 0;
  dialogue.repeat([&] {
    const Problem problem = deck.deal();
    dialogue.answer_itself(first_prompt, spell(problem.first, decimal));
    if (!game.sums_only()) {
      dialogue.answer_itself(operator_prompt, spell(problem.op));
    }
    dialogue.answer_itself(second_prompt, spell(problem.second, decimal));
    if (game.ask_for_guess(dialogue, problem) == Status::no) {
      ++wrong_count;
      dialogue.announce(correction(problem, decimal));
      deck.bring_back(problem);
    }
    return dialogue.ask_for_more(another_prompt, read_yes_or_no);
  });
  announce_tally(dialogue, dialogue.rounds() - wrong_count);
  dialogue.end([&](JsonObject& record) { describe_marks(record, dialogue.rounds(), wrong_count); });
}

void play_solo_factor(Dialogue& dialogue, Shoe& shoe) {
  Deck<std::int64_t> deck([&](std::int64_t stretch) { return shoe.pick_number(stretch); },
                          WhenEmpty::start_over);
  const auto shoe_guesses = [&] {
    const Number number = dialogue.ask(shoes_turn.number_prompt, read_picked_number);
    const Number guess = shoe.guess_factor(number);
    dialogue.answer_itself(shoes_turn.guess_prompt, guess.to_string());
    return judge_guess(dialogue, shoes_turn.player, number, guess);
  };
  const auto you_guess = [&] {
    const std::int64_t number = deck.deal();
    dialogue.answer_itself(your_turn.number_prompt, std::to_string(number));
    const Number guess = dialogue.ask(your_turn.guess_prompt, read_whole);
    const bool scores = judge_guess(dialogue, your_turn.player, Number(number), guess);
    if (!scores) {
      dialogue.announce(factor_hint(number, least_factor(number)));
      deck.bring_back(number);
    }
    return scores;
  };
  const Score score = play_duel(dialogue, shoe_guesses, you_guess);
  announce_tally(dialogue, score.you);
  end_duel(dialogue, score);
}

}  // namespace aliquot::shoeduel
