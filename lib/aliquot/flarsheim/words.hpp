#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "aliquot/flarsheim/rules.hpp"
#include "aliquot/io/json.hpp"
#include "aliquot/io/writer.hpp"

// What flarsheim says, and what it takes for an answer.
namespace aliquot::flarsheim {

inline constexpr std::string_view welcome = "Welcome! I am the Great and Powerful Flarsheim.";
inline constexpr std::string_view invitation = "Think of a number between 1 and 100.";
inline constexpr std::string_view again_prompt = "Do you want to play again (Y or N)? ";

std::string remainder_prompt(int divisor);

/// Throws Rejection.
int read_remainder(std::string_view answer, int divisor);

/// The number that was thought of, if there is one.
struct Reveal {
  static constexpr std::string_view type = "reveal";
  Remainders remainders;
  std::optional<int> number;

  void narrate(Writer& out) const;
  void print(Writer& out) const;
  void describe(JsonObject& record) const;
};

}  // namespace aliquot::flarsheim
