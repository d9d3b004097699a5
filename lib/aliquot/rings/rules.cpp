#include "aliquot/rings/rules.hpp"

namespace aliquot::rings {

Progression numbers(const Round& round) {
  return round.direction == Direction::up ? Progression{round.min, round.max, 1}
                                          : Progression{round.max, round.min, -1};
}

std::optional<Count> count(std::int64_t number, std::int64_t min) {
  if (number % 5 == 0) {
    return Count{number, 5, std::nullopt};
  }
  if (number % 3 == 0) {
    return Count{number, 3, Progression{0, number, number > 0 ? 3 : -3}};
  }
  if (number % 2 == 0) {
    return Count{number, 2, Progression{min % 2 == 0 ? min : min + 1, number, 2}};
  }
  return std::nullopt;
}

}  // namespace aliquot::rings
