#include "aliquot/cli/game_options.hpp"

#include <cstddef>
#include <optional>

#include "aliquot/io/text.hpp"

namespace aliquot {
namespace {

View choose_view(const Arguments& arguments, bool whole_game, const RawStreams& raw) {
  std::optional<std::size_t> chosen;
  for (std::size_t i = 0; i < view_options.size(); ++i) {
    if (!arguments.has(view_options[i].name)) {
      continue;
    }
    if (chosen) {
      arguments.forbid_together(view_options[*chosen].name, view_options[i].name);
    }
    chosen = i;
  }
  if (arguments.has("totals")) {
    if (chosen && static_cast<View>(*chosen) != View::plain) {
      arguments.forbid_together("totals", view_options[*chosen].name);
    }
    return View::totals;
  }
  if (!chosen) {
    const bool at_terminal = raw.in_is_terminal && raw.out_is_terminal;
    return whole_game && at_terminal ? View::interactive : View::plain;
  }
  return static_cast<View>(*chosen);
}

DecimalSign read_decimal_sign(std::string_view text) {
  if (!is_word(text, "comma") && !is_word(text, "point")) {
    throw Rejection("The decimal sign must be comma or point.");
  }
  return is_word(text, "comma") ? DecimalSign::comma : DecimalSign::point;
}

}  // namespace

Settings read_settings(const Arguments& arguments, bool whole_game, const RawStreams& raw) {
  return {.view = choose_view(arguments, whole_game, raw),
          .strict = arguments.has("strict"),
          .decimal = read_decimal_option(arguments)};
}

DecimalSign read_decimal_option(const Arguments& arguments) {
  return arguments.read_if_given("decimal", read_decimal_sign).value_or(DecimalSign::unknown);
}

}  // namespace aliquot
