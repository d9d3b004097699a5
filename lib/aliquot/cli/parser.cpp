#include "aliquot/cli/parser.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <vector>

// The regular expressions double the start-up work, and overflow the stack on a long argument.
#define CXXOPTS_NO_REGEX
#include <fmt/format.h>
#include <cxxopts.hpp>
#include <range/v3/range/conversion.hpp>
#include <range/v3/view/join.hpp>
#include <range/v3/view/transform.hpp>

#include "aliquot/cli/nearest.hpp"
#include "aliquot/io/text.hpp"

namespace aliquot {
namespace {

constexpr std::array standard_options{
    Option{.name = "help", .help = "print this help", .letter = 'h'},
    Option{.name = "version", .help = "print the version"},
};

/// cxxopts reports each operand as a value of this option, whose name cannot be typed.
constexpr const char* operand_key = ".";

/// cxxopts takes `-6` for an option, so such a word is passed to it behind this character.
constexpr char negative_guard = '\x01';

bool is_option(std::string_view word) {
  return word.starts_with("--") || (word.starts_with('-') && starts_with_letter(word.substr(1)));
}

std::string guard_negative(const std::string& word) {
  return word.starts_with('-') && !is_option(word) ? negative_guard + word : word;
}

std::string unguard_negative(const std::string& word) {
  return word.substr(word.starts_with(std::string{negative_guard, '-'}) ? 1 : 0);
}

std::vector<OptionGroup> all_groups(const Tool& tool) {
  std::vector<OptionGroup> groups(tool.groups.begin(), tool.groups.end());
  groups.push_back({"Other", standard_options});
  return groups;
}

std::vector<Option> all_options(const Tool& tool) {
  const std::vector<OptionGroup> groups = all_groups(tool);
  return groups | ranges::views::transform(&OptionGroup::options) | ranges::views::join |
         ranges::to<std::vector>();
}

/// `flag` is the type of the options that take no value.
cxxopts::Options make_parser(const Tool& tool, const std::shared_ptr<const cxxopts::Value>& flag) {
  cxxopts::Options parser("");
  for (const OptionGroup& group : all_groups(tool)) {
    for (const Option& option : group.options) {
      parser.add_option(
          std::string(group.title), option.letter == '\0' ? "" : std::string(1, option.letter),
          std::string(option.name), std::string(option.help),
          option.value.empty() ? flag : cxxopts::value<std::string>(), std::string(option.value));
    }
  }
  return parser;
}

/// Parses the words before `--`. It throws for no mistake in them, since the messages of cxxopts
/// suggest nothing and would come before --help is seen.
cxxopts::ParseResult run_cxxopts(const Tool& tool, std::span<const std::string> words) {
  // Flags are text too, so that `--json=false` can be told from `--json`.
  cxxopts::Options parser = make_parser(tool, cxxopts::value<std::string>()->implicit_value(""));
  parser.add_option("", "", operand_key, "", cxxopts::value<std::vector<std::string>>(), "");
  parser.allow_unrecognised_options().parse_positional(operand_key);

  const auto guarded = words | ranges::views::transform(guard_negative) | ranges::to<std::vector>();
  std::vector<const char*> argv{""};
  std::ranges::transform(guarded, std::back_inserter(argv), &std::string::c_str);
  argv.push_back("--");  // becomes the value of a last option that lacks one
  return parser.parse(static_cast<int>(argv.size()), argv.data());
}

/// `unknown` is a whole word, or one letter of a group such as `-jx`.
[[noreturn]] void refuse_unknown(const Tool& tool, std::vector<std::string> words,
                                 const std::string& unknown) {
  auto word = std::ranges::find(words, unknown);
  if (word == words.end()) {
    word = std::ranges::find_if(words, [&](const std::string& typed) {
      return is_option(typed) && !typed.starts_with("--") &&
             typed.find(unknown.back()) != std::string::npos;
    });
  }
  const std::string flag = word->substr(0, word->find('='));
  const std::vector<Option> options = all_options(tool);
  const auto names = options | ranges::views::transform(&Option::name) | ranges::to<std::vector>();
  const auto meant = nearest_word(flag.substr(flag.starts_with("--") ? 2 : 1), names);
  if (meant) {
    word->replace(0, flag.size(), fmt::format("--{}", *meant));
  }
  throw UsageError("unknown option " + quote(flag),
                   std::string(tool.name) + (meant ? suggest_words(words) : " --help"));
}

/// Adds what cxxopts found to `arguments`, in the order given.
void collect(const Tool& tool, const std::vector<std::string>& words,
             const cxxopts::ParseResult& parsed, Arguments& arguments) {
  const std::vector<Option> options = all_options(tool);
  for (const cxxopts::KeyValue& given : parsed.arguments()) {
    const std::string value = unguard_negative(given.value());
    if (given.key() == operand_key) {
      if (is_option(value)) {  // in a shape that cxxopts does not know, such as `--x`
        refuse_unknown(tool, words, value);
      }
      arguments.operands.push_back(value);
      continue;
    }
    const Option& option = *std::ranges::find(options, given.key(), &Option::name);
    const std::string flag = "--" + given.key();
    const auto refuse = [&](std::string_view cause) {
      throw UsageError(fmt::format("{} {}", flag, cause), fmt::format("{} --help", tool.name));
    };
    if (option.value.empty()) {
      arguments.options.emplace(option.name, "");
      if (!value.empty() && !option.takes_operands) {
        refuse("takes no value");
      } else if (!value.empty()) {
        arguments.operands.push_back(value);
      }
    } else if (value.starts_with("--") && std::ranges::count(words, flag) > 0) {
      refuse("needs a value");
    } else if (option.repeats) {
      arguments.options.emplace(option.name, value);
      arguments.lists[given.key()].push_back(value);
    } else if (arguments.options.emplace(option.name, value).first->second != value) {
      refuse("is given twice, with different values");
    }
  }
}

}  // namespace

Arguments parse_arguments(const Tool& tool, std::span<const char* const> words) {
  const std::vector<std::string> all(words.begin(), words.end());
  const auto dashes = std::ranges::find(all, "--");
  const cxxopts::ParseResult parsed = run_cxxopts(tool, {all.begin(), dashes});

  Arguments arguments;
  arguments.command = tool.name;
  for (const cxxopts::KeyValue& given : parsed.arguments()) {
    for (const Option& option : standard_options) {
      // In `--max --help`, the request has been taken for a value.
      if (given.key() == option.name || given.value() == fmt::format("--{}", option.name)) {
        arguments.options.emplace(option.name, "");
        return arguments;
      }
    }
  }
  if (!parsed.unmatched().empty()) {
    refuse_unknown(tool, all, parsed.unmatched().front());
  }
  collect(tool, all, parsed, arguments);
  if (dashes != all.end()) {
    arguments.before_dashes = arguments.operands.size();
    arguments.operands.insert(arguments.operands.end(), dashes + 1, all.end());
  }
  return arguments;
}

std::string describe_options(const Tool& tool) {
  std::vector<std::string> titles;
  for (const OptionGroup& group : all_groups(tool)) {
    titles.emplace_back(group.title);
  }
  constexpr std::size_t columns = 80;
  const std::string help =
      make_parser(tool, cxxopts::value<bool>()).set_width(columns).help(titles);
  return help.substr(help.find(' ' + titles.front()));  // past its own line of usage
}

}  // namespace aliquot
