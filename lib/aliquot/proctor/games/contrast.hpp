#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "aliquot/proctor/judge/finding.hpp"
#include "aliquot/proctor/judge/transcript.hpp"
#include "aliquot/proctor/run/program.hpp"

// What the three games of shoeduel share. Their verdicts are read by contrast, between two runs
// that differ only in a guess, so that prompts, banners and echoes cancel out.
namespace aliquot::proctor {

/// A run, the part of it that holds the verdict, and what the verdict should be.
struct Guessed {
  const Run& run;
  Transcript tokens;
  std::string claim;     ///< "2 + 3 = 5"
  std::string expected;  ///< "Right!"
};

/// Judges the verdicts on a good guess and on a bad one. The same verdict for both is a failure in
/// any words; in unknown words, different ones are `review`.
Finding judge_contrast(const Guessed& good, const Guessed& bad);

/// How often the tokens say no to a guess.
std::ptrdiff_t count_refusals(Tokens tokens);

/// Whether the game stops after `n` and goes on after `y`. The two rounds differ in a verdict.
Finding judge_again(Program& program, const Answers& round, const Answers& other_round);

/// Passes if any of the scripts, one for each way of going on, ends as well as the control does.
Finding judge_survival(Program& program, const Answers& control,
                       const std::vector<Answers>& scripts, std::string_view danger);

}  // namespace aliquot::proctor
