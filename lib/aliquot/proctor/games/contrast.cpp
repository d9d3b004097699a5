#include "aliquot/proctor/games/contrast.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "aliquot/proctor/judge/paper.hpp"

namespace aliquot::proctor {
namespace {

constexpr int extra_rounds = 3;

std::ptrdiff_t count_approvals(Tokens tokens) {
  return count_phrases(tokens, {"right", "correct", "yes", "indeed", "is a factor"}) -
         count_phrases(tokens, {"right answer was", "right answer is", "correct answer was",
                                "correct answer is"});
}

Finding refused(const Guessed& good) {
  return fail(fmt::format("does not accept {}", good.claim), good.run, good.expected);
}

/// Whether some token of a game of one round comes back for every spare round.
bool plays_on(const Run& one_round, const Run& longer) {
  std::map<std::string, int> growth;
  for (const Token& token : tokenise(one_round.out)) {
    --growth[token.text];
  }
  bool has_words = false;
  for (const Token& token : tokenise(longer.out)) {
    if (const auto known = growth.find(token.text); known != growth.end()) {
      ++known->second;
      has_words = has_words || token.is_word();
    }
  }
  // Punctuation counts only where there is nothing else: farewells vary in it.
  return std::ranges::any_of(growth, [&](const auto& entry) {
    return entry.second >= extra_rounds && (!has_words || tokenise(entry.first).front().is_word());
  });
}

}  // namespace

std::ptrdiff_t count_refusals(Tokens tokens) {
  return count_phrases(tokens, {"wrong", "incorrect", "nope", "not right", "not correct",
                                "not a factor", "isnt a factor", "not divisible", "not divide"});
}

Finding judge_contrast(const Guessed& good, const Guessed& bad) {
  if (good.tokens.empty() && bad.tokens.empty()) {
    return fail("prints nothing", good.run, good.expected);
  }
  if (same_but_for_numbers(good.tokens, bad.tokens)) {
    const std::ptrdiff_t lean = count_approvals(good.tokens) - count_refusals(good.tokens);
    if (lean > 0) {
      return fail(fmt::format("accepts {}", bad.claim), bad.run, bad.expected);
    }
    return lean < 0 || !good.run.is_clean()
               ? refused(good)
               : fail(fmt::format("says the same about {} as about {}", good.claim, bad.claim),
                      good.run, good.expected);
  }
  for (const auto& [one, other] : {std::pair(&good, &bad), std::pair(&bad, &good)}) {
    if (!one->run.is_clean() && other->run.is_clean() &&
        one->tokens.size() < other->tokens.size()) {
      return fail(fmt::format("gives no verdict on {}", one->claim), one->run, one->expected);
    }
  }
  const std::ptrdiff_t refusals = count_refusals(bad.tokens) - count_refusals(good.tokens);
  const std::ptrdiff_t approvals = count_approvals(good.tokens) - count_approvals(bad.tokens);
  if (refusals > 0 || (refusals == 0 && approvals > 0)) {
    return pass();
  }
  if (refusals < 0 && approvals < 0) {
    return fail(fmt::format("does not accept {}, but accepts {}", good.claim, bad.claim), good.run,
                good.expected);
  }
  return review(
      "tells good guesses from bad, but in words of its own; are they the right way round?",
      good.run, good.expected);
}

Finding judge_again(Program& program, const Answers& round, const Answers& other_round) {
  const auto game = [&](const Answers& early, const std::string& reply,
                        const Answers& last) -> const Run& {
    Answers answers;
    for (int i = 0; i < extra_rounds; ++i) {
      answers = script({answers, early, {reply}});
    }
    return program.run(script({answers, last, {"n"}}));
  };
  const Run& once = program.run(script({round, {"n"}}));
  const std::string stops = "it ends at the first n";
  if (once.was_killed()) {
    return fail("does not stop after n", once, stops);
  }
  if (const Run& run = game(round, "n", round); run.was_killed() || plays_on(once, run)) {
    return fail("does not stop after n", run, stops);
  }

  const Run& run = game(round, "y", round);
  const std::string expected = fmt::format("it plays {} rounds alike", extra_rounds + 1);
  if (!plays_on(once, run)) {
    return fail("does not play another round after each y", run, expected);
  }
  const auto differ = [](const Run& a, const Run& b) {
    return !same_but_for_numbers(tokenise(a.out), tokenise(b.out));
  };
  if (!differ(once, program.run(script({other_round, {"n"}})))) {
    return pass();  // the verdicts are at fault
  }
  for (const Answers& early : {round, other_round}) {
    if (!differ(game(early, "y", round), game(early, "y", other_round))) {
      return fail("judges a later round unlike the first; is a value or a newline left over?",
                  game(early, "y", round), expected);
    }
  }
  return pass();
}

Finding judge_survival(Program& program, const Answers& control,
                       const std::vector<Answers>& scripts, std::string_view danger) {
  const Run& usual = program.run(control);
  for (const Answers& answers : scripts) {
    const Run& run = program.run(answers);
    // An exit with a message of its own, and no trace on stderr, is a way to refuse.
    if (run.end == Run::End::exited && (run.code == usual.code || run.err.empty())) {
      return pass();
    }
  }
  return fail(fmt::format("does not survive {}", danger), program.run(scripts.front()),
              "it goes on, or ends in good order");
}

}  // namespace aliquot::proctor
