#include "aliquot/shoeduel/arithmetic.hpp"

#include <array>
#include <cstddef>
#include <cstdint>

#include "aliquot/io/quoting.hpp"
#include "aliquot/play/answers.hpp"
#include "aliquot/shoeduel/equation.hpp"
#include "aliquot/shoeduel/heading.hpp"
#include "aliquot/shoeduel/plain_round.hpp"
#include "aliquot/shoeduel/words.hpp"

namespace aliquot::shoeduel {
namespace {

FieldTexts split_sum(std::string_view text) {
  const Equation parts = split_equation(text);
  if (parts.op != "+") {
    throw Rejection("A sum takes only \"+\"; arith takes the other operators.", quote(text));
  }
  return {parts.first, parts.second, parts.guess};
}

FieldTexts split_arith(std::string_view text) {
  const Equation parts = split_equation(text);
  return {parts.first, parts.op, parts.second, parts.guess};
}

constexpr std::array sum_fields{Field{"first", "6.4"}, Field{"second", "2.8"},
                                Field{"guess", "9.2"}};
constexpr std::array arith_fields{Field{"first", "6.4"}, Field{"op", "-"}, Field{"second", "2.8"},
                                  Field{"guess", "3.6"}};
constexpr RoundLayout sum_layout{.fields = sum_fields,
                                 .has_pupils = true,
                                 .split_equation = split_sum,
                                 .find_problem = find_problem};
constexpr RoundLayout arith_layout{.fields = arith_fields,
                                   .has_pupils = true,
                                   .split_equation = split_arith,
                                   .find_problem = find_problem};

auto second_reader(Operator op) { return op == Operator::divide ? read_divisor : read_number; }

}  // namespace

const RoundLayout& Arithmetic::layout() const { return sums_only_ ? sum_layout : arith_layout; }

Status Arithmetic::play_round(Console& console, const Fields& fields) {
  const Problem problem = read_problem(fields);
  const std::size_t guess_field = layout().fields.size() - 1;
  if (!fields.has(guess_field)) {
    return judge(console, problem, nullptr);
  }
  const Number guess = fields.read(guess_field, read_number);
  return judge(console, problem, &guess);
}

bool Arithmetic::is_right(const Fields& fields) const {
  try {
    return accepts(read_problem(fields).result(),
                   fields.read(layout().fields.size() - 1, read_number));
  } catch (const Rejection&) {
    return false;
  }
}

void Arithmetic::play_game(Dialogue& dialogue) {
  std::int64_t wrong_count = 0;
  dialogue.repeat([&] {
    Problem problem;
    problem.first = dialogue.ask(first_prompt, read_number);
    problem.op = sums_only_ ? Operator::add : dialogue.ask(operator_prompt, read_operator);
    problem.second = dialogue.ask(second_prompt, second_reader(problem.op));
    wrong_count += ask_for_guess(dialogue, problem) == Status::no ? 1 : 0;
    return dialogue.ask_for_more(another_prompt, read_yes_or_no);
  });
  dialogue.end([&](JsonObject& record) { describe_marks(record, dialogue.rounds(), wrong_count); });
}

std::optional<Status> Arithmetic::play_plain_round(Console& console, std::string_view text,
                                                   char separator) {
  PlainRound round;
  if (!round.read(text, separator, sums_only_)) {
    return std::nullopt;
  }
  return judge(console, round.problem, &round.guess);
}

Status Arithmetic::ask_for_guess(Dialogue& dialogue, const Problem& problem) const {
  // The assignment's example says "sum" in its first round only.
  const bool first_sum = sums_only_ && dialogue.rounds() == 0;
  const Number guess = dialogue.ask(first_sum ? sum_prompt : result_prompt, read_number);
  return judge(dialogue, problem, &guess);
}

Problem Arithmetic::read_problem(const Fields& fields) const {
  Number first = fields.read(0, read_number);
  const Operator op = sums_only_ ? Operator::add : fields.read(1, read_operator);
  return {std::move(first), op, fields.read(sums_only_ ? 1 : 2, second_reader(op))};
}

bool Arithmetic::accepts(const Number& result, const Number& guess) const {
  return tolerance_ ? is_within(result, guess, *tolerance_) : shoeduel::is_right(result, guess);
}

Status Arithmetic::judge(Console& console, const Problem& problem, const Number* guess) const {
  const Number result = problem.result();
  const bool correct = guess != nullptr && accepts(result, *guess);
  console.report(ArithmeticGuess{problem, guess, result, correct});
  return yes_if(correct);
}

}  // namespace aliquot::shoeduel
