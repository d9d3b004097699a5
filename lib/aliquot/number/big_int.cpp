#include "aliquot/number/big_int.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

namespace aliquot {

// Lehmer's algorithm. Euclid's replaces (a, b) by (b, a - q * b) until b is 0, and the first few
// quotients q depend only on the leading digits: 98765 / 43210 is 2, just as 98 / 43 is. So the
// steps are run on the leading 62 bits for as long as the bits below cannot change a quotient, and
// are then applied to the whole numbers at once.
BigInt greatest_common_divisor(BigInt a, BigInt b) {
  if (a < b) {
    std::swap(a, b);
  }
  while (b != 0) {
    const auto shift = std::max<std::size_t>(msb(a), 61) - 61;
    auto x = (a >> shift).convert_to<std::int64_t>();
    auto y = (b >> shift).convert_to<std::int64_t>();
    // The steps so far turn (a, b) into (xa * a + xb * b, ya * a + yb * b).
    std::int64_t xa = 1;
    std::int64_t xb = 0;
    std::int64_t ya = 0;
    std::int64_t yb = 1;
    while (y + ya != 0 && y + yb != 0 && (x + xa) / (y + ya) == (x + xb) / (y + yb)) {
      const std::int64_t q = (x + xa) / (y + ya);
      x = std::exchange(y, x - q * y);
      xa = std::exchange(ya, xa - q * ya);
      xb = std::exchange(yb, xb - q * yb);
    }
    if (xb == 0) {  // No step was certain, so take one on the whole numbers.
      a = std::exchange(b, a % b);
    } else {
      BigInt next_a = xa * a + xb * b;
      b = ya * a + yb * b;
      a = std::move(next_a);
    }
  }
  return a;
}

std::int64_t remove_twos(BigInt& value) {
  const auto count = lsb(value);
  value >>= count;
  return static_cast<std::int64_t>(count);
}

std::int64_t remove_fives(BigInt& value) {
  std::int64_t count = 0;
  // Long strides first: a number may have tens of thousands of fives.
  for (const unsigned stride : {27U, 1U}) {
    for (const BigInt power = pow(BigInt(5), stride); value % power == 0; value /= power) {
      count += stride;
    }
  }
  return count;
}

}  // namespace aliquot
