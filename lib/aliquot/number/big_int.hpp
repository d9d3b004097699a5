#pragma once

#include <cstdint>

#include <boost/multiprecision/cpp_int.hpp>

namespace aliquot {

// Without expression templates, `auto` is safe and the compiler has less to do.
using BigInt = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                             boost::multiprecision::et_off>;

/// Requires numbers that are not negative. Boost 1.74's own takes a pass over them for each bit.
BigInt greatest_common_divisor(BigInt a, BigInt b);

/// Divides out every two, or every five, and counts them. Each requires a value above 0.
std::int64_t remove_twos(BigInt& value);
std::int64_t remove_fives(BigInt& value);

}  // namespace aliquot
