#include "aliquot/flarsheim/game.hpp"

#include <array>
#include <cstddef>

#include "aliquot/flarsheim/rules.hpp"
#include "aliquot/flarsheim/words.hpp"
#include "aliquot/play/answers.hpp"

namespace aliquot::flarsheim {
namespace {

constexpr std::array round_fields{Field{"mod3", "2"}, Field{"mod5", "3"}, Field{"mod7", "2"}};
constexpr RoundLayout round_layout{.fields = round_fields};

auto remainder_by(int divisor) {
  return [divisor](std::string_view answer) { return read_remainder(answer, divisor); };
}

Status play(Console& console, const Remainders& remainders) {
  const std::optional<int> number = reveal(remainders);
  console.report(Reveal{remainders, number});
  return yes_if(number.has_value());
}

}  // namespace

const RoundLayout& Flarsheim::layout() const { return round_layout; }

Status Flarsheim::play_round(Console& console, const Fields& fields) {
  Remainders remainders{};
  for (std::size_t i = 0; i < divisors.size(); ++i) {
    remainders[i] = fields.read(i, remainder_by(divisors[i]));
  }
  return play(console, remainders);
}

void Flarsheim::play_game(Dialogue& dialogue) {
  dialogue.print_if_dialogue(welcome);
  dialogue.repeat([&] {
    dialogue.print_if_dialogue(invitation);
    Remainders remainders{};
    for (std::size_t i = 0; i < divisors.size(); ++i) {
      remainders[i] = dialogue.ask(remainder_prompt(divisors[i]), remainder_by(divisors[i]));
    }
    play(dialogue, remainders);
    return dialogue.ask_for_more(again_prompt, read_yes_or_no);
  });
  dialogue.end();
}

}  // namespace aliquot::flarsheim
