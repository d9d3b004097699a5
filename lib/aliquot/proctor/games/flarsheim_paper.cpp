#include <algorithm>
#include <array>
#include <cstddef>

#include <fmt/format.h>

#include "aliquot/flarsheim/game.hpp"
#include "aliquot/flarsheim/rules.hpp"
#include "aliquot/proctor/games/papers.hpp"
#include "aliquot/proctor/games/seer.hpp"

namespace aliquot::proctor {
namespace {

using flarsheim::divisors;

/// Its remainders are all different and above 0, so an echo cannot pass for an answer of 0.
constexpr int no_fit = 103;

Finding judge_numbers(Exam& exam) {
  Seer seer(exam.program);
  // The controls go first: when one of them fails, the fault is not in some corner.
  std::vector<int> numbers(Seer::control_numbers.begin(), Seer::control_numbers.end());
  for (int number = flarsheim::lowest; number <= flarsheim::highest; ++number) {
    numbers.push_back(number);
  }
  Finding finding;
  for (auto at = numbers.begin(); at != numbers.end() && finding.keeps_points(); ++at) {
    finding = worse(finding, seer.judge_number(*at));
  }
  return finding;
}

/// The ways to go on after bad remainders, all of which are right.
enum class Retry { that_question, all_at_once, all_after_three, that_after_three };

/// Gives bad answers to one question, and then the remainders of `number`.
Answers with_bad(int number, std::size_t question, const Answers& bad, Retry retry) {
  const Answers good = remainders_of(number);
  const Answers before(good.begin(), good.begin() + static_cast<std::ptrdiff_t>(question));
  const Answers after(good.begin() + static_cast<std::ptrdiff_t>(question) + 1, good.end());
  Answers spoilt_rounds;
  for (const std::string& answer : bad) {
    spoilt_rounds =
        script({spoilt_rounds, before, {answer}, retry == Retry::all_at_once ? Answers{} : after});
  }
  switch (retry) {
  case Retry::that_question:
    return script({before, bad, {good[question]}, after});
  case Retry::that_after_three:
    return script({before, {bad.front()}, after, {bad.begin() + 1, bad.end()}, {good[question]}});
  default:
    return script({spoilt_rounds, good});
  }
}

std::vector<Answers> bad_remainders(int divisor) {
  return {{std::to_string(divisor)}, {"-1"}, {"9", "-2"}};
}

/// Plays games with two numbers that the program gets right.
class Prober {
 public:
  explicit Prober(Program& program) : program_(program), seer_(program) {}

  [[nodiscard]] bool is_ready() const { return seer_.sure_numbers().size() >= 2; }

  Finding validation(std::size_t question, const std::vector<Answers>& bad_lists) {
    const auto play = [&](const Answers& bad, Retry retry) -> const Run& {
      return program_.run(script({with_bad(first(), question, bad, retry), {seer_.no()}}));
    };
    // The first list shows which way the program goes on; it must keep to that for the others.
    constexpr std::array retries{Retry::that_question, Retry::all_at_once, Retry::all_after_three,
                                 Retry::that_after_three};
    const auto* found = std::ranges::find_if(
        retries, [&](Retry retry) { return names(play(bad_lists.front(), retry), first()); });
    for (const Answers& bad : bad_lists) {
      const Run& run = play(bad, found == retries.end() ? retries.front() : *found);
      if (!names(run, first())) {
        return fail(validation_mistake(run, divisors[question], bad), run,
                    fmt::format("it refuses {}, asks again, and names {}", fmt::join(bad, " and "),
                                first()));
      }
    }
    return pass();
  }

  Finding again() {
    if (!replays("Y") && !replays("y")) {
      return fail("does not play another round after Y", after_round({"Y"}), names_both());
    }
    return quits("N") || quits("n") ? pass() : not_ended("does not stop after N");
  }

  Finding yes_or_no(bool again_works) {
    if (again_works && !replays("Y")) {
      return fail("takes y but not Y", after_round({"Y"}), names_both());
    }
    if (again_works && !quits("N")) {
      return not_ended("takes n but not N");
    }
    const std::string expected = "it asks again until it gets Y or N";
    if (const Run& run = after_round({"x"}); names(run, second())) {
      return fail("takes x for Y", run, expected);
    }
    if (const Run& run = after_round({"x", yes()}); !names(run, second())) {
      return fail("does not ask again after x", run, expected);
    }
    if (const Run& run = after_round({"x", "q", yes()});
        !names(run, second()) || names(after_round({"x", "q"}), second())) {
      return fail("asks again only once; does it check in a loop?", run, expected);
    }
    return pass();
  }

  Finding without_fit() {
    const std::string expected = "it names no number, and goes on";
    const Run& alone = program_.run(script({remainders_of(no_fit), {seer_.no()}}));
    if (const auto named = seer_.announced(alone); named || names(alone, no_fit)) {
      return fail(fmt::format("names {} when no number fits", named.value_or(no_fit)), alone,
                  expected);
    }
    // It may ask whether to play again, or start the three again by itself.
    const auto goes_on = [&](const Answers& reply) {
      return names(program_.run(script(
                       {remainders_of(no_fit), reply, remainders_of(second()), {seer_.no()}})),
                   second());
    };
    const Answers round = remainders_of(first());
    const Run& once = program_.run(script({round, {seer_.no()}}));
    const Run& stale = program_.run(script({round, {yes()}, remainders_of(no_fit), {seer_.no()}}));
    if (count_number(tokenise(stale.out), first()) > count_number(tokenise(once.out), first())) {
      return fail("names the last round's number when none fits", stale, expected);
    }
    return goes_on({yes()}) || goes_on({})
               ? pass()
               : fail("does not go on when no number fits", alone, expected);
  }

 private:
  static bool names(const Run& run, int number) {
    return count_number(tokenise(run.out), number) > 0;
  }

  [[nodiscard]] int first() const { return seer_.sure_numbers()[0]; }
  [[nodiscard]] int second() const { return seer_.sure_numbers()[1]; }
  [[nodiscard]] std::string names_both() const {
    return fmt::format("it names {}, and then {}", first(), second());
  }

  /// One round, these replies, and a spare round that shows whether the game went on.
  const Run& after_round(const Answers& replies) {
    return program_.run(
        script({remainders_of(first()), replies, remainders_of(second()), {seer_.no()}}));
  }

  bool replays(const std::string& reply) { return names(after_round({reply}), second()); }
  std::string yes() { return replays("Y") ? "Y" : "y"; }

  /// The run that shows this reply to be taken for yes, or refused; or none.
  const Run* goes_past(const std::string& reply) {
    for (const Run* run : {&after_round({reply}), &after_round({reply, yes()})}) {
      if (run->was_killed() || names(*run, second())) {
        return run;
      }
    }
    return nullptr;
  }
  bool quits(const std::string& reply) { return goes_past(reply) == nullptr; }
  Finding not_ended(const std::string& message) {
    return fail(message, *goes_past("N"), fmt::format("it names {} and ends at N", first()));
  }

  [[nodiscard]] std::string validation_mistake(const Run& run, int divisor, const Answers& bad) {
    const std::string what = fmt::format("{} as a remainder by {}", bad.back(), divisor);
    if (bad.size() > 1) {
      return fmt::format("accepts {} on the second try; does it check in a loop?", what);
    }
    // Without the retry, a program that took the bad answer plays an ordinary game.
    Answers unrepeated = script({remainders_of(first()), {seer_.no()}});
    unrepeated[static_cast<std::size_t>(std::ranges::find(divisors, divisor) - divisors.begin())] =
        bad.back();
    const Run& short_run = program_.run(unrepeated);
    if (short_run.is_clean()) {
      return "accepts " + what;
    }
    return run.was_killed()
               ? fmt::format("never gets past {}; does it read again, into the same variable?",
                             what)
               : fmt::format("accepts {}, or loses the answer that replaces it", what);
  }

  Program& program_;
  Seer seer_;
};

/// Makes a judge of a question to the prober.
template <class Ask>
std::function<Finding(Exam&)> probing(Ask ask) {
  return [ask](Exam& exam) {
    Prober prober(exam.program);
    if (prober.is_ready()) {
      return ask(prober, exam);
    }
    return exam.has_lost("number")
               ? blocked_by("number")
               : Finding{Verdict::review, "its answers cannot be told from its other output"};
  };
}

std::function<Finding(Exam&)> validates(std::size_t question, const std::vector<Answers>& bad) {
  return probing([=](Prober& prober, Exam& /*exam*/) { return prober.validation(question, bad); });
}

std::vector<Case> flarsheim_cases() {
  const Answers first = remainders_of(58);
  const Answers second = remainders_of(46);
  std::vector<Case> all{
      {"one-round", script({first, {"N"}})},
      {"again", script({first, {"Y"}, second, {"N"}})},
      {"yes-no", script({first, {"x", "Y"}, second, {"N"}})},
      {"no-fit", script({remainders_of(no_fit), {"Y"}, second, {"N"}})},
      {"not-a-number", script({with_bad(58, 0, {"abc"}, Retry::that_question), {"N"}})},
  };
  for (std::size_t question = 0; question < divisors.size(); ++question) {
    int count = 0;
    for (const Answers& bad : bad_remainders(divisors[question])) {
      all.push_back({fmt::format("validate-{}-{}", divisors[question], ++count),
                     script({with_bad(58, question, bad, Retry::that_question), {"N"}})});
    }
  }
  for (int number = flarsheim::lowest; number <= flarsheim::highest; ++number) {
    all.push_back({fmt::format("number-{:03}", number), script({remainders_of(number), {"N"}})});
  }
  return all;
}

}  // namespace

Paper flarsheim_paper() {
  const auto again = [](Prober& prober, Exam& /*exam*/) { return prober.again(); };
  const auto without_fit = [](Prober& prober, Exam& /*exam*/) { return prober.without_fit(); };
  const auto yes_or_no = [](Prober& prober, Exam& exam) {
    return prober.yes_or_no(!exam.has_lost("again"));
  };
  return {
      .game = "flarsheim",
      .rules =
          {
              {"number", Number(50), "names each number from 1 to 100", judge_numbers},
              {"validate-3", Number(10), "asks again unless the remainder by 3 is 0 to 2",
               validates(0, bad_remainders(3))},
              {"validate-5", Number(10), "asks again unless the remainder by 5 is 0 to 4",
               validates(1, bad_remainders(5))},
              {"validate-7", Number(10), "asks again unless the remainder by 7 is 0 to 6",
               validates(2, bad_remainders(7))},
              {"again", Number(10), "plays again for yes, and stops for no", probing(again)},
              {"yes-no",
               Number(10),
               "takes Y and N, and asks again for anything else",
               probing(yes_or_no),
               {"again"}},
              {"no-fit",
               Number(0),
               "names no number when none fits, and goes on",
               probing(without_fit),
               {"again"}},
              {"not-a-number",
               Number(0),
               "asks again after an answer that is no number",
               validates(0, {{"abc"}}),
               {"validate-3"}},
          },
      .cases = flarsheim_cases(),
      .reference =
          [](std::string_view /*output*/) { return std::make_unique<flarsheim::Flarsheim>(); },
  };
}

}  // namespace aliquot::proctor
