#include "aliquot/shoeduel/shoe.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <utility>

namespace aliquot::shoeduel {
namespace {

constexpr std::array<std::int64_t, 11> primes{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31};

struct Skill {
  std::size_t known_primes;
  std::int64_t percent_tried;  ///< how often it remembers to try them
};

constexpr std::array skills{Skill{2, 40}, Skill{4, 65}, Skill{primes.size(), 85}};

}  // namespace

Problem Shoe::make_problem(bool sums_only, std::int64_t extra_range) {
  using enum Operator;
  const Operator op = sums_only ? add : dice_.pick(std::array{add, subtract, multiply, divide});
  if (op == multiply || op == divide) {
    const Problem product = make_product(extra_range);
    // A division is a product read backwards, so that it comes out even.
    return op == multiply ? product : Problem{product.result(), divide, product.second};
  }
  const Number first = make_term(extra_range);
  const Number second = make_term(extra_range);
  // Below the hard level a difference is a sum read backwards, so that it is positive.
  return {op == subtract && level_ != Level::hard ? first + second : first, op, second};
}

Number Shoe::make_term(std::int64_t extra_range) {
  switch (level_) {
  case Level::easy:
    return Number(dice_.between(1, 10 + extra_range));
  case Level::medium:
    return Number(dice_.between(6, 50 + extra_range));
  case Level::hard:
    break;
  }
  return with_any_sign(Number(dice_.between(1, 200 + extra_range), 10));
}

Problem Shoe::make_product(std::int64_t extra_range) {
  Problem product{.op = Operator::multiply};
  switch (level_) {
  case Level::easy:
    product.first = Number(dice_.between(1, 5 + extra_range));
    product.second = Number(dice_.between(2, 5 + extra_range));
    break;
  case Level::medium:
    product.first = Number(dice_.between(2, 12 + extra_range));
    product.second = Number(dice_.between(3, 12 + extra_range));
    break;
  case Level::hard:
    product.first = with_any_sign(Number(dice_.between(2, 60 + extra_range), 10));
    product.second = with_any_sign(Number(dice_.between(2, 9 + extra_range)));
    break;
  }
  return product;
}

Number Shoe::with_any_sign(const Number& number) { return dice_.chance(30) ? -number : number; }

std::int64_t Shoe::pick_number(std::int64_t extra_range) {
  if (level_ == Level::easy) {
    const std::int64_t small = dice_.between(2, 5);
    return small * dice_.between(2, 9 + extra_range);
  }
  // Mostly odd from here on, or 2 would always do.
  const bool hard = level_ == Level::hard;
  const std::int64_t prime = dice_.pick(std::span(primes).subspan(hard ? 1 : 0, hard ? 5 : 4));
  const std::int64_t half =
      hard ? dice_.between(5, 20 + extra_range) : dice_.between(2, 10 + extra_range);
  return prime * (2 * half + 1);
}

Number Shoe::guess_factor(const Number& number) {
  const Skill& skill = skills.at(static_cast<std::size_t>(level_) - 1);
  if (dice_.chance(skill.percent_tried)) {
    for (const std::int64_t prime : std::span(primes).first(skill.known_primes)) {
      if (judge_factor(number, Number(prime)) == FactorVerdict::factor) {
        return Number(prime);
      }
    }
  }
  const std::int64_t highest = std::clamp<std::int64_t>(number.to_int64().value_or(10) - 1, 2, 9);
  return Number(dice_.between(2, highest));
}

std::int64_t least_factor(std::int64_t number) {
  std::int64_t factor = 2;
  while (number % factor != 0) {
    ++factor;
  }
  return factor;
}

}  // namespace aliquot::shoeduel
