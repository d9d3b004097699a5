#pragma once

#include <compare>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace aliquot {

/// An exact rational number of any size.
///
/// It is a pair of machine integers for as long as they hold it, and a pair of big ones after
/// that. Nothing outside this class can tell which. Fractions are reduced only when printed.
class Number {
 public:
  Number() = default;
  explicit Number(std::int64_t whole) : numerator_(whole) {}

  /// Throws std::domain_error unless the denominator is positive.
  Number(std::int64_t numerator, std::int64_t denominator)
      : numerator_(numerator), denominator_(denominator) {
    if (denominator <= 0) {
      refuse_denominator();
    }
  }

  /// `digits`, which holds only 0 to 9, times ten to the power of `exponent`.
  static Number from_digits(std::string_view digits, std::int64_t exponent);

  /// -1, 0 or 1.
  [[nodiscard]] int sign() const {
    return static_cast<int>(numerator_ > 0) - static_cast<int>(numerator_ < 0);
  }

  [[nodiscard]] bool is_whole() const;

  /// The value, if it is whole and fits.
  [[nodiscard]] std::optional<std::int64_t> to_int64() const;

  /// How many places the shortest decimal form has, or nothing if the decimals never end.
  [[nodiscard]] std::optional<std::int64_t> decimal_places() const;

  /// The shortest exact form: a decimal if there is one, or else a fraction in lowest terms.
  [[nodiscard]] std::string to_string() const;

  friend Number operator+(const Number& a, const Number& b);
  friend Number operator-(const Number& a, const Number& b);
  friend Number operator*(const Number& a, const Number& b);
  /// Throws std::domain_error if `b` is zero.
  friend Number operator/(const Number& a, const Number& b);
  friend Number operator-(const Number& a) { return Number() - a; }
  friend Number abs(const Number& a) { return a.sign() < 0 ? -a : a; }

  friend std::strong_ordering operator<=>(const Number& a, const Number& b);
  friend bool operator==(const Number& a, const Number& b) { return std::is_eq(a <=> b); }

 private:
  struct Big;

  [[noreturn]] static void refuse_denominator();

  // While `big_` holds the value, `numerator_` holds its sign.
  std::int64_t numerator_ = 0;
  std::int64_t denominator_ = 1;
  std::shared_ptr<const Big> big_;
};

}  // namespace aliquot
