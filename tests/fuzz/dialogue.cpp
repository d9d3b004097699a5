// The parsers of an assignment's files, and all that proctor does with what they accept.
//
// Form feeds split an input into a dialogue, its arguments and a rubric.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/split.hpp>

#include "aliquot/io/error.hpp"
#include "aliquot/io/quoting.hpp"
#include "aliquot/proctor/assignment/marking.hpp"
#include "aliquot/proctor/assignment/rubric.hpp"
#include "fuzz/require.hpp"
#include "unit/student.hpp"

namespace aliquot::testing {
namespace {

template <typename Reader>
auto read_text(const Reader& reader, const std::string& text) {
  LineReader file(string_source(text), "file");
  return reader(file);
}

/// Nothing, if the reader refuses the text.
template <typename Reader>
auto try_reading(const Reader& reader, const std::string& text)
    -> std::optional<decltype(read_text(reader, text))> {
  try {
    return read_text(reader, text);
  } catch (const Error& error) {
    require(error.place().starts_with("file"), "a refusal has a place");
    return std::nullopt;
  }
}

std::vector<std::string> checked_arguments(const std::string& text) {
  auto words = try_reading(proctor::read_arguments, text).value_or(std::vector<std::string>());
  // A tab is quoted in a form that only shells read.
  const std::string line = shell_words(words);
  if (line.find("$'") == std::string::npos && line.size() <= proctor::max_answer_bytes) {
    require(try_reading(proctor::read_arguments, line) == words,
            "arguments that are quoted read back the same");
  }
  return words;
}

/// The rubric's first rule, or a plain one if it is refused.
proctor::Rule checked_rule(const std::string& text) {
  const auto lines = try_reading(proctor::read_rubric, text);
  proctor::Rule rule = lines ? lines->front().rule : proctor::Rule{"", Number(10), ""};
  rule.id = "rule";
  const proctor::Rule again =
      read_text(proctor::read_rubric, proctor::write_rubric({rule}))[0].rule;
  require(again.points == rule.points && again.is_exact == rule.is_exact &&
              again.is_hidden == rule.is_hidden,
          "a rule that is written reads back the same");
  return rule;
}

void check_files(const std::string& bytes) {
  std::vector<std::string> files;
  boost::split(files, bytes, boost::is_any_of("\f"));
  files.resize(3);
  const std::vector<std::string> arguments = checked_arguments(files[1]);
  proctor::Rule rule = checked_rule(files[2]);
  std::optional<proctor::Example> example = try_reading(proctor::read_dialogue, files[0]);
  if (!example) {
    return;
  }
  const std::vector<proctor::Step> steps = example->steps;
  // A byte order mark is dropped at the start of a file, so text that starts with one would change.
  if (!steps.front().text().starts_with("\uFEFF")) {
    require(dialogue(write_dialogue(*example)) == example, "what is written reads back the same");
  }
  example->arguments = arguments;
  rule.examples = {*example};

  // Any program at all gets a grade: here one that recites the dialogue, whatever it is told.
  proctor::Assignment assignment{"", {rule, {"wording", Number(1), ""}}};
  proctor::imply_results(assignment.rules);
  const proctor::Grade grade = without_hidden(grade_of(assignment, [&](Screen& screen) {
    for (const proctor::Step& step : steps) {
      if (step.answer.empty()) {
        screen.print(step.text());
      } else {
        screen.ask(step.text());
      }
    }
  }));
  require(grade.marks.size() == 2, "each rule has a mark");
  require(!rule.is_hidden || grade.marks[0].finding.evidence.screen.empty(),
          "a hidden rule shows no game");
}

}  // namespace
}  // namespace aliquot::testing

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  aliquot::testing::check_files({data, data + size});
  return 0;
}
