#pragma once

#include <cstdint>
#include <string_view>

#include "aliquot/io/json.hpp"
#include "aliquot/io/writer.hpp"
#include "aliquot/rings/coin.hpp"
#include "aliquot/rings/progression_printer.hpp"
#include "aliquot/rings/rules.hpp"

// What rings says, and what it takes for an answer.
namespace aliquot::rings {

inline constexpr std::string_view min_prompt = "Min:";
inline constexpr std::string_view max_prompt = "Max:";
inline constexpr std::string_view direction_prompt = "Direction (up/down):";
inline constexpr std::string_view again_prompt = "Would you like to play again (Y or y for Yes)?";

inline constexpr std::string_view golden_rings = "five golden rings!";
inline constexpr std::string_view here_we_go = "Ok, here we go....";
inline constexpr std::string_view too_tired = "Sorry, I'm too tired to play again...";
inline constexpr std::string_view thanks = "Thanks for playing!";

// Each of these throws Rejection.
std::int64_t read_bound(std::string_view answer);
Direction read_direction(std::string_view answer);
Side read_side(std::string_view answer);

// The events that a console reports.

struct CountedLine {
  static constexpr std::string_view type = "count";
  const Count& count;
  ProgressionPrinter& printer;

  void print(Writer& out) const;
  void describe(JsonObject& record) const;
};

struct Flip {
  static constexpr std::string_view type = "coin";
  Side side;

  void print(Writer& out) const;
  void describe(JsonObject& record) const;
};

}  // namespace aliquot::rings
