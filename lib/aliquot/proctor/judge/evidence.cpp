#include "aliquot/proctor/judge/evidence.hpp"

#include <algorithm>
#include <sstream>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "aliquot/io/quoting.hpp"
#include "aliquot/io/text.hpp"
#include "aliquot/io/unicode.hpp"

namespace aliquot::proctor {
namespace {

constexpr std::size_t screen_lines = 24;
constexpr std::size_t line_bytes = 200;

/// Cuts a long text between two characters, and marks the cut.
std::string shortened(std::string_view text, std::size_t most_bytes) {
  std::string_view rest = text;
  while (!rest.empty() && text.size() - rest.size() < most_bytes) {
    take_character(rest);
  }
  return fmt::format("{}{}", text.substr(0, text.size() - rest.size()), rest.empty() ? "" : "...");
}

std::vector<std::string> split_lines(std::string_view text) {
  std::vector<std::string> lines;
  std::istringstream stream{std::string(text)};
  for (std::string line; std::getline(stream, line);) {
    lines.push_back(printable_keeping_tabs(shortened(trim_back(line), line_bytes)));
    std::ranges::replace(lines.back(), '\t', ' ');
  }
  return lines;
}

/// Keeps both ends, since a runtime names its error at one or the other.
std::string screenful(std::vector<std::string> lines) {
  if (lines.size() > screen_lines) {
    lines.erase(lines.begin() + screen_lines / 2 + 1, lines.end() - screen_lines / 2);
    lines[screen_lines / 2] = "...";
  }
  return fmt::format("{}", fmt::join(lines, "\n"));
}

/// The screen with a pointer at the line that holds this place, and cut off soon after it.
std::string with_pointer(std::string_view screen, std::size_t place) {
  std::vector<std::string> lines = split_lines(screen);
  const auto above = static_cast<std::size_t>(std::ranges::count(screen.substr(0, place), '\n'));
  lines[std::min(above, lines.size() - 1)] += "    <-- here";
  if (const std::size_t end = std::max(above + 4, screen_lines); lines.size() > end) {
    lines.resize(end);
    lines.back() = "...";
  }
  return screenful(std::move(lines));
}

std::string in_quotes(std::string_view text) { return '"' + on_one_line(text, 100) + '"'; }

std::string typed_for(const PlayedGame& game, std::size_t exchange) {
  const Exchange& typed = game.script[exchange];
  const std::size_t after = game.turn_after[exchange].value_or(0);
  if (exchange == 0 || (typed.ends_input && typed.answer.front().empty())) {
    return exchange == 0 ? shell_words(typed.answer) : "the end of the input";
  }
  const auto& text = after > 0 ? game.conversation.turns[after - 1].typed : std::nullopt;
  return printable(text.value_or(typed.answer.front()));
}

std::string how_it_ended(const PlayedGame& game) {
  if (game.crash && game.conversation.end == Conversation::End::exited) {
    return "crashed";
  }
  return game.broke_down() ? game.conversation.ending() : "ended";
}

std::string describe_bad_answer(const PlayedGame& game, std::size_t exchange) {
  const std::size_t turn = game.turn_after[exchange].value_or(1) - 1;
  const std::string what =
      fmt::format("{} at {}", typed_for(game, exchange), quote_prompt(game, turn));
  if (turn + 1 == game.roles.size()) {
    return fmt::format("{} after {}, and did not ask again", how_it_ended(game), what);
  }
  const bool is_retry = exchange > 0 && game.script[exchange - 1].is_bad;
  const bool comes_back = game.roles.back().question == game.script[exchange].question;
  return fmt::format("accepts {}{}{}", what,
                     is_retry ? " after refusing " + typed_for(game, exchange - 1) : "",
                     comes_back ? ", and then starts over without a word" : "");
}

std::string describe_refusal(const PlayedGame& game, std::size_t exchange, const Outline& outline) {
  const std::string answer = typed_for(game, exchange);
  const std::string prompt = quote_prompt(game, game.turn_after[exchange].value_or(1) - 1);
  if (exchange > 0 && game.script[exchange - 1].is_bad) {
    return fmt::format("goes on asking after {}, even when it gets {}",
                       typed_for(game, exchange - 1), answer);
  }
  return outline.is_again(game.script[exchange].question)
             ? fmt::format("asks {} again straight after {}", prompt, answer)
             : fmt::format("refuses {} at {}, which is a valid answer", answer, prompt);
}

std::string describe_early_end(const PlayedGame& game, std::size_t exchange,
                               const Outline& outline) {
  if (game.asked_nothing()) {
    return how_it_ended(game) + " before it asked anything";
  }
  const std::string last =
      printable(game.conversation.turns[game.roles.size() - 1].typed.value_or(""));
  if (exchange > 0 && game.script[exchange - 1].round != game.script[exchange].round &&
      !game.began(game.script[exchange].round)) {
    return fmt::format("{} after {}, and did not play another round", how_it_ended(game), last);
  }
  return fmt::format("{} after {}, without waiting for an answer to {}", how_it_ended(game), last,
                     in_quotes(outline.questions()[game.script[exchange].question]));
}

}  // namespace

std::string excerpt(std::string_view text) { return screenful(split_lines(text)); }

std::string on_one_line(std::string_view text, std::size_t most_bytes) {
  std::vector<std::string> lines = split_lines(shortened(text, most_bytes));
  std::erase(lines, "");
  return std::string(trim(fmt::format("{}", fmt::join(lines, " / "))));
}

std::string answers_up_to(const PlayedGame& game, std::size_t exchange) {
  constexpr std::size_t most = 12;
  std::vector<std::string> answers;
  for (std::size_t i = exchange - std::min(exchange, most); i <= exchange; ++i) {
    const Exchange& each = game.script[i];
    if ((game.is_one_reply || each.round == game.script[exchange].round) && !each.answer.empty()) {
      answers.push_back(typed_for(game, i));
    }
  }
  return answers.empty() ? "no input" : fmt::format("{}", fmt::join(answers, ", "));
}

std::string screen_of(const PlayedGame& game) {
  std::string screen;
  for (const Turn& turn : game.conversation.turns) {
    screen += turn.printed + (turn.typed ? *turn.typed + '\n' : "");
  }
  return excerpt(screen);
}

Finding blocked_until(std::string_view condition) {
  return {Verdict::blocked, fmt::format("cannot be tried until {}", condition)};
}

std::string quote_prompt(const PlayedGame& game, std::size_t turn) {
  const std::string& text = game.conversation.turns[turn].printed;
  const Tokens tokens = tokenise(text);
  const Line prompt = prompt_line(tokens);
  return prompt.empty() ? "a question with no prompt" : in_quotes(text_of(prompt, text));
}

std::string results_of(const Step& reply) {
  std::vector<std::string> results;
  for (const Piece& piece : reply.printed) {
    if (piece.is_result) {
      results.push_back(piece.texts.front());
    }
  }
  return on_one_line(fmt::format("{}", fmt::join(results, ", ")), line_bytes);
}

Finding finding_at(Verdict verdict, std::string message, const PlayedGame& game, std::size_t turn,
                   std::string expected, std::string_view line) {
  const std::vector<Turn>& turns = game.conversation.turns;
  Evidence evidence{.expected = std::move(expected), .arguments = game.script.front().answer};
  std::string screen;
  std::size_t pointed = 0;  // a place in `screen`
  std::size_t turn_start = 0;
  // A game is shown to its end, unless it goes on for more rounds.
  const std::size_t end = turn + 3 >= turns.size() ? turns.size() : turn + 1;
  for (std::size_t i = 0; i < end; ++i) {
    if (i == turn) {
      turn_start = screen.size();
      pointed = turn_start + std::max<std::size_t>(turns[i].printed.size(), 1) - 1;
    }
    screen += turns[i].printed;
    if (const auto& typed = turns[i].typed; typed && (i < turn || end == turns.size())) {
      screen += *typed + '\n';
      evidence.answers.push_back(*typed);
    } else if (game.script.back().ends_input && game.turn_after.back() == i + 1) {
      const std::string& rest = game.script.back().answer.front();
      screen += rest + "^D\n";
      if (!rest.empty()) {
        evidence.answers.push_back(rest);
      }
    }
  }
  const std::size_t found =
      line.empty() ? std::string::npos : screen.find(line, game.is_one_reply ? 0 : turn_start);
  evidence.screen = screen.empty()
                        ? "(nothing)"
                        : with_pointer(screen, found == std::string::npos ? pointed : found);
  if (end == turns.size() &&
      (game.crash ||
       (!game.conversation.is_clean() && game.conversation.end != Conversation::End::stopped))) {
    evidence.ending = "it " + game.conversation.ending();
    evidence.crash = excerpt(game.crash.value_or(""));
  }
  return {verdict, std::move(message), std::move(evidence)};
}

Finding describe_fault(const PlayedGame& game, const Outline& outline) {
  const auto [kind, exchange] = game.fault.value();
  const std::size_t last_turn = game.conversation.turns.size() - 1;
  const std::size_t turn = game.turn_after[exchange].value_or(last_turn + 1);
  const std::string answer = typed_for(game, exchange);
  const std::string question = in_quotes(outline.questions()[game.script[exchange].question]);
  const auto fail = [&](std::string message, std::size_t at, std::string expected) {
    return finding_at(Verdict::fail, std::move(message), game, at, std::move(expected));
  };
  switch (kind) {
  case Fault::Kind::accepted:
    return fail(describe_bad_answer(game, exchange), turn,
                fmt::format("it refuses {}, and asks again", answer));
  case Fault::Kind::refused:
    return fail(describe_refusal(game, exchange, outline), last_turn, "it takes " + answer);
  case Fault::Kind::ended:
    return fail(describe_early_end(game, exchange, outline), last_turn, "it asks " + question);
  case Fault::Kind::misplaced:
    return fail(fmt::format("asks {} when {} is due", quote_prompt(game, last_turn), question),
                last_turn, "it asks " + question);
  case Fault::Kind::went_on:
    break;
  }
  return fail(exchange == 0 ? "does not stop" : "does not stop after " + answer,
              std::min(turn, last_turn), "it ends");
}

Finding describe_reply(const PlayedGame& game, std::size_t exchange, const std::string& line,
                       Outcome outcome) {
  const std::size_t last_turn = game.conversation.turns.size() - 1;
  const std::size_t turn =
      game.is_one_reply ? last_turn : game.reply_turn[exchange].value_or(last_turn);
  const Step model = expected_reply(game, exchange);
  const std::string expected = model.has_result() ? results_of(model) : excerpt(model.text());
  const std::string given = answers_up_to(game, exchange);
  const std::size_t round = game.script[exchange].round;
  std::string message =
      round > 0 && !game.is_one_reply ? fmt::format("in round {}, ", round + 1) : "";
  if (game.broke_down() && turn == last_turn && (line.empty() || game.crash)) {
    message += fmt::format("{} after {}", how_it_ended(game), given);
  } else if (outcome != Outcome::wrong) {
    message += fmt::format("says {} for {}; does that mean {}?",
                           in_quotes(line.empty() ? game.reply(exchange) : line), given,
                           in_quotes(expected));
  } else if (line.empty()) {
    message += fmt::format("does not say {} for {}", in_quotes(expected), given);
  } else {
    message += fmt::format("should say {} for {}, but says {}", in_quotes(expected), given,
                           in_quotes(line));
  }
  return finding_at(Verdict::fail, std::move(message), game, turn, expected, line);
}

Finding describe_slip(const Slip& slip, const Slips& slips, const Outline& outline) {
  if (slip.kind == Slip::Kind::line_end) {
    return {Verdict::review, "is right only if the last line of its input has an end"};
  }
  Finding finding =
      slip.kind == Slip::Kind::flow
          ? describe_fault(*slip.game, outline)
          : describe_reply(*slip.game, slip.exchange, slips.reading(*slip.game, slip.exchange).line,
                           slip.outcome);
  if (slip.kind != Slip::Kind::flow && slip.outcome != Outcome::wrong && !slip.game->broke_down() &&
      slips.reading(*slip.game, slip.exchange).is_unchanging) {
    finding.message = "says the same whatever the answers are";
  }
  finding.verdict = slip.outcome == Outcome::likely_right ? Verdict::review : Verdict::fail;
  return finding;
}

std::vector<std::string> remarks_on(const PlayedGame& game, bool is_right) {
  std::vector<std::string> remarks;
  if (game.crash && !game.fault && is_right) {
    remarks.push_back(
        "After the game it crashes, which costs no points:\n" +
        (game.crash->empty() ? "it " + game.conversation.ending() : excerpt(*game.crash)));
  }
  for (std::size_t turn = 0; turn < game.roles.size() && !game.is_one_reply; ++turn) {
    const Role& role = game.roles[turn];
    if (role.kind == Role::Kind::extra && game.conversation.turns[turn].typed) {
      const std::string remark = fmt::format(
          "It asks {}, which the assignment does not; proctor {}.", quote_prompt(game, turn),
          role.answer.empty() ? "pressed Enter" : "typed " + printable(role.answer));
      if (std::ranges::count(remarks, remark) == 0) {
        remarks.push_back(remark);
      }
    }
  }
  return remarks;
}

}  // namespace aliquot::proctor
