#include "aliquot/proctor/player/prompts.hpp"

#include <algorithm>

#include <range/v3/view/reverse.hpp>

#include "aliquot/io/text.hpp"

namespace aliquot::proctor {
namespace {

enum class Likeness { differs, could_be, same };

/// For each word or number from the end of both texts, whether they agree; up to the first words
/// that differ.
std::vector<Likeness> agreement(const Lines& one, const Lines& other) {
  const auto backwards = [](const Lines& lines) {
    std::vector<const Token*> tokens;
    for (auto line = lines.rbegin(); line != lines.rend() && line < lines.rbegin() + 4; ++line) {
      for (const Token& token : ranges::views::reverse(*line)) {
        if (token.is_word() || token.is_number()) {
          tokens.push_back(&token);
        }
      }
    }
    return tokens;
  };
  const std::vector<const Token*> ours = backwards(one);
  const std::vector<const Token*> theirs = backwards(other);
  std::vector<Likeness> agreed;
  for (std::size_t i = 0; i < std::min(ours.size(), theirs.size()); ++i) {
    const bool same = ours[i]->text == theirs[i]->text;
    if (!same && !(ours[i]->is_number() && theirs[i]->is_number())) {
      break;
    }
    agreed.push_back(same                      ? Likeness::same
                     : theirs[i]->text.empty() ? Likeness::could_be
                                               : Likeness::differs);
  }
  // Numbers that differ say nothing unless something before them agrees.
  while (!agreed.empty() && agreed.back() == Likeness::differs) {
    agreed.pop_back();
  }
  return agreed;
}

/// "min" is "minimum", but small words such as "the" tell nothing.
bool mentions(const Line& line, const Token& wanted) {
  if (is_small_word(wanted.text) ||
      has_any({wanted.text}, {"you", "me", "what", "now", "let", "give", "enter", "please"})) {
    return false;
  }
  return std::ranges::any_of(line, [&](const Token& token) {
    const std::size_t common = std::min(token.text.size(), wanted.text.size());
    return (wanted.is_word() || wanted.is_number()) &&
           (token.text == wanted.text ||
            (wanted.is_word() && common >= 3 &&
             token.text.compare(0, common, wanted.text, 0, common) == 0));
  });
}

/// Whether `end` has the words of the whole line, or of its last sentences.
bool ends_with_sentences(const Line& line, const Line& end) {
  const Words wanted = words_of(end);
  for (auto token = line.begin(); !wanted.empty() && token != line.end(); ++token) {
    if (token->text.find_first_of(".!?") == 0 && words_of(std::span(token, line.end())) == wanted) {
      return true;
    }
  }
  return words_of(line) == wanted;
}

}  // namespace

void Prompts::add(Lines printed, Role role, const Words& typed) {
  for (Line& line : printed) {
    for (Token& token : line) {
      token.text = token.is_number() && has(typed, token.text) ? "" : token.text;
    }
  }
  known_.push_back({std::move(printed), std::move(role)});
}

// A prompt may share its line with other sentences, as in "Right!Another?", now or when it was
// first seen.
std::vector<Role> Prompts::match(const Lines& printed) const {
  const Line prompt = prompt_line(printed);
  std::vector<Role> roles;
  std::vector<Likeness> best;
  for (const Known& known : known_) {
    const Line old = prompt_line(known.printed);
    if (!ends_with_sentences(prompt, old) && !ends_with_sentences(old, prompt)) {
      continue;
    }
    const std::vector<Likeness> agreed =
        prompt.empty() ? std::vector<Likeness>() : agreement(printed, known.printed);
    if (roles.empty() || agreed > best) {
      roles = {known.role};
      best = agreed;
    } else if (agreed == best) {
      roles.push_back(known.role);
    }
  }
  return roles;
}

bool Prompts::knows(std::size_t question) const {
  return std::ranges::any_of(known_, [&](const Known& known) {
    return known.role.kind == Role::Kind::question && known.role.question == question;
  });
}

bool Prompts::is_new(const Lines& printed) const {
  return std::ranges::any_of(printed, [&](const Line& line) {
    const Words words = words_of(line);
    return !words.empty() && std::ranges::none_of(known_, [&](const Known& known) {
      return std::ranges::any_of(known.printed,
                                 [&](const Line& old) { return words_of(old) == words; });
    });
  });
}

bool Prompts::are_distinct() const {
  return std::ranges::count_if(known_, [&](const Known& known) {
           return known.role.kind == Role::Kind::question && !prompt_line(known.printed).empty() &&
                  match(known.printed).size() == 1;
         }) >= 2;
}

bool points_to(const Line& prompt, const Question& one, const Question& other) {
  return std::ranges::any_of(one.prompt, [&](const Token& token) {
    return mentions(prompt, token) && !mentions(other.prompt, token);
  });
}

bool is_yes_or_no(std::string_view answer) {
  return std::ranges::any_of(std::initializer_list<std::string_view>{"y", "n", "yes", "no"},
                             [&](std::string_view word) { return is_word(answer, word); });
}

std::optional<std::string> harmless_answer(const Line& prompt, const Exchange* due,
                                           const Outline& outline) {
  const Words words = words_of(prompt);
  const Words model =
      due == nullptr ? Words() : words_of(outline.questions()[due->question].prompt);
  const auto asks = [&](std::initializer_list<std::string_view> cues) {
    return has_any(words, cues) && !has_any(model, cues);
  };
  const bool yes_or_no_is_due =
      due != nullptr && (outline.is_again(due->question) || is_yes_or_no(due->answer.front()));
  if (asks({"y n", "y or n", "yes no", "yes or no"}) && !yes_or_no_is_due) {
    if (due == nullptr && !outline.has_rounds()) {
      return "n";  // it offers another round, where the assignment has none
    }
    const auto letter = std::ranges::find(prompt, "y", &Token::text);
    return letter == prompt.end() ? "yes" : letter->is_capital ? "Y" : "y";
  }
  if (asks({"press enter", "hit enter", "press return", "any key", "press the enter"}) &&
      !(yes_or_no_is_due && has_any(words, {"y", "n", "q", "again"}))) {
    return "";
  }
  const bool number_is_due = due != nullptr && words_of(tokenise(due->answer.front())).empty();
  const bool asks_name = has_any(words, {"your name", "first name", "call you"}) ||
                         (number_is_due && !words.empty() && words.back() == "name");
  if (asks_name && !has(model, "name")) {
    return "Student";
  }
  return std::nullopt;
}

}  // namespace aliquot::proctor
