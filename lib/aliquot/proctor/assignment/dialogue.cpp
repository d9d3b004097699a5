#include "aliquot/proctor/assignment/dialogue.hpp"

#include <algorithm>
#include <regex>
#include <string_view>
#include <utility>

#include <fmt/format.h>

#include "aliquot/io/error.hpp"
#include "aliquot/io/quoting.hpp"
#include "aliquot/io/text.hpp"

namespace aliquot::proctor {
namespace {

/// What a backslash makes literal. Before anything else it is itself, as in a path or a drawing.
constexpr std::string_view mark_characters = "\\<>[]|";

/// After an answer, as a terminal shows the key that ends the input.
constexpr std::string_view end_of_input = "^D";

bool starts_with_escape(std::string_view text) {
  return text.size() > 1 && text[0] == '\\' &&
         mark_characters.find(text[1]) != std::string_view::npos;
}

bool starts_with_mark(std::string_view text) {
  return text.starts_with("<<") || text.starts_with(">>") || text.starts_with("[[") ||
         text.starts_with("]]");
}

/// Reads a file a line at a time. A mark opens and closes on one line.
class DialogueReader {
 public:
  explicit DialogueReader(LineReader& file) : file_(file) {}

  Example read() && {
    std::size_t bytes = 0;
    while (const auto line = file_.next()) {
      if ((bytes += line->size() + 1) > max_dialogue_bytes) {
        refuse("the dialogue is past the limit of 256 KiB");
      }
      read_line(*line);
    }
    if (steps_.size() == 1 && !steps_.front().has_result()) {
      throw Error("this dialogue marks no answer, as in <<1900>>, and no result, as in [[28]]",
                  file_.name());
    }
    return {std::move(steps_)};
  }

 private:
  void read_line(std::string_view line) {
    for (rest_ = line; !rest_.empty();) {
      if (rest_.starts_with("<<")) {
        read_answer();
        return;  // the end of the line is the Enter key
      }
      if (rest_.starts_with("[[")) {
        read_result();
      } else {
        add_wording(take_character());
      }
    }
    add_wording('\n');
  }

  void read_answer() {
    Alternatives answer = read_mark(">>");
    if (steps_.size() > 1 && steps_[steps_.size() - 2].ends_input) {
      refuse("an answer follows ^D, the end of the input");
    }
    steps_.back().ends_input = trim(rest_) == end_of_input;
    if (!trim(rest_).empty() && !steps_.back().ends_input) {
      refuse(fmt::format("{} follows an answer; start a new line for it, as Enter does",
                         quote(trim(rest_))));
    }
    for (const std::string& text : answer) {
      if (const auto fault = fault_in_answer(text); !fault.empty()) {
        refuse(std::string(fault));
      }
    }
    steps_.back().answer = std::move(answer);
    steps_.emplace_back();
  }

  void read_result() {
    Alternatives result = read_mark("]]");
    if (trim(result.front()).empty()) {
      refuse("a result must start with what the model prints, as in [[28]]");
    }
    steps_.back().printed.push_back({std::move(result), true});
  }

  Alternatives read_mark(std::string_view closing) {
    const std::string opening(rest_.substr(0, 2));
    rest_.remove_prefix(2);
    Alternatives texts(1);
    while (!rest_.starts_with(closing)) {
      if (rest_.empty() || rest_.starts_with("<<") || rest_.starts_with("[[")) {
        refuse(fmt::format("{0} is not closed by {1} on its line; for plain text, write \\{0}",
                           opening, closing));
      }
      if (rest_.starts_with('|')) {
        rest_.remove_prefix(1);
        texts.emplace_back();
      } else {
        texts.back() += take_character();
      }
    }
    rest_.remove_prefix(2);
    return texts;
  }

  char take_character() {
    rest_.remove_prefix(starts_with_escape(rest_) ? 1 : 0);
    const char c = rest_.front();
    rest_.remove_prefix(1);
    return c;
  }

  void add_wording(char c) {
    std::vector<Piece>& pieces = steps_.back().printed;
    if (pieces.empty() || pieces.back().is_result) {
      pieces.push_back({{""}});
    }
    pieces.back().texts.front() += c;
  }

  [[noreturn]] void refuse(const std::string& cause) const { throw Error(cause, file_.place()); }

  LineReader& file_;
  std::string_view rest_;  ///< of the line
  std::vector<Step> steps_{1};
};

/// Escapes all that could be taken for a mark, alone or with a mark beside it.
std::string escaped(std::string_view text, bool in_mark) {
  std::string out;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string_view rest = text.substr(at);
    const bool is_special = mark_characters.find(rest.front()) != std::string_view::npos;
    const bool is_risky = rest.size() == 1 || starts_with_mark(rest) || starts_with_escape(rest) ||
                          (in_mark && rest.front() == '|');
    out += is_special && is_risky ? "\\" : "";
    out += rest.front();
  }
  return out;
}

std::string marked(const Alternatives& texts, std::string_view opening, std::string_view closing) {
  std::string out(opening);
  for (const std::string& text : texts) {
    out += (&text == &texts.front() ? "" : "|") + escaped(text, true);
  }
  return out.append(closing);
}

}  // namespace

std::string Step::text() const {
  std::string all;
  for (const Piece& piece : printed) {
    all += piece.texts.front();
  }
  return all;
}

bool Step::has_result() const { return std::ranges::any_of(printed, &Piece::is_result); }

bool Piece::allows(std::string_view alternative) const {
  return std::find(texts.begin() + 1, texts.end(), alternative) != texts.end();
}

bool Step::is_optional() const {
  return has_result() && std::ranges::all_of(printed, [](const Piece& piece) {
           return !piece.is_result || piece.allows("") || piece.allows(any_words);
         });
}

std::string_view fault_in_answer(std::string_view answer) {
  if (answer.size() > max_answer_bytes) {
    return "an answer is past the limit of 1000 bytes";
  }
  return printable_keeping_tabs(answer) == answer ? "" : "an answer holds a control character";
}

Example read_dialogue(LineReader& file) { return DialogueReader(file).read(); }

std::vector<std::string> read_arguments(LineReader& file) {
  // A word is any run of '...', "...", escaped characters and plain ones.
  static const std::regex part(R"re('([^']*)'|"((?:\\.|[^"\\])*)"|\\(.)|([^\s'"\\]+)|\s+)re");
  static const std::regex escape(R"re(\\([\\"$`]))re");
  const std::string line(file.next_filled().value_or(""));
  if (const auto fault = fault_in_answer(line); !fault.empty()) {
    throw Error("the arguments are past the limit of 1000 bytes, or hold a control character",
                file.place());
  }
  std::vector<std::string> words;
  bool is_open = false;
  std::smatch found;
  for (auto at = line.begin(); at != line.end(); at = found[0].second) {
    if (!std::regex_search(at, line.end(), found, part, std::regex_constants::match_continuous)) {
      throw Error(*at == '\\' ? "a backslash ends the line" : "a quote is not closed",
                  file.place());
    }
    const bool was_open = std::exchange(is_open, *at != ' ' && *at != '\t');
    words.resize(words.size() + (is_open && !was_open ? 1 : 0));
    if (is_open) {
      words.back() += found.format("$1$3$4") + std::regex_replace(found.str(2), escape, "$1");
    }
  }
  if (file.next_filled()) {
    throw Error("the arguments must be on one line", file.place());
  }
  return words;
}

std::string write_dialogue(const Example& example) {
  std::string out;
  for (const Step& step : example.steps) {
    for (const Piece& piece : step.printed) {
      out +=
          piece.is_result ? marked(piece.texts, "[[", "]]") : escaped(piece.texts.front(), false);
    }
    if (!step.answer.empty()) {
      out += marked(step.answer, "<<", ">>").append(step.ends_input ? end_of_input : "") + '\n';
    }
  }
  return out.ends_with('\n') ? out : out + '\n';
}

}  // namespace aliquot::proctor
