#include "aliquot/shoeduel/solo.hpp"

#include <cstdint>

#include "aliquot/play/answers.hpp"
#include "aliquot/shoeduel/deck.hpp"
#include "aliquot/shoeduel/words.hpp"

namespace aliquot::shoeduel {
namespace {

void print_tally(Dialogue& dialogue, std::int64_t right_count) {
  if (dialogue.rounds() > 0) {
    dialogue.print_if_text(tally(right_count, dialogue.rounds()));
  }
}

}  // namespace

void play_solo(Dialogue& dialogue, const Arithmetic& game, Shoe shoe) {
  const DecimalSign decimal = dialogue.settings().decimal;
  Deck<Problem> deck(
      [&](std::int64_t extra_range) { return shoe.make_problem(game.sums_only(), extra_range); },
      WhenEmpty::start_over);
  std::int64_t wrong_count = 0;
  dialogue.repeat([&] {
    const Problem problem = deck.deal();
    dialogue.show_own_answer(first_prompt, spell(problem.first, decimal));
    if (!game.sums_only()) {
      dialogue.show_own_answer(operator_prompt, spell(problem.op));
    }
    dialogue.show_own_answer(second_prompt, spell(problem.second, decimal));
    if (game.ask_for_guess(dialogue, problem) == Status::no) {
      ++wrong_count;
      dialogue.print_if_text(correction(problem, decimal));
      deck.bring_back(problem);
    }
    return dialogue.ask_for_more(another_prompt, read_yes_or_no);
  });
  print_tally(dialogue, dialogue.rounds() - wrong_count);
  dialogue.end([&](JsonObject& record) { describe_marks(record, dialogue.rounds(), wrong_count); });
}

void play_solo(Dialogue& dialogue, const Factor& /*game*/, Shoe shoe) {
  Deck<std::int64_t> deck([&](std::int64_t extra_range) { return shoe.pick_number(extra_range); },
                          WhenEmpty::start_over);
  const auto shoe_guesses = [&] {
    const Number number = dialogue.ask(shoes_turn.number_prompt, read_picked_number);
    const Number guess = shoe.guess_factor(number);
    dialogue.show_own_answer(shoes_turn.guess_prompt, guess.to_string());
    return judge_guess(dialogue, shoes_turn.player, number, guess);
  };
  const auto you_guess = [&] {
    const std::int64_t number = deck.deal();
    dialogue.show_own_answer(your_turn.number_prompt, std::to_string(number));
    const Number guess = dialogue.ask(your_turn.guess_prompt, read_whole);
    const bool scores = judge_guess(dialogue, your_turn.player, Number(number), guess);
    if (!scores) {
      dialogue.print_if_text(factor_hint(number, least_factor(number)));
      deck.bring_back(number);
    }
    return scores;
  };
  const Score score = play_factor_rounds(dialogue, shoe_guesses, you_guess);
  print_tally(dialogue, score.you);
  end_factor_game(dialogue, score);
}

}  // namespace aliquot::shoeduel
