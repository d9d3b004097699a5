#include "aliquot/proctor/player/prompts.hpp"

#include <algorithm>

namespace aliquot::proctor {
namespace {

enum class Likeness { differs, could_be, same };

/// The last few lines, which are all that tells one prompt from another.
Tokens ending_of(const Tokens& printed, std::size_t most_lines) {
  const std::vector<Line> lines = lines_of(printed);
  return lines.size() <= most_lines
             ? printed
             : Tokens(lines[lines.size() - most_lines].data(), printed.data() + printed.size());
}

/// For each word or number from the end of both texts, whether they agree; up to the first words
/// that differ.
std::vector<Likeness> agreement(Tokens ours, Tokens known) {
  for (Tokens* tokens : {&ours, &known}) {
    std::erase_if(*tokens, [](const Token& t) { return !t.is_word() && !t.is_number(); });
    std::ranges::reverse(*tokens);
  }
  std::vector<Likeness> agreed;
  for (std::size_t i = 0; i < std::min(ours.size(), known.size()); ++i) {
    const bool same = ours[i].text == known[i].text;
    if (!same && !(ours[i].is_number() && known[i].is_number())) {
      break;
    }
    agreed.push_back(same                    ? Likeness::same
                     : known[i].text.empty() ? Likeness::could_be
                                             : Likeness::differs);
  }
  // Numbers that differ say nothing unless something before them agrees.
  while (!agreed.empty() && agreed.back() == Likeness::differs) {
    agreed.pop_back();
  }
  return agreed;
}

/// Whether `end` has the words of the whole line, or of its last sentences.
bool ends_with_sentences(Line line, Line end) {
  const Words wanted = words_of(end);
  std::size_t words = 0;
  for (std::size_t i = line.size(); i > 0 && words <= wanted.size(); --i) {
    if (words > 0 && line[i - 1].is_one_of(".!?") && words_of(line.subspan(i)) == wanted) {
      return true;
    }
    words += line[i - 1].is_word() ? 1U : 0U;
  }
  return words_of(line) == wanted;
}

bool mentions(Line line, const Token& wanted) {
  return std::ranges::any_of(line, [&](const Token& token) {
    return wanted.is_number() ? token.text == wanted.text
                              : wanted.is_word() && wanted.text.size() > 2 &&
                                    is_same_word(token.text, wanted.text);
  });
}

}  // namespace

void Prompts::add(const Tokens& printed, Role role, const Words& typed) {
  for (const Line line : lines_of(printed)) {
    lines_.insert(words_of(line));
  }
  known_.push_back({ending_of(printed, 4), std::move(role)});
  for (Token& token : known_.back().printed) {
    token.text = token.is_number() && std::ranges::count(typed, token.text) > 0 ? "" : token.text;
  }
}

// A prompt may share its line with other sentences, as in "Right!Another?", now or when it was
// first seen.
std::vector<Role> Prompts::match(const Tokens& printed) const {
  const Tokens ending = ending_of(printed, 4);
  const Line prompt = prompt_line(ending);
  std::vector<Role> roles;
  std::vector<Likeness> best;
  for (const Known& known : known_) {
    const Line old = prompt_line(known.printed);
    if (!ends_with_sentences(prompt, old) && !ends_with_sentences(old, prompt)) {
      continue;
    }
    const std::vector<Likeness> agreed =
        prompt.empty() ? std::vector<Likeness>() : agreement(ending, known.printed);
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

bool Prompts::is_new(const Tokens& printed) const {
  return std::ranges::any_of(lines_of(printed), [&](Line line) {
    const Words words = words_of(line);
    return !words.empty() && !lines_.contains(words);
  });
}

bool Prompts::are_distinct() const {
  return std::ranges::count_if(known_, [&](const Known& known) {
           return known.role.kind == Role::Kind::question && !prompt_line(known.printed).empty() &&
                  match(known.printed).size() == 1;
         }) >= 2;
}

// The line above a prompt counts for its numbers, as in "Divide it by 7.", "What is left?".
bool points_to(const Tokens& printed, const std::string& one, const std::string& other) {
  const Tokens ending = ending_of(printed, 2);
  const Line prompt = prompt_line(printed);
  const Tokens rival = tokenise(other);
  return std::ranges::any_of(tokenise(one), [&](const Token& token) {
    const bool looks_above = token.is_number() && numbers_of(prompt).empty();
    return mentions(looks_above ? Line(ending) : prompt, token) && !mentions(rival, token);
  });
}

}  // namespace aliquot::proctor
