#include "aliquot/flarsheim/rules.hpp"

#include <range/v3/algorithm/equal.hpp>
#include <range/v3/algorithm/find_if.hpp>
#include <range/v3/view/iota.hpp>
#include <range/v3/view/transform.hpp>

namespace aliquot::flarsheim {

std::optional<int> reveal(const Remainders& remainders) {
  const auto fits = [&](int number) {
    const auto remainder_by = [number](int divisor) { return number % divisor; };
    return ranges::equal(divisors | ranges::views::transform(remainder_by), remainders);
  };
  const auto candidates = ranges::views::closed_iota(lowest, highest);
  const auto found = ranges::find_if(candidates, fits);
  return found == candidates.end() ? std::nullopt : std::optional(*found);
}

}  // namespace aliquot::flarsheim
