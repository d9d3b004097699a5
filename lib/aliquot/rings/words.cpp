#include "aliquot/rings/words.hpp"

#include "aliquot/io/text.hpp"
#include "aliquot/play/answers.hpp"
#include "aliquot/play/rejection.hpp"

namespace aliquot::rings {
namespace {

std::string_view name_of(Side side) { return side == Side::ok ? "ok" : "tired"; }

}  // namespace

std::int64_t read_bound(std::string_view answer) {
  const Number bound = read_whole(answer);
  if (abs(bound) > Number(max_bound)) {
    throw Rejection("That is past the limit: min and max lie from -10^15 to 10^15.");
  }
  return bound.to_int64().value();
}

Direction read_direction(std::string_view answer) {
  if (!is_word(answer, "up") && !is_word(answer, "down")) {
    throw Rejection("The direction must be up or down.");
  }
  return is_word(answer, "up") ? Direction::up : Direction::down;
}

Side read_side(std::string_view answer) {
  for (const Side side : {Side::ok, Side::tired}) {
    if (is_word(answer, name_of(side))) {
      return side;
    }
  }
  throw Rejection("Each side of the coin must be ok or tired.");
}

void CountedLine::print(Writer& out) const {
  if (count.multiples) {
    printer.join(out, *count.multiples, ' ');
    out << " \n";
  } else {
    out << count.number << ' ' << golden_rings << '\n';
  }
}

void CountedLine::describe(JsonObject& record) const {
  record.integer("number", count.number);
  record.integer("divisor", count.divisor);
  if (count.multiples) {
    Writer& out = record.key("values") << '[';
    printer.join(out, *count.multiples, ',');
    out << ']';
  } else {
    record.string("phrase", golden_rings);
  }
}

void Flip::print(Writer& out) const { out << (side == Side::ok ? here_we_go : too_tired) << '\n'; }

void Flip::describe(JsonObject& record) const { record.string("side", name_of(side)); }

}  // namespace aliquot::rings
