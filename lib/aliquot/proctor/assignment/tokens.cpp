#include "aliquot/proctor/assignment/tokens.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "aliquot/io/text.hpp"
#include "aliquot/io/unicode.hpp"

namespace aliquot::proctor {
namespace {

/// Reads one line from left to right.
class Scanner {
 public:
  Scanner(std::string_view text, std::size_t begin, std::size_t end)
      : text_(text.substr(0, end)), at_(begin) {}

  Line scan() && {
    while (at_ < text_.size()) {
      if (const std::size_t blank = leading_blank(rest()); blank > 0) {
        at_ += blank;
      } else if (starts_number()) {
        scan_number();
      } else if (starts_with_letter(rest())) {
        scan_word();
      } else {
        const std::size_t begin = at_;
        line_.push_back({Token::Kind::sign, std::string(take()), begin, at_});
      }
    }
    return std::move(line_);
  }

 private:
  [[nodiscard]] std::string_view rest() const { return text_.substr(at_); }

  [[nodiscard]] std::size_t digits_at(std::size_t at) const {
    const std::string_view tail = text_.substr(std::min(at, text_.size()));
    return std::min(tail.find_first_not_of("0123456789"), tail.size());
  }

  std::string_view take() {
    std::string_view after = rest();
    take_character(after);
    const std::string_view character = rest().substr(0, rest().size() - after.size());
    at_ += character.size();
    return character;
  }

  /// A dash or a point that is glued to what precedes it is punctuation, as in 1-100 or "is...5".
  [[nodiscard]] bool starts_number() const {
    const bool is_glued = !line_.empty() && line_.back().end == at_ &&
                          line_.back().text.find_first_of("$([{=:,|") != 0;
    for (const std::string_view lead : {"-", "-$", "-.", "."}) {
      if (!is_glued && rest().starts_with(lead) && digits_at(at_ + lead.size()) > 0) {
        return true;
      }
    }
    return digits_at(at_) > 0;
  }

  std::string take_digits() {
    const std::string_view digits = rest().substr(0, digits_at(at_));
    at_ += digits.size();
    return std::string(digits);
  }

  void scan_number() {
    Token token{Token::Kind::number, rest().starts_with('-') ? "-" : "", at_};
    at_ += rest().find_first_not_of("-$");
    // The commas of 1,234,567 group digits; those of 96,99,102 do not.
    const bool may_group = digits_at(at_) <= 3 && (line_.empty() || line_.back().text != "," ||
                                                   line_.back().end != token.begin);
    token.text += take_digits();
    while (may_group && rest().starts_with(',') && digits_at(at_ + 1) == 3) {
      ++at_;
      token.text += take_digits();
    }
    double exponent = 0;
    if (rest().starts_with('.') && digits_at(at_ + 1) > 0) {
      exponent -= static_cast<double>(digits_at(++at_));
      token.text += '.' + take_digits();
    }
    const std::size_t lead =
        rest().starts_with("e+") || rest().starts_with("e-") || rest().starts_with("E-")
            ? 2
            : static_cast<std::size_t>(rest().starts_with('E'));
    if (lead > 0 && digits_at(at_ + lead) > 0) {
      const std::string power(text_.substr(at_ + 1, lead - 1 + digits_at(at_ + lead)));
      at_ += power.size() + 1;
      exponent += std::strtod(power.c_str(), nullptr);
      token.text += 'e' + power;
    }
    token.value = std::strtod(token.text.c_str(), nullptr);
    token.last_place = std::pow(10, exponent);
    token.end = at_;
    line_.push_back(std::move(token));
  }

  void scan_word() {
    Token token{Token::Kind::word, "", at_};
    token.is_capital = text_[at_] >= 'A' && text_[at_] <= 'Z';
    bool has_apostrophe = false;
    while (at_ < text_.size()) {
      const std::size_t mark =
          rest().starts_with("’") ? 3 : static_cast<std::size_t>(rest().starts_with('\''));
      if (at_ + mark == text_.size() || !starts_with_letter(rest().substr(mark))) {
        break;
      }
      has_apostrophe = has_apostrophe || mark > 0;
      at_ += mark;
      for (const char c : take()) {
        token.text += c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
      }
    }
    token.end = at_;
    line_.push_back(token);
    if ((has_apostrophe && token.text.ends_with("nt")) || token.text == "cannot" ||
        token.text == "isnt" || token.text == "doesnt") {
      line_.back().text =
          token.text.starts_with("can") ? "can" : token.text.substr(0, token.text.size() - 2);
      line_.push_back({Token::Kind::word, "not", token.begin, token.end});
    }
  }

  std::string_view text_;
  std::size_t at_;
  Line line_;
};

Token as_drawing(const Line& signs) {
  Token drawing{Token::Kind::drawing, "", signs.front().begin, signs.back().end};
  for (const Token& sign : signs) {
    drawing.text += sign.text;
  }
  return drawing;
}

}  // namespace

bool Token::parts_clauses() const {
  return (kind == Kind::sign && text.find_first_of(",;.!?|-") == 0) || text == "and" ||
         text == "but";
}

Lines tokenise(std::string_view text) {
  Lines lines;
  for (std::size_t begin = 0; begin < text.size();) {
    const std::size_t end = std::min(text.find('\n', begin), text.size());
    Line line = Scanner(text, begin, end).scan();
    if (!line.empty()) {
      const bool only_signs =
          std::ranges::all_of(line, [](const Token& t) { return t.kind == Token::Kind::sign; });
      lines.push_back(only_signs ? Line{as_drawing(line)} : std::move(line));
    }
    begin = end + 1;
  }
  return lines;
}

std::string text_of(const Line& line, std::string_view text) {
  return line.empty()
             ? ""
             : std::string(text.substr(line.front().begin, line.back().end - line.front().begin));
}

Words words_of(std::span<const Token> line) {
  Words words;
  for (const Token& token : line) {
    if (token.is_word()) {
      words.push_back(token.text);
    }
  }
  return words;
}

Words words_of(const Lines& lines) {
  Words words;
  for (const Line& line : lines) {
    std::ranges::move(words_of(line), std::back_inserter(words));
  }
  return words;
}

std::vector<double> numbers_of(std::span<const Token> line) {
  std::vector<double> numbers;
  for (const Token& token : line) {
    if (token.is_number()) {
      numbers.push_back(token.value);
    }
  }
  return numbers;
}

bool has(const Words& words, std::string_view word) {
  return std::ranges::find(words, word) != words.end();
}

bool is_small_word(const std::string& word) {
  return has_any({word}, {"a", "an", "the", "that", "this", "it", "is", "was", "are", "have", "of",
                          "to", "in", "on", "at", "for", "and", "or", "your"});
}

bool has_any(const Words& words, std::initializer_list<std::string_view> phrases) {
  const auto starts_at = [&](Words::const_iterator word, std::string_view phrase) {
    for (; word != words.end() && phrase.starts_with(*word); ++word) {
      if (phrase.size() == word->size() || phrase[word->size()] != ' ') {
        return phrase.size() == word->size();
      }
      phrase.remove_prefix(word->size() + 1);
    }
    return false;
  };
  for (auto word = words.begin(); word != words.end(); ++word) {
    if (std::ranges::any_of(phrases,
                            [&](std::string_view phrase) { return starts_at(word, phrase); })) {
      return true;
    }
  }
  return false;
}

bool complains(const Words& text, const Words& usual_prompt) {
  return std::ranges::any_of(
      std::initializer_list<std::string_view>{"invalid", "valid", "must", "error", "only",
                                              "between", "out of range", "can not", "not allowed",
                                              "re enter", "reenter", "positive", "unknown",
                                              "unrecognised", "unrecognized"},
      [&](std::string_view cue) { return has_any(text, {cue}) && !has_any(usual_prompt, {cue}); });
}

Line prompt_line(const Lines& lines) {
  const auto last = std::find_if(lines.rbegin(), lines.rend(), [](const Line& line) {
    return std::ranges::any_of(line, &Token::is_word);
  });
  return last == lines.rend() ? Line() : *last;
}

}  // namespace aliquot::proctor
