// Puts one question to the rules of each game.

#include <cstdint>
#include <iostream>
#include <variant>

#include <aliquot/flarsheim/rules.hpp>
#include <aliquot/number/number.hpp>
#include <aliquot/number/spelling.hpp>
#include <aliquot/rings/rules.hpp>
#include <aliquot/shoeduel/rules.hpp>

int main() {
  using namespace aliquot;

  // A progression works out each term when asked, so its length costs nothing.
  if (const auto count = rings::count(/*number=*/12, /*min=*/3); count && count->multiples) {
    const rings::Progression& multiples = *count->multiples;
    std::cout << "rings counts";
    for (std::int64_t i = 0; i < multiples.size(); ++i) {
      std::cout << ' ' << multiples[i];
    }
    std::cout << '\n';
  }

  if (const auto number = flarsheim::reveal({2, 3, 2})) {
    std::cout << "flarsheim reveals " << *number << '\n';
  }

  const Number result = shoeduel::calculate(Number(2), shoeduel::Operator::divide, Number(3));
  for (const char* typed : {"0,67", "0.7", "lots"}) {
    const std::variant<Number, Misspelling> parsed = parse_number(typed);
    if (const Number* guess = std::get_if<Number>(&parsed)) {
      const char* verdict = shoeduel::is_right(result, *guess) ? "right" : "wrong";
      std::cout << typed << " is " << verdict << " for " << result.to_string() << '\n';
    } else {
      std::cout << typed << " is not a number\n";
    }
  }
}
