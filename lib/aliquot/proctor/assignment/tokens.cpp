#include "aliquot/proctor/assignment/tokens.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <utility>

#include <range/v3/algorithm/search.hpp>

#include "aliquot/io/text.hpp"
#include "aliquot/io/unicode.hpp"

namespace aliquot::proctor {
namespace {

/// Reads one line from left to right.
class Scanner {
 public:
  Scanner(std::string_view text, std::size_t begin, char decimal_mark)
      : text_(text), at_(begin), decimal_mark_(decimal_mark) {}

  Tokens scan() && {
    while (at_ < text_.size()) {
      start_ = at_;
      if (const std::size_t blank = leading_blank(rest()); blank > 0) {
        at_ += blank;
      } else if (starts_number()) {
        scan_number();
      } else if (starts_with_letter(rest())) {
        scan_word();
      } else {
        add(Token::Kind::sign, std::string(take()));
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

  [[nodiscard]] bool is_glued() const { return !line_.empty() && line_.back().end() == start_; }

  Token& add(Token::Kind kind, std::string text) {
    const std::string raw(text_.substr(start_, at_ - start_));
    return line_.emplace_back(Token{kind, raw, std::move(text), start_});
  }

  std::string_view take() {
    std::string_view after = rest();
    take_character(after);
    const std::string_view character = rest().substr(0, rest().size() - after.size());
    at_ += character.size();
    return character;
  }

  std::string take_digits() {
    const std::string_view digits = rest().substr(0, digits_at(at_));
    at_ += digits.size();
    return std::string(digits);
  }

  /// A dash or a point that is glued to what precedes it is punctuation, as in 1-100 or "is...5".
  [[nodiscard]] bool starts_number() const {
    const bool may_lead = !is_glued() || line_.back().is_one_of("$([{=:,|");
    for (const std::string_view lead : {"-", "-$", "-.", "."}) {
      if (may_lead && rest().starts_with(lead) && digits_at(at_ + lead.size()) > 0) {
        return true;
      }
    }
    return digits_at(at_) > 0;
  }

  void scan_number() {
    const bool is_negative = rest().starts_with('-');
    at_ += rest().find_first_not_of("-$");
    // The commas of 1,234,567 group digits; those of 96,99,102 do not.
    const bool may_group = digits_at(at_) <= 3 && !(is_glued() && line_.back().is_one_of(","));
    std::string text = take_digits();
    while (may_group && rest().starts_with(',') && digits_at(at_ + 1) == 3) {
      ++at_;
      text += take_digits();
    }
    text.erase(0, text.find_first_not_of('0'));
    text = text.empty() ? "0" : text;
    double exponent = 0;
    if (rest().starts_with(decimal_mark_) && digits_at(at_ + 1) > 0) {
      exponent -= static_cast<double>(digits_at(++at_));
      text += '.' + take_digits();
    }
    const std::size_t lead =
        rest().starts_with("e+") || rest().starts_with("e-") || rest().starts_with("E-")
            ? 2
            : static_cast<std::size_t>(rest().starts_with('E'));
    if (lead > 0 && digits_at(at_ + lead) > 0) {
      const std::string power(text_.substr(at_ + 1, lead - 1 + digits_at(at_ + lead)));
      at_ += power.size() + 1;
      exponent += std::strtod(power.c_str(), nullptr);
      text += 'e' + power;
    }
    Token& number = add(Token::Kind::number, is_negative && text != "0" ? '-' + text : text);
    number.value = std::strtod(number.text.c_str(), nullptr);
    number.last_place = std::pow(10, exponent);
  }

  /// An apostrophe between letters is dropped, but "isn't" is the two words "is" and "not".
  void scan_word() {
    std::string text;
    while (at_ < text_.size()) {
      const std::size_t mark =
          rest().starts_with("’") ? 3 : static_cast<std::size_t>(rest().starts_with('\''));
      if (at_ + mark == text_.size() || !starts_with_letter(rest().substr(mark))) {
        break;
      }
      at_ += mark;
      text += take();
      if (mark > 0 && text.size() > 2 && to_lower(text).ends_with("nt")) {
        const std::size_t end = std::exchange(at_, at_ - mark - 2);
        add(Token::Kind::word, folded(text.substr(0, text.size() - 2)));
        start_ = std::exchange(at_, end);
        text = "not";
      }
    }
    // The sign of a grade such as B+ is part of it.
    if (text.size() == 1 && rest().find_first_of("+-") == 0 &&
        rest().substr(1).find_first_not_of(" .,!") != 0) {
      text += take();
    }
    add(Token::Kind::word, is_ascii(text) ? to_lower(text) : folded(text));
  }

  std::string_view text_;
  std::size_t at_;
  char decimal_mark_;
  std::size_t start_ = 0;  ///< of the token that is being read
  Tokens line_;
};

}  // namespace

Tokens tokenise(std::string_view text, char decimal_mark) {
  Tokens tokens;
  for (std::size_t begin = 0, number = 0; begin < text.size(); ++number) {
    const std::size_t end = std::min(text.find('\n', begin), text.size());
    Tokens line = Scanner(text.substr(0, end), begin, decimal_mark).scan();
    if (!line.empty() && std::ranges::all_of(line, &Token::is_sign)) {
      const std::string row(text.substr(begin, line.back().end() - begin));
      line = {{Token::Kind::drawing, row, row, begin}};
    }
    for (Token& token : line) {
      token.line = number;
      tokens.push_back(std::move(token));
    }
    begin = end + 1;
  }
  return tokens;
}

std::vector<Line> lines_of(const Tokens& tokens) {
  std::vector<Line> lines;
  for (auto first = tokens.begin(); first != tokens.end();) {
    const auto end =
        std::find_if(first, tokens.end(), [&](const Token& t) { return t.line != first->line; });
    lines.emplace_back(first, end);
    first = end;
  }
  return lines;
}

std::string text_of(Line line, std::string_view text) {
  return line.empty()
             ? ""
             : std::string(text.substr(line.front().begin, line.back().end() - line.front().begin));
}

Words words_of(Line line) {
  Words words;
  for (const Token& token : line) {
    if (token.is_word()) {
      words.push_back(token.text);
    }
  }
  return words;
}

std::vector<double> numbers_of(Line line) {
  std::vector<double> numbers;
  for (const Token& token : line) {
    if (token.is_number()) {
      numbers.push_back(token.value);
    }
  }
  return numbers;
}

Line prompt_line(const Tokens& tokens) {
  const std::vector<Line> lines = lines_of(tokens);
  const auto last = std::find_if(lines.rbegin(), lines.rend(), [](Line line) {
    return std::ranges::any_of(line, &Token::is_word);
  });
  return last == lines.rend() ? Line() : *last;
}

Line last_clause(Line line, std::string_view signs) {
  const auto word =
      std::find_if(line.rbegin(), line.rend(), [](const Token& t) { return t.is_word(); });
  const auto sign =
      std::find_if(word, line.rend(), [&](const Token& t) { return t.is_one_of(signs); });
  return {sign.base(), line.end()};
}

bool has_text(Line tokens, Line wanted) {
  return !ranges::search(tokens, wanted, {}, &Token::text, &Token::text).empty();
}

bool is_same_word(std::string_view one, std::string_view other) {
  const auto [shorter, longer] =
      one.size() < other.size() ? std::pair(one, other) : std::pair(other, one);
  return longer.starts_with(shorter) &&
         (shorter == longer || shorter.size() > 3 || (shorter.size() == 3 && longer.size() > 5));
}

bool is_same_value(const Token& one, const Token& other) {
  if (!one.is_number() || !other.is_number()) {
    return one.raw == other.raw;
  }
  if (one.last_place == 1 && other.last_place == 1) {
    return one.text == other.text;  // a double would round a long one
  }
  const double noise = 1e-12 * std::max(std::abs(one.value), 1.0);
  const double coarser = std::max(one.last_place, other.last_place);
  const bool may_round = one.last_place != other.last_place && coarser != 1;
  return std::abs(one.value - other.value) <= noise + (may_round ? coarser / 2 : 0);
}

}  // namespace aliquot::proctor
