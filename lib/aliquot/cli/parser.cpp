#include "aliquot/cli/parser.hpp"

#include <algorithm>
#include <array>
#include <vector>

// The regular expressions double the start-up work, and overflow the stack on a long argument.
#define CXXOPTS_NO_REGEX
#include <fmt/format.h>
#include <cxxopts.hpp>

#include "aliquot/cli/nearest.hpp"

namespace aliquot {
namespace {

constexpr std::array standard_options{
    Option{.name = "help", .help = "print this help", .letter = 'h'},
    Option{.name = "version", .help = "print the version"},
};

constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// A dash before anything but a letter starts an operand: `-6`, `-.5`, or `-` alone.
bool is_option(std::string_view word) {
  return word.size() > 1 && word[0] == '-' &&
         (word[1] == '-' || letters.find(word[1]) != std::string_view::npos);
}

std::vector<OptionGroup> all_groups(const Tool& tool) {
  std::vector<OptionGroup> groups(tool.groups.begin(), tool.groups.end());
  groups.push_back({"Other", standard_options});
  return groups;
}

template <class Matches>
const Option* find_option(const Tool& tool, Matches matches) {
  for (const OptionGroup& group : all_groups(tool)) {
    if (const auto found = std::ranges::find_if(group.options, matches);
        found != group.options.end()) {
      return &*found;
    }
  }
  return nullptr;
}

cxxopts::Options make_parser(const Tool& tool) {
  cxxopts::Options parser("");
  for (const OptionGroup& group : all_groups(tool)) {
    for (const Option& option : group.options) {
      parser.add_option(
          std::string(group.title), option.letter == '\0' ? "" : std::string(1, option.letter),
          std::string(option.name), std::string(option.help),
          option.value.empty() ? cxxopts::value<bool>() : cxxopts::value<std::string>(),
          std::string(option.value));
    }
  }
  return parser;
}

/// Sets the operands aside, since cxxopts refuses negative ones, and makes the checks for which
/// its own messages would not name the option.
class Sorter {
 public:
  Sorter(const Tool& tool, std::span<const char* const> words, Arguments& arguments)
      : tool_(tool), words_(words.begin(), words.end()), arguments_(arguments) {}

  /// The words for cxxopts.
  std::vector<std::string> sort() && {
    for (; at_ < words_.size(); ++at_) {
      const std::string& word = words_[at_];
      if (arguments_.dashes || !is_option(word)) {
        arguments_.operands.push_back(word);
      } else if (word == "--") {
        arguments_.dashes = arguments_.operands.size();
      } else if (word.starts_with("--")) {
        take_long(word);
      } else {
        take_letters(word);
      }
    }
    return std::move(options_);
  }

 private:
  void take_long(const std::string& word) {
    const std::size_t equals = word.find('=');
    const std::string flag = word.substr(0, equals);
    const Option* option =
        find_option(tool_, [&](const Option& known) { return known.name == flag.substr(2); });
    if (option == nullptr) {
      refuse_unknown(flag, word.substr(flag.size()));
    }
    options_.push_back(flag);
    if (equals == std::string::npos) {
      if (!option->value.empty()) {
        options_.push_back(take_value(*option));
      }
    } else if (!option->value.empty()) {
      options_.push_back(word.substr(equals + 1));
    } else if (option->takes_operands) {
      arguments_.operands.push_back(word.substr(equals + 1));
    } else {
      throw UsageError(flag + " takes no value", with_word(flag));
    }
  }

  void take_letters(const std::string& word) {
    for (const char letter : word.substr(1)) {
      if (find_option(tool_, [&](const Option& known) { return known.letter == letter; }) ==
          nullptr) {
        refuse_unknown(word, "");
      }
    }
    options_.push_back(word);
  }

  std::string take_value(const Option& option) {
    if (at_ + 1 == words_.size() || words_[at_ + 1].starts_with("--")) {
      const std::span all(words_);
      throw UsageError(fmt::format("--{} needs a value", option.name),
                       fmt::format("{}{} {}{}", tool_.name, suggest_words(all.first(at_ + 1)),
                                   option.value, suggest_words(all.subspan(at_ + 1))));
    }
    return words_[++at_];
  }

  [[noreturn]] void refuse_unknown(const std::string& flag, const std::string& attached) const {
    std::vector<std::string_view> names;
    for (const OptionGroup& group : all_groups(tool_)) {
      std::ranges::transform(group.options, std::back_inserter(names), &Option::name);
    }
    const auto meant = nearest_word(flag.substr(flag.starts_with("--") ? 2 : 1), names);
    throw UsageError("unknown option " + quote(flag),
                     meant ? with_word(fmt::format("--{}{}", *meant, attached))
                           : fmt::format("{} --help", tool_.name));
  }

  /// The command with another word in place of the current one.
  [[nodiscard]] std::string with_word(const std::string& word) const {
    std::vector<std::string> changed = words_;
    changed[at_] = word;
    return std::string(tool_.name) + suggest_words(changed);
  }

  const Tool& tool_;
  std::vector<std::string> words_;
  Arguments& arguments_;
  std::size_t at_ = 0;
  std::vector<std::string> options_;
};

}  // namespace

Request find_request(std::span<const char* const> words) {
  for (const std::string_view word : words) {
    if (word == "--") {
      break;
    }
    const bool is_group =
        is_option(word) && word.find_first_not_of(letters, 1) == std::string_view::npos;
    if (word == "--help" || (is_group && word.find('h') != std::string_view::npos)) {
      return Request::help;
    }
    if (word == "--version") {
      return Request::version;
    }
  }
  return Request::work;
}

Arguments parse_arguments(const Tool& tool, std::span<const char* const> words) {
  Arguments arguments;
  arguments.command = tool.name;
  const std::vector<std::string> options = Sorter(tool, words, arguments).sort();
  if (options.empty()) {
    return arguments;  // which spares the commonest short run the making of a parser
  }

  std::vector<const char*> argv{""};
  std::ranges::transform(options, std::back_inserter(argv), &std::string::c_str);
  cxxopts::Options parser = make_parser(tool);
  const cxxopts::ParseResult parsed = parser.parse(static_cast<int>(argv.size()), argv.data());

  std::optional<std::string> repeated;
  for (const cxxopts::KeyValue& given : parsed.arguments()) {
    const Option* option =
        find_option(tool, [&](const Option& known) { return known.name == given.key(); });
    const std::string value = option->value.empty() ? "" : given.value();
    const bool differs = arguments.options.emplace(given.key(), value).first->second != value;
    if (option->repeats) {
      arguments.lists[given.key()].push_back(value);
    } else if (differs) {
      repeated = given.key();
    }
  }
  if (repeated) {
    throw UsageError(fmt::format("--{} is given twice, with different values", *repeated),
                     arguments.without({}));
  }
  return arguments;
}

std::string describe_options(const Tool& tool) {
  std::vector<std::string> titles;
  for (const OptionGroup& group : all_groups(tool)) {
    titles.emplace_back(group.title);
  }
  constexpr std::size_t columns = 80;
  const std::string help = make_parser(tool).set_width(columns).help(titles);
  return help.substr(help.find(' ' + titles.front()));  // past its own line of usage
}

}  // namespace aliquot
