#include "aliquot/shoeduel/plain_round.hpp"

#include "aliquot/number/short_decimal.hpp"

namespace aliquot::shoeduel {
namespace {

void skip_spaces(std::string_view& text) {
  while (text.starts_with(' ')) {
    text.remove_prefix(1);
  }
}

/// Removes the next character that is not a space, and the spaces around it; NUL if there is none.
char take_sign(std::string_view& text) {
  skip_spaces(text);
  if (text.empty()) {
    return '\0';
  }
  const char sign = text.front();
  text.remove_prefix(1);
  skip_spaces(text);
  return sign;
}

/// Removes what stands between the first two numbers, and returns the operator; NUL if it is amiss.
char take_operator(std::string_view& text, char separator, bool sums_only) {
  if (separator == ' ') {
    return take_sign(text);
  }
  if (take_sign(text) != separator) {
    return '\0';
  }
  if (sums_only) {
    return '+';
  }
  const char op = take_sign(text);
  return take_sign(text) == separator ? op : '\0';
}

}  // namespace

// Flattened, or the compiler keeps the text in memory between the calls.
[[gnu::flatten]] bool PlainRound::read(std::string_view text, char separator, bool sums_only) {
  if (!take_short_decimal(text, problem.first)) {
    return false;
  }
  const char op = take_operator(text, separator, sums_only);
  const char before_guess = separator == ' ' ? '=' : separator;
  if (!take_short_decimal(text, problem.second) || take_sign(text) != before_guess ||
      !take_short_decimal(text, guess) || !text.empty()) {
    return false;
  }
  problem.op = static_cast<Operator>(op);
  const bool divides = op == '/' && problem.second.sign() != 0;
  return op == '+' || (!sums_only && (op == '-' || op == '*' || divides));
}

}  // namespace aliquot::shoeduel
