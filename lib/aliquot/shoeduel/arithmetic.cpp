#include "aliquot/shoeduel/arithmetic.hpp"

#include <array>
#include <cstddef>
#include <cstdint>

#include "aliquot/io/quoting.hpp"
#include "aliquot/play/answers.hpp"
#include "aliquot/play/batch.hpp"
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
constexpr Form sum_form{.fields = sum_fields, .marks_pupils = true, .split_equation = split_sum};
constexpr Form arith_form{
    .fields = arith_fields, .marks_pupils = true, .split_equation = split_arith};

auto second_reader(Operator op) { return op == Operator::divide ? read_divisor : read_number; }

}  // namespace

const Form& Arithmetic::form() const { return sums_only_ ? sum_form : arith_form; }

Status Arithmetic::play_round(Console& console, const Fields& fields) {
  std::size_t next = 0;
  Problem problem;
  problem.first = fields.read(next++, read_number);
  problem.op = sums_only_ ? Operator::add : fields.read(next++, read_operator);
  problem.second = fields.read(next++, second_reader(problem.op));
  problem.guess = fields.read(next, read_number);
  return play(console, problem);
}

void Arithmetic::play_game(Dialogue& dialogue) {
  std::int64_t wrong_count = 0;
  dialogue.repeat([&] {
    Problem problem;
    problem.first = dialogue.ask(first_prompt, read_number);
    problem.op = sums_only_ ? Operator::add : dialogue.ask(operator_prompt, read_operator);
    problem.second = dialogue.ask(second_prompt, second_reader(problem.op));
    // The assignment's example says "sum" in its first round only.
    const bool first_sum = sums_only_ && dialogue.rounds() == 0;
    problem.guess = dialogue.ask(first_sum ? sum_prompt : result_prompt, read_number);
    wrong_count += play(dialogue, problem) == Status::no ? 1 : 0;
    return dialogue.ask_for_more(another_prompt, read_yes_or_no);
  });
  dialogue.end([&](JsonObject& record) { describe_marks(record, dialogue.rounds(), wrong_count); });
}

std::optional<Status> Arithmetic::play_usual_row(Console& console, std::string_view row) {
  if (!read_usual_equation(row, usual_) || (sums_only_ && usual_.op != Operator::add)) {
    return std::nullopt;
  }
  return play(console, usual_);
}

Status Arithmetic::play(Console& console, const Problem& problem) const {
  const Number result = calculate(problem.first, problem.op, problem.second);
  const bool correct =
      tolerance_ ? is_within(result, problem.guess, *tolerance_) : is_right(result, problem.guess);
  console.tell(Verdict{problem, result, correct});
  return yes_if(correct);
}

}  // namespace aliquot::shoeduel
