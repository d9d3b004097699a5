#include "aliquot/cli/input_mode.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "aliquot/cli/game_options.hpp"
#include "aliquot/io/text.hpp"
#include "aliquot/number/spelling.hpp"
#include "aliquot/sheet/batch.hpp"
#include "aliquot/sheet/piped_input.hpp"

namespace aliquot {
namespace {

const Field* first_flag(const RoundLayout& layout, const Arguments& arguments) {
  const auto field =
      std::ranges::find_if(layout.fields, [&](const Field& f) { return arguments.has(f.name); });
  return field == layout.fields.end() ? nullptr : &*field;
}

std::string example_round(const RoundLayout& layout, const Arguments& arguments) {
  std::string command = arguments.command;
  for (const Field& field : layout.fields) {
    command += ' ' + shell_word(field.example);
  }
  return command;
}

bool looks_like_file(const std::string& operand) {
  if (could_be_number(operand) || operand.find('=') != std::string::npos) {
    return false;
  }
  return operand == "-" || is_file(operand) ||
         (operand.find('.') != std::string::npos && starts_with_letter(operand));
}

/// `flarsheim answers.txt` is an easy slip, so the error shows both ways to read a file.
void refuse_files(const Arguments& arguments) {
  const std::span files(arguments.operands);
  if (files.empty() || !std::ranges::all_of(files, looks_like_file)) {
    return;
  }
  const std::string as_answers = fmt::format("{} <{} (one answer a line), or ",
                                             arguments.without_operands(), suggest_words(files));
  throw UsageError(quote(files.front()) + " is not a round",
                   fmt::format("{}{} --batch{} (one round a row)",
                               files.size() == 1 && files.front() != "-" ? as_answers : "",
                               arguments.command, suggest_words(files)));
}

Status play_operands(Game& game, const Arguments& arguments, Console& console) {
  std::vector<std::string> texts;
  std::vector<std::string_view> cells;
  std::ranges::transform(arguments.operands, std::back_inserter(texts), to_utf8);
  std::ranges::transform(texts, std::back_inserter(cells), unwrap);
  const RoundLayout& layout = game.layout();
  if (!layout.fits(cells.size()) && !layout.is_equation(cells)) {
    throw UsageError(
        fmt::format("too {} operands: a round is \"{}\"",
                    cells.size() < layout.least_cells() ? "few" : "many", layout.synopsis()),
        example_round(layout, arguments));
  }
  std::string equation;
  const FieldTexts fields = layout.by_position(cells, equation);
  return game.play_round(console, Fields(layout, fields, {console.settings().decimal}));
}

Status play_flags(Game& game, const Arguments& arguments, Console& console) {
  const RoundLayout& layout = game.layout();
  std::array<std::string, max_fields> texts;
  FieldTexts fields;
  std::string missing;
  std::string examples;
  for (std::size_t i = 0; i < layout.fields.size(); ++i) {
    const Field& field = layout.fields[i];
    if (const auto given = arguments.options.find(field.name); given != arguments.options.end()) {
      texts[i] = to_utf8(given->second);
      fields[i] = unwrap(texts[i]);
    } else if (!field.has_default) {
      missing += fmt::format("{}--{}", missing.empty() ? "" : " and ", field.name);
      examples += fmt::format(" --{} {}", field.name, shell_word(field.example));
    }
  }
  if (!missing.empty()) {
    throw UsageError("the round needs " + missing, arguments.as_given() + examples);
  }
  return game.play_round(console, Fields(layout, fields, {console.settings().decimal}));
}

Status play_files(Game& game, const Arguments& arguments, Streams& streams, Settings settings) {
  if (const Field* flag = first_flag(game.layout(), arguments)) {
    arguments.forbid_together("batch", flag->name);
  }
  const auto name_heading =
      arguments.read_if_given("name", [](auto text) { return std::string(trim(text)); });
  const auto paths =
      arguments.operands.empty() ? std::vector<std::string>{"-"} : arguments.operands;
  return play_batch(game, streams, settings, paths, name_heading);
}

}  // namespace

bool wants_whole_game(const RoundLayout& layout, const Arguments& arguments) {
  return arguments.operands.empty() && !arguments.has("batch") &&
         first_flag(layout, arguments) == nullptr;
}

Status play(Game& game, const Arguments& arguments, Streams& streams) {
  const bool whole_game = wants_whole_game(game.layout(), arguments);
  const Settings settings = read_settings(arguments, whole_game, streams.raw());
  if (whole_game) {
    return play_standard_input(game, streams, settings);
  }

  const bool batch = arguments.has("batch");
  if (!batch) {
    refuse_files(arguments);
  }
  if (settings.is_dialogue()) {
    throw UsageError(
        fmt::format("-i and -t show a whole game, not {}", batch ? "a batch" : "one round"),
        arguments.without({"interactive", "transcript"}));
  }
  if (batch) {
    return play_files(game, arguments, streams, settings);
  }

  Console console(streams, settings);
  const Field* flag = first_flag(game.layout(), arguments);
  if (flag == nullptr) {
    return play_operands(game, arguments, console);
  }
  if (!arguments.operands.empty()) {
    throw UsageError(fmt::format("a round comes from operands or from flags, but here are both "
                                 "{} and --{}",
                                 quote(arguments.operands.front()), flag->name),
                     example_round(game.layout(), arguments));
  }
  return play_flags(game, arguments, console);
}

}  // namespace aliquot
