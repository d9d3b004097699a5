#include "aliquot/flarsheim/words.hpp"

#include <cstdint>

#include "aliquot/play/answers.hpp"
#include "aliquot/play/rejection.hpp"

namespace aliquot::flarsheim {

std::string remainder_prompt(int divisor) {
  return "What is the remainder when your number is divided by " + std::to_string(divisor) + "? ";
}

int read_remainder(std::string_view answer, int divisor) {
  const Number remainder = read_whole(answer);
  if (remainder.sign() < 0) {
    throw Rejection("The remainder must be 0 or more.");
  }
  if (remainder >= Number(divisor)) {
    throw Rejection("The remainder must be less than " + std::to_string(divisor) + '.');
  }
  return static_cast<int>(remainder.to_int64().value());
}

void Reveal::narrate(Writer& out) const {
  if (number) {
    out << "The number you were thinking of is " << std::int64_t{*number} << ".\n"
        << "Isn't that amazing?\n";
  } else {
    out << "No number between 1 and 100 leaves those remainders.\n";
  }
}

void Reveal::print(Writer& out) const {
  if (number) {
    out << std::int64_t{*number} << '\n';
  } else {
    out << "none\n";
  }
}

void Reveal::describe(JsonObject& record) const {
  record.array("remainders", remainders, [](Writer& out, std::int64_t value) { out << value; });
  if (number) {
    record.integer("number", *number);
  } else {
    record.null("number");
  }
}

}  // namespace aliquot::flarsheim
