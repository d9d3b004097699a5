#include "aliquot/proctor/games/seer.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "aliquot/flarsheim/rules.hpp"
#include "aliquot/proctor/judge/paper.hpp"

namespace aliquot::proctor {

Answers remainders_of(int number) {
  Answers answers;
  for (const int divisor : flarsheim::divisors) {
    answers.push_back(std::to_string(number % divisor));
  }
  return answers;
}

Seer::Seer(Program& program) : program_(program) {
  if (!play(control_numbers.front()).is_clean()) {
    no_ = "n";
    no_ = play(control_numbers.front()).is_clean() ? "n" : "N";
  }
  for (const int number : control_numbers) {
    const Run& run = play(number);
    controls_.push_back({number, tokenise(run.out)});
    if (run.end == Run::End::timed_out && count_number(controls_.back().transcript, number) == 0) {
      break;  // the rest would only hang too
    }
  }
  slot_ = AnswerSlot::learn(controls_);
  for (const Control& control : controls_) {
    // One that shows up in another's run, as in a trace of the search, would prove nothing.
    const bool in_first =
        !sure_.empty() && count_number(tokenise(play(sure_.front()).out), control.answer) > 0;
    if (is_unusual(control.transcript, control.answer) && !in_first) {
      sure_.push_back(control.answer);
    }
  }
}

// A program that varies its sentences gets more tries at its usual one; but a right one prints the
// number every time.
Finding Seer::judge_number(int number) {
  constexpr int tries = 7;
  Finding finding;
  for (int attempt = 0; attempt < (slot_ ? tries : 1); ++attempt) {
    const Run& run = play(number, attempt);
    if (slot_ && slot_->read(tokenise(run.out)) == number) {
      return pass();
    }
    finding = worse(finding, judge_outside_slot(run, number));
    if (run.was_killed()) {
      break;
    }
  }
  return finding;
}

Finding Seer::judge_outside_slot(const Run& run, int number) {
  const Transcript tokens = tokenise(run.out);
  const std::optional<double> named = slot_ ? slot_->read(tokens) : std::nullopt;
  if (!named && stands_like_an_answer(tokens, number)) {
    return pass();
  }
  const std::string expected = fmt::format("it names {}", number);
  // A bare answer after a prompt that ends in "by 7" reads as one longer number.
  const bool run_together =
      !slot_ && number > 9 && run.out.find(fmt::format("7{}", number)) != std::string::npos;
  if (run_together || (!(named && slot_->lead_in) && is_unusual(tokens, number))) {
    return review(fmt::format("prints {}, but not where it prints other answers", number), run,
                  expected);
  }
  return fail(likely_mistake(number, named), run, expected);
}

std::optional<double> Seer::announced(const Run& run) const {
  return slot_ && slot_->lead_in ? slot_->read(tokenise(run.out)) : std::nullopt;
}

const Run& Seer::play(int number, int attempt) {
  return program_.run(script({remainders_of(number), {no_}}), attempt);
}

/// Whether a run in other words than the controls' has the number in the same position.
bool Seer::stands_like_an_answer(Tokens tokens, int number) const {
  const std::vector<double> numbers = numbers_in(tokens);
  return slot_ && std::ranges::any_of(controls_, [&](const Control& control) {
           const std::vector<double> usual = numbers_in(control.transcript);
           const auto at = std::ranges::find(usual, control.answer);
           return at != usual.end() && usual.size() == numbers.size() &&
                  numbers[static_cast<std::size_t>(at - usual.begin())] == number;
         });
}

/// Whether the number appears more often than prompts and echoed answers can explain.
bool Seer::is_unusual(Tokens tokens, int number) const {
  const std::ptrdiff_t count = count_number(tokens, number);
  const bool may_be_echo = number < flarsheim::divisors.back() && slot_;
  return count > 0 && !may_be_echo && std::ranges::any_of(controls_, [&](const Control& control) {
           return control.answer != number && count_number(control.transcript, number) < count;
         });
}

std::string Seer::likely_mistake(int number, std::optional<double> named) {
  if (sure_.empty()) {
    const Run& told = program_.run(script({{"58"}, remainders_of(58), {no_}}));
    if (told.is_clean() && !play(58).is_clean() && count_number(tokenise(told.out), 58) > 0) {
      return "asks for one answer too many, perhaps the secret number itself";
    }
  }
  const std::string what = named ? fmt::format("names {} instead of {}", *named, number)
                                 : fmt::format("does not name {}", number);
  if (number == flarsheim::lowest || number == flarsheim::highest) {
    return what + "; does the search run from 1 to 100, both included?";
  }
  std::vector<int> missed;
  for (const int divisor : flarsheim::divisors) {
    if (!named && number % divisor == 0) {
      return what + fmt::format("; is a remainder of 0 by {} accepted?", divisor);
    }
    if (named && std::fmod(*named, divisor) != number % divisor) {
      missed.push_back(divisor);
    }
  }
  return missed.size() == 1 ? what + fmt::format("; is the remainder by {} used?", missed.front())
                            : what;
}

}  // namespace aliquot::proctor
