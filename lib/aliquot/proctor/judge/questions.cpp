#include "aliquot/proctor/judge/questions.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "aliquot/io/unicode.hpp"
#include "aliquot/proctor/files.hpp"
#include "aliquot/proctor/judge/evidence.hpp"

namespace aliquot::proctor {
namespace {

/// A rule with more forms of doubtful reply than this cannot be settled by saying yes.
constexpr std::size_t most_questions = 100;

/// Text on one line; if it is long, its start and a checksum of the whole.
std::string as_form(const std::string& text) {
  constexpr std::size_t longest = 200;
  const std::string whole = composed(text);
  return on_one_line(whole, longest) +
         (whole.size() > longest ? fmt::format(" {:08x}", short_checksum_of(whole)) : "");
}

/// Each of the `results` is its number, each echo is _, and each other number that varies is #.
std::string placeholder_for(const Token& token, const SplitReply& reply,
                            const std::vector<const Token*>& results) {
  const Part::Kind kind = reply.part_of(token).kind;
  if (const auto result = std::ranges::find(results, &token); result != results.end()) {
    return fmt::format("#{}", result - results.begin() + 1);
  }
  if (kind == Part::Kind::echo || kind == Part::Kind::counter) {
    return "_";
  }
  return token.is_number() && reply.is_varying(token) ? "#" : token.raw;
}

/// A reply without its prompt. If its values are hidden, so are its constant lines, unless it has
/// no others.
std::string form_of(const SplitReply& reply, const std::vector<const Token*>& results,
                    bool hides_values) {
  std::string own_lines;
  std::string all_lines;
  for (const Line line : reply.lines) {
    std::string form;
    bool is_own = !reply.part_of(line.front()).is_common;
    for (const Token& token : line) {
      const bool is_result = hides_values && std::ranges::count(results, &token) > 0;
      is_own = is_own || is_result || reply.is_varying(token);
      if (is_result || !reply.part_of(token).is_prompt) {
        form += form.empty() || (&token - 1)->end() == token.begin ? "" : " ";
        form += hides_values ? placeholder_for(token, reply, results) : token.raw;
      }
    }
    own_lines += is_own ? form + '\n' : "";
    all_lines += form + '\n';
  }
  return as_form(own_lines.empty() || !hides_values ? all_lines : own_lines);
}

/// A slip in the flow has the form of what was due and of the program's last two prompts.
Form form_of(const Slip& slip, const Slips& slips, const Outline& outline) {
  const PlayedGame& game = *slip.game;
  if (slip.kind == Slip::Kind::line_end) {
    return {"any reply", "right only with a last line end"};
  }
  if (const Reading& reading = slips.reading(game, slip.exchange);
      slip.kind != Slip::Kind::flow && reading.outcome() != Outcome::right) {
    return reading.form;
  }
  const std::size_t turn = game.conversation.turns.size() - 1;
  const std::string due = game.has_fault(Fault::Kind::went_on) || !game.fault
                              ? "the end"
                              : outline.questions()[game.script[slip.exchange].question];
  return {as_form((game.has_fault(Fault::Kind::accepted)  ? "a refusal at "
                   : game.has_fault(Fault::Kind::refused) ? "no refusal at "
                                                          : "") +
                  due),
          as_form(fmt::format("{}, then {}; it {}",
                              quote_prompt(game, turn - std::min<std::size_t>(turn, 1)),
                              quote_prompt(game, turn), game.conversation.ending()))};
}

ReviewQuestion question_for(const Slip& slip, const Slips& slips, const Outline& outline) {
  const Finding shown = describe_slip(slip, slips, outline);
  ReviewQuestion question{form_of(slip, slips, outline),
                          false,
                          0,
                          shown.message,
                          shown.evidence,
                          answers_up_to(*slip.game, slip.exchange),
                          shown.evidence.expected,
                          shown.evidence.screen};
  if (slip.kind != Slip::Kind::flow) {
    question.model_reply = excerpt(expected_reply(*slip.game, slip.exchange).text());
    question.reply = excerpt(slip.game->reply(slip.exchange));
  }
  if (slip.kind == Slip::Kind::line_end || slip.kind == Slip::Kind::flow ||
      slips.reading(*slip.game, slip.exchange).is_unchanging) {
    question.evidence.ending = "it " + shown.message;
  }
  return question;
}

}  // namespace

// Values are left out of a form only if there are few, and the reply has them all in some order.
Form form_of(const Sample& sample, bool is_verbatim) {
  constexpr std::size_t few = 8;
  if (is_verbatim) {
    return {as_form(sample.model->text), as_form(sample.reply->text)};
  }
  std::vector<const Token*> given = sample.found;
  for (std::size_t i = 0; i < std::min(given.size(), few); ++i) {
    for (const Token& token : sample.reply->tokens) {
      if (given[i] == nullptr && sample.reply->is_varying(token) &&
          is_same_value(token, *sample.values[i]) && std::ranges::count(given, &token) == 0) {
        given[i] = &token;
      }
    }
  }
  const bool hides_values = given.size() <= few && std::ranges::count(given, nullptr) == 0;
  return {form_of(*sample.model, sample.values, hides_values),
          form_of(*sample.reply, given, hides_values)};
}

void add_questions(Finding& finding, std::span<const Slip> charged, const Slips& slips,
                   const Outline& outline) {
  std::vector<ReviewQuestion>& questions = finding.questions;
  for (const Slip& slip : charged) {
    if (slip.outcome == Outcome::wrong) {
      continue;
    }
    const Reading& read = slips.reading(*slip.game, slip.exchange);
    auto question =
        std::ranges::find(questions, form_of(slip, slips, outline), &ReviewQuestion::form);
    if (question == questions.end() && questions.size() == most_questions) {
      finding.has_more_questions = true;
      return;
    }
    question = question == questions.end()
                   ? questions.insert(question, question_for(slip, slips, outline))
                   : question;
    question->leans_to_fail = question->leans_to_fail || slip.outcome == Outcome::likely_wrong;
    question->results += static_cast<int>(read.wrong_results());
  }
}

void apply_decisions(Finding& finding, const Decisions& decisions) {
  const auto show = [&](const ReviewQuestion& question, Verdict verdict,
                        const std::string& message) {
    finding.verdict = verdict;
    finding.message = message;
    finding.evidence = question.evidence;
  };
  const auto decided = std::erase_if(finding.questions, [&](const ReviewQuestion& question) {
    const auto decision = decisions.find(question.form);
    if (decision == decisions.end()) {
      return false;
    }
    if (decision->second == question.leans_to_fail) {
      finding.results_earned += decision->second ? question.results : -question.results;
    }
    if (!decision->second && std::exchange(finding.rests_on_questions, false)) {
      show(question, Verdict::fail, "the teacher did not accept this reply");
    }
    return true;
  });
  if (decided == 0 || !finding.rests_on_questions) {
    return;
  }
  if (!finding.questions.empty()) {
    const ReviewQuestion worst =
        std::ranges::max(finding.questions, {}, &ReviewQuestion::leans_to_fail);
    show(worst, worst.leans_to_fail ? Verdict::fail : Verdict::review, worst.message);
  } else if (!finding.has_more_questions) {
    finding = {};
  }
}

}  // namespace aliquot::proctor
