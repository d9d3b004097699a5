// The dialogue parser, and all that proctor does with a dialogue that it accepts.

#include <cstddef>
#include <cstdint>
#include <string>

#include "aliquot/io/error.hpp"
#include "fuzz/require.hpp"
#include "unit/student.hpp"

namespace aliquot::testing {
namespace {

void check_dialogue(const std::string& bytes) {
  proctor::Example example;
  try {
    example = dialogue(bytes);
  } catch (const Error& error) {
    require(error.place().starts_with("file"), "a refusal has a place");
    return;
  }
  // A byte order mark is dropped at the start of a file, so text that starts with one would change.
  if (!example.steps.front().text().starts_with("\uFEFF")) {
    require(dialogue(write_dialogue(example)) == example, "what is written reads back the same");
  }

  // Any program at all gets a grade: here one that recites the dialogue, whatever it is told.
  const proctor::Assignment assignment{
      "", {{"rule", Number(10), "", {example}}, {"wording", Number(1), ""}}};
  const proctor::Grade grade = grade_of(assignment, [&](Screen& screen) {
    for (const proctor::Step& step : example.steps) {
      if (step.answer.empty()) {
        screen.print(step.text());
      } else {
        screen.ask(step.text());
      }
    }
  });
  require(grade.marks.size() == 2, "each rule has a mark");
}

}  // namespace
}  // namespace aliquot::testing

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  aliquot::testing::check_dialogue({data, data + size});
  return 0;
}
