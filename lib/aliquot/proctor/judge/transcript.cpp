#include "aliquot/proctor/judge/transcript.hpp"

#include <algorithm>
#include <charconv>

#include "aliquot/io/unicode.hpp"
#include "aliquot/number/short_decimal.hpp"

namespace aliquot::proctor {
namespace {

bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

/// Removes the terminal escape sequence that starts the text.
void skip_escape(std::string_view& text) {
  std::size_t last = 1;
  if (text.starts_with("\x1b]")) {  // a title, up to a bell or a terminator
    last = text.find_first_of("\a\\\n");
  } else if (text.starts_with("\x1b[") || text.starts_with("\x1b(")) {
    for (last = 2; last < text.size() && text[last] >= ' ' && text[last] < '@';) {
      ++last;
    }
  }
  text.remove_prefix(std::min(last, text.size() - 1) + 1);
}

std::string take_word(std::string_view& text) {
  std::string word;
  while (!text.empty()) {
    if (is_letter(text.front())) {
      word += static_cast<char>(text.front() | 0x20);
      text.remove_prefix(1);
    } else if (text.starts_with('\'') || text.starts_with("\u2019")) {
      take_character(text);
    } else {
      break;
    }
  }
  return word;
}

double take_number(std::string_view& text) {
  const auto end_of_digits = [&](std::size_t from) {
    return std::min(text.find_first_not_of("0123456789", from), text.size());
  };
  std::size_t end = end_of_digits(1);
  if (end + 1 < text.size() && text[end] == '.' && is_digit(text[end + 1])) {
    end = end_of_digits(end + 1);
  }
  double value = 0;
  std::from_chars(text.data(), text.data() + end, value);
  text.remove_prefix(end);
  return value;
}

bool starts_phrase(Tokens tokens, std::string_view phrase) {
  for (const Token& token : tokens) {
    const std::string_view word = phrase.substr(0, phrase.find(' '));
    if (token.text == word && word.size() == phrase.size()) {
      return true;
    }
    if (token.text == word) {
      phrase.remove_prefix(word.size() + 1);
    } else if (token.kind != Token::Kind::symbol || &token == tokens.data() ||
               starts_sentence(tokens, static_cast<std::size_t>(&token - tokens.data()) + 1)) {
      break;
    }
  }
  return false;
}

}  // namespace

Transcript tokenise(std::string_view output) {
  Transcript tokens;
  int line = 0;
  // A dash is a sign only after a gap: not in "1-100" or "--5--".
  bool after_gap = true;
  while (!output.empty()) {
    const std::string_view before = output;
    const char c = output.front();
    if (c == '\x1b') {
      skip_escape(output);
      continue;
    }
    if (is_letter(c)) {
      tokens.push_back({Token::Kind::word, take_word(output), 0, line});
    } else if (is_digit(c) || (c == '-' && after_gap && output.size() > 1 && is_digit(output[1]))) {
      tokens.push_back({Token::Kind::number, "#", take_number(output), line});
    } else if (const char32_t character = take_character(output).value_or(' '); character > ' ') {
      tokens.push_back({Token::Kind::symbol,
                        std::string(before.substr(0, before.size() - output.size())), 0, line});
    }
    line += c == '\n' ? 1 : 0;
    after_gap = std::string_view(" \t\r\n:=([").find(c) != std::string_view::npos;
  }
  return tokens;
}

std::vector<double> numbers_in(Tokens tokens) {
  std::vector<double> numbers;
  for (const Token& token : tokens) {
    if (token.is_number()) {
      numbers.push_back(token.value);
    }
  }
  return numbers;
}

std::ptrdiff_t count_number(Tokens tokens, double value) {
  return std::ranges::count(numbers_in(tokens), value);
}

std::size_t find_phrase(Tokens tokens, Phrases phrases) {
  std::size_t at = 0;
  while (at < tokens.size() && std::ranges::none_of(phrases, [&](std::string_view phrase) {
           return starts_phrase(tokens.subspan(at), phrase);
         })) {
    ++at;
  }
  return at;
}

std::ptrdiff_t count_phrases(Tokens tokens, Phrases phrases) {
  std::ptrdiff_t count = 0;
  for (std::size_t at = 0; (at = find_phrase(tokens, phrases)) < tokens.size(); ++count) {
    tokens = tokens.subspan(at + 1);
  }
  return count;
}

bool same_but_for_numbers(Tokens a, Tokens b) {
  return std::ranges::equal(a, b, {}, &Token::text, &Token::text);
}

std::size_t common_start(Tokens a, Tokens b) {
  const auto same = [](const Token& x, const Token& y) {
    return x.text == y.text && x.value == y.value;
  };
  return static_cast<std::size_t>(std::ranges::mismatch(a, b, same).in1 - a.begin());
}

bool starts_sentence(Tokens tokens, std::size_t index) {
  if (index == 0 || index >= tokens.size()) {
    return true;
  }
  const Token& before = tokens[index - 1];
  return before.line != tokens[index].line || before.text == "." || before.text == "!" ||
         before.text == "?";
}

}  // namespace aliquot::proctor
