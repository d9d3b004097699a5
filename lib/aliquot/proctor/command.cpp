#include "aliquot/proctor/command.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <filesystem>
#include <fstream>

#include <fmt/format.h>

#include "aliquot/cli/nearest.hpp"
#include "aliquot/io/decoder.hpp"
#include "aliquot/io/text.hpp"
#include "aliquot/proctor/games/papers.hpp"
#include "aliquot/proctor/grade_command.hpp"
#include "aliquot/proctor/judge/comparison.hpp"
#include "aliquot/proctor/report/explanation.hpp"
#include "aliquot/proctor/rubric.hpp"

namespace aliquot::proctor {
namespace {

constexpr std::string_view usage =
    R"(Usage: proctor grade GAME [OPTION...] [DIR...] -- COMMAND...   score programs
       proctor check GAME ANSWERS < OUTPUT   compare an output with ours
       proctor rules GAME                    list the rules, as a rubric
       proctor cases GAME DIR                write the cases as files

Grade students' own solutions, in any language, by the rules of the game.
GAME is rings, flarsheim, sum, arith or factor. This is not a sandbox.
)";

constexpr std::array grade_options{
    Option{"build", "run this shell command in each submission first", "COMMAND"},
    Option{"timeout", "the time limit for one run (default 5)", "SECONDS"},
    Option{"jobs", "submissions at a time (default: one for each core)", "N"},
    Option{"rubric", "take the points from this file", "FILE"},
    Option{.name = "json", .help = "one JSON object for each submission", .letter = 'j'},
    Option{"csv", "one row for each submission, for a gradebook"},
};

constexpr std::array groups{OptionGroup{"Grade", grade_options}};

constexpr std::string_view examples = R"(Examples:
  proctor rules flarsheim
  proctor grade rings -- rings -i
  proctor grade sum --csv -- shoeduel sum -i

Status: 0 no points lost, 1 some lost, 2 trouble. See proctor(1), aliquot(7).
)";

constexpr std::array<std::string_view, 4> actions{"grade", "check", "rules", "cases"};
constexpr std::array<std::string_view, 5> games{"rings", "flarsheim", "sum", "arith", "factor"};
constexpr std::array papers{rings_paper, flarsheim_paper, sum_paper, arith_paper, factor_paper};

/// Takes the next operand, which must be one of `words`, and returns its index among them.
std::size_t take_word(Arguments& arguments, std::string_view kind,
                      std::span<const std::string_view> words) {
  const std::string choices = fmt::format("the {}s are {}", kind, fmt::join(words, ", "));
  if (arguments.operands.empty() || arguments.dashes == 0) {
    throw UsageError(fmt::format("the {} is missing; {}", kind, choices),
                     "proctor grade rings -- python3 main.py");
  }
  const std::string word = arguments.operands.front();
  const auto found = std::ranges::find_if(words, [&](auto known) { return is_word(word, known); });
  const auto meant = nearest_word(word, words);
  if (found == words.end() && !meant) {
    throw UsageError(fmt::format("unknown {} {}; {}", kind, quote(word), choices),
                     "proctor --help");
  }
  arguments.operands.front() = found == words.end() ? *meant : *found;
  arguments.take_subcommand();
  if (found == words.end()) {
    throw UsageError(fmt::format("unknown {} {}; {}", kind, quote(word), choices),
                     arguments.without({}));
  }
  return static_cast<std::size_t>(found - words.begin());
}

/// Requires no options, and just this operand, or none if it is empty.
void expect_only(const Arguments& arguments, std::string_view operand,
                 std::string_view after = "") {
  const std::string right =
      fmt::format("{}{}{}{}", arguments.command, operand.empty() ? "" : " ", operand, after);
  if (!arguments.options.empty()) {
    throw UsageError(fmt::format("--{} is only for grade", arguments.options.begin()->first),
                     right);
  }
  const std::size_t wanted = operand.empty() ? 0 : 1;
  if (arguments.operands.size() != wanted) {
    throw UsageError(arguments.operands.size() < wanted ? fmt::format("{} is missing", operand)
                                                        : "too many operands",
                     right);
  }
}

/// Standard input as UTF-8. Reading stops once it is longer than any dialogue that it could match.
std::string read_output(Streams& streams) {
  std::string text;
  Decoder decoder;
  std::array<char, 16384> bytes{};
  try {
    while (text.size() <= 2 * max_dialogue_bytes) {
      const std::size_t count = streams.raw().in(bytes);
      if (count == 0) {
        break;
      }
      decoder.decode({bytes.data(), count}, text);
    }
  } catch (const std::system_error& error) {
    throw Error("cannot read: " + error.code().message(), "stdin");
  }
  decoder.finish(text);
  return text;
}

Status check(const Paper& paper, const std::string& path, Streams& streams) {
  if (path == "-") {
    throw Error("the answers must be a file, since stdin holds the output");
  }
  LineReader answers = streams.open(path);
  const std::string output = read_output(streams);
  const auto difference = compare(paper, play_reference(*paper.reference(output), answers), output);
  if (difference) {
    streams.out() << difference->summary() << '\n'
                  << labelled("expected", difference->expected)
                  << labelled("came", difference->came);
  }
  return yes_if(!difference);
}

void write_file(const std::filesystem::path& path, std::string_view text) {
  std::ofstream file(path, std::ios::binary);
  file << text;
  file.close();
  if (!file) {
    throw Error("cannot write: " + std::generic_category().message(errno), path);
  }
}

void write_cases(const Paper& paper, const std::filesystem::path& folder) {
  if (std::error_code error; std::filesystem::create_directories(folder, error), error) {
    throw Error("cannot make the directory: " + error.message(), folder);
  }
  for (const Case& each : paper.cases) {
    std::string printed;
    for (const Speech& speech : play_reference(*paper.reference(""), each.answers)) {
      printed += speech.text;
    }
    write_file(folder / (each.name + ".in"), as_lines(each.answers));
    write_file(folder / (each.name + ".ans"), printed);
  }
}

Status work(Arguments& arguments, Streams& streams) {
  const std::string_view action = actions[take_word(arguments, "action", actions)];
  const Paper paper = papers[take_word(arguments, "game", games)]();
  if (action == "grade") {
    return grade_command(paper, arguments, streams);
  }
  if (action == "check") {
    expect_only(arguments, "ANSWERS", " < OUTPUT");
    return check(paper, arguments.operands.front(), streams);
  }
  if (action == "rules") {
    expect_only(arguments, "");
    write_rubric(streams.out(), paper);
  } else {
    expect_only(arguments, "DIR");
    write_cases(paper, arguments.operands.front());
  }
  return Status::yes;
}

}  // namespace

constexpr Tool command{"proctor", usage, groups, examples, work};

}  // namespace aliquot::proctor
