#include "aliquot/number/number.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <numeric>
#include <stdexcept>
#include <utility>

#include "aliquot/number/big_int.hpp"
#include "aliquot/number/short_decimal.hpp"

namespace aliquot {
namespace {

__extension__ using Int128 = __int128;

// Each stores its result and says whether that is exact.
bool add(std::int64_t a, std::int64_t b, std::int64_t& sum) {
  return !__builtin_add_overflow(a, b, &sum);
}
bool subtract(std::int64_t a, std::int64_t b, std::int64_t& difference) {
  return !__builtin_sub_overflow(a, b, &difference);
}
bool multiply(std::int64_t a, std::int64_t b, std::int64_t& product) {
  return !__builtin_mul_overflow(a, b, &product);
}

BigInt big_power_of_ten(std::int64_t exponent) {
  return pow(BigInt(10), static_cast<unsigned>(exponent));
}

std::uint64_t magnitude(std::int64_t value) {
  const auto bits = static_cast<std::uint64_t>(value);
  return value < 0 ? 0 - bits : bits;
}

/// Divides out every five, and counts them. Requires a value other than 0.
int remove_machine_fives(std::uint64_t& value) {
  int count = 0;
  for (; value % 5 == 0; value /= 5) {
    ++count;
  }
  return count;
}

/// Turns the digits of a whole number into a decimal with so many places.
std::string with_point(std::string digits, std::int64_t decimal_places, bool negative) {
  const auto places = static_cast<std::size_t>(decimal_places);
  if (places >= digits.size()) {
    digits.insert(0, places + 1 - digits.size(), '0');
  }
  if (places > 0) {
    digits.insert(digits.size() - places, 1, '.');
  }
  return negative ? '-' + digits : digits;
}

}  // namespace

/// The arithmetic of numbers that overflow machine integers. It is kept out of line, so that the
/// code for the usual case stays small.
struct Number::Big {
  BigInt numerator;
  BigInt denominator;  // positive

  static Big of(const Number& number) {
    return number.big_ ? *number.big_ : Big{number.numerator_, number.denominator_};
  }

  static Number make(BigInt numerator, BigInt denominator) {
    Number number(numerator.sign());
    number.big_ = std::make_shared<const Big>(Big{std::move(numerator), std::move(denominator)});
    return number;
  }

  /// a + sign * b
  [[gnu::noinline]] static Number sum(const Number& a, int sign, const Number& b) {
    const Big x = of(a);
    const Big y = of(b);
    return make(x.numerator * y.denominator + sign * y.numerator * x.denominator,
                x.denominator * y.denominator);
  }

  [[gnu::noinline]] static Number product(const Number& a, const Number& b) {
    const Big x = of(a);
    const Big y = of(b);
    return make(x.numerator * y.numerator, x.denominator * y.denominator);
  }

  [[gnu::noinline]] static Number quotient(const Number& a, const Number& b) {
    const Big x = of(a);
    const Big y = of(b);
    return make(x.numerator * y.denominator * b.sign(), x.denominator * abs(y.numerator));
  }

  [[gnu::noinline]] static std::strong_ordering compare(const Number& a, const Number& b) {
    return sum(a, -1, b).sign() <=> 0;
  }

  [[gnu::noinline]] static Number from_digits(std::string_view digits, std::int64_t exponent) {
    // A leading zero would make it octal.
    digits.remove_prefix(std::min(digits.find_first_not_of('0'), digits.size()));
    const BigInt value = digits.empty() ? BigInt(0) : BigInt(std::string(digits));
    return exponent < 0 ? make(value, big_power_of_ten(-exponent))
                        : make(value * big_power_of_ten(exponent), 1);
  }

  /// Requires a number other than 0.
  [[gnu::noinline, nodiscard]] std::optional<std::int64_t> decimal_places() const {
    BigInt bottom = denominator;
    const std::int64_t twos = remove_twos(bottom);
    const std::int64_t fives = remove_fives(bottom);
    BigInt top = abs(numerator);
    if (top % bottom != 0) {
      return std::nullopt;
    }
    return std::max({twos - remove_twos(top), fives - remove_fives(top), std::int64_t{0}});
  }

  [[nodiscard]] std::string to_string() const {
    if (const auto places = numerator == 0 ? 0 : decimal_places()) {
      const BigInt scaled = abs(numerator) * big_power_of_ten(*places) / denominator;
      return with_point(scaled.str(), *places, numerator < 0);
    }
    const BigInt common = greatest_common_divisor(abs(numerator), denominator);
    return (numerator / common).str() + '/' + (denominator / common).str();
  }
};

void Number::refuse_denominator() { throw std::domain_error("the denominator must be positive"); }

Number Number::from_digits(std::string_view digits, std::int64_t exponent) {
  if (exponent < -machine_digits ||
      std::ssize(digits) + std::max<std::int64_t>(exponent, 0) > machine_digits) {
    return Big::from_digits(digits, exponent);
  }
  std::int64_t value = 0;
  for (const char digit : digits) {
    value = value * 10 + (digit - '0');
  }
  return exponent < 0 ? Number(value, machine_power_of_ten(-exponent))
                      : Number(value * machine_power_of_ten(exponent));
}

bool Number::is_whole() const {
  return big_ ? big_->numerator % big_->denominator == 0 : numerator_ % denominator_ == 0;
}

std::optional<std::int64_t> Number::to_int64() const {
  using Limits = std::numeric_limits<std::int64_t>;
  if (!is_whole()) {
    return std::nullopt;
  }
  if (!big_) {
    return numerator_ / denominator_;
  }
  const BigInt whole = big_->numerator / big_->denominator;
  if (whole < Limits::min() || whole > Limits::max()) {
    return std::nullopt;
  }
  return whole.convert_to<std::int64_t>();
}

// The decimals end if the denominator, in lowest terms, is made of twos and fives alone: that is,
// if what is left of it without them divides the numerator.
std::optional<std::int64_t> Number::decimal_places() const {
  if (sign() == 0) {
    return 0;
  }
  if (big_) {
    return big_->decimal_places();
  }
  std::uint64_t top = magnitude(numerator_);
  std::uint64_t bottom = magnitude(denominator_);
  const int twos = std::countr_zero(bottom) - std::countr_zero(top);
  const int fives = remove_machine_fives(bottom) - remove_machine_fives(top);
  if (top % (bottom >> std::countr_zero(bottom)) != 0) {
    return std::nullopt;
  }
  return std::max({twos, fives, 0});
}

std::string Number::to_string() const {
  if (big_) {
    return big_->to_string();
  }
  const auto places = decimal_places();
  if (!places) {
    const auto common =
        static_cast<std::int64_t>(std::gcd(magnitude(numerator_), magnitude(denominator_)));
    return std::to_string(numerator_ / common) + '/' + std::to_string(denominator_ / common);
  }
  std::int64_t scaled = 0;
  if (*places > machine_digits || !multiply(numerator_, machine_power_of_ten(*places), scaled)) {
    return Big::of(*this).to_string();
  }
  return with_point(std::to_string(magnitude(scaled / denominator_)), *places, sign() < 0);
}

Number operator+(const Number& a, const Number& b) {
  Number sum;
  std::int64_t left = 0;
  std::int64_t right = 0;
  if (!a.big_ && !b.big_ && multiply(a.numerator_, b.denominator_, left) &&
      multiply(b.numerator_, a.denominator_, right) && add(left, right, sum.numerator_) &&
      multiply(a.denominator_, b.denominator_, sum.denominator_)) {
    return sum;
  }
  return Number::Big::sum(a, 1, b);
}

Number operator-(const Number& a, const Number& b) {
  Number difference;
  std::int64_t left = 0;
  std::int64_t right = 0;
  if (!a.big_ && !b.big_ && multiply(a.numerator_, b.denominator_, left) &&
      multiply(b.numerator_, a.denominator_, right) &&
      subtract(left, right, difference.numerator_) &&
      multiply(a.denominator_, b.denominator_, difference.denominator_)) {
    return difference;
  }
  return Number::Big::sum(a, -1, b);
}

Number operator*(const Number& a, const Number& b) {
  Number product;
  if (!a.big_ && !b.big_ && multiply(a.numerator_, b.numerator_, product.numerator_) &&
      multiply(a.denominator_, b.denominator_, product.denominator_)) {
    return product;
  }
  return Number::Big::product(a, b);
}

Number operator/(const Number& a, const Number& b) {
  if (b.sign() == 0) {
    throw std::domain_error("division by zero");
  }
  // Both parts take the divisor's sign, which keeps the denominator positive.
  Number quotient;
  if (!a.big_ && !b.big_ &&
      multiply(a.numerator_, b.denominator_ * b.sign(), quotient.numerator_) &&
      multiply(a.denominator_ * b.sign(), b.numerator_, quotient.denominator_)) {
    return quotient;
  }
  return Number::Big::quotient(a, b);
}

std::strong_ordering operator<=>(const Number& a, const Number& b) {
  if (a.big_ || b.big_) {
    return Number::Big::compare(a, b);
  }
  return Int128{a.numerator_} * b.denominator_ <=> Int128{b.numerator_} * a.denominator_;
}

}  // namespace aliquot
