// The number parser, against the C library's strtod(3) and against its own printer.

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <variant>

#include "aliquot/number/spelling.hpp"
#include "fuzz/require.hpp"

namespace aliquot::testing {
namespace {

using Parsed = std::variant<Number, Misspelling>;

/// The nearest double, or NaN unless the whole text is one decimal.
double as_double(const std::string& text) {
  char* end = nullptr;
  const double value = std::strtod(text.c_str(), &end);
  const bool decimal =
      !text.empty() && text.find_first_not_of("0123456789+-.eE") == std::string::npos;
  return decimal && *end == '\0' ? value : std::nan("");
}

void check_number(const std::string& text) {
  const Parsed parsed = parse_number(text);
  const double estimate = as_double(text);
  const auto* number = std::get_if<Number>(&parsed);
  if (number == nullptr) {
    require(std::isnan(estimate) || parsed == Parsed(Misspelling::too_many_digits),
            "only the limit refuses a plain decimal");
    return;
  }
  require(could_be_number(text), "a number could be one");

  const std::string printed = number->to_string();
  require(std::isnan(estimate) || as_double(printed) == estimate, "strtod reads the same value");
  // A quotient may be longer than anything that can be typed.
  require(std::ssize(printed) > max_typed_digits || parse_number(printed) == parsed,
          "a printed number reads back equal");
  require(number->is_whole() == (printed.find_first_of("./") == std::string::npos),
          "only a whole number prints as one");
  if (text.front() >= '0' && text.front() <= '9') {
    require(parse_number('+' + text) == parsed,
            "a plus, which skips the shortcut, changes nothing");
    require(parse_number('-' + text) == Parsed(-*number), "a minus negates");
  }
}

}  // namespace
}  // namespace aliquot::testing

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  aliquot::testing::check_number({data, data + size});
  return 0;
}
