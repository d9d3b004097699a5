#include "aliquot/proctor/judge/sample.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace aliquot::proctor {
namespace {

constexpr std::size_t most_numbers = 2000;

/// How far from a number its place and its label reach, so that a long line costs little.
constexpr std::ptrdiff_t reach = 24;

/// The words of a number's clause. In a line such as "min 1 max 5", only those before it.
Words label_of(const Line& line, Line::const_iterator number) {
  const bool labels_lead = line.back().is_number() && line.front().is_word();
  const auto is_border = [&](const Token& t) {
    return t.parts_clauses() || (labels_lead && t.is_number());
  };
  // A row of dots leads from a label to its number, as in "Tax .... 4.20".
  const auto before = std::make_reverse_iterator(number);
  const auto leader = std::find_if(before, line.rend(),
                                   [](const Token& t) { return t.text != "." && t.text != "$"; });
  const auto backwards = leader - before > 2 ? leader : before;
  const auto first =
      std::find_if(backwards, backwards + std::min(reach, line.rend() - backwards), is_border);
  const auto last = std::find_if(number, number + std::min(reach, line.end() - number), is_border);
  Words label = words_of(std::span(first.base(), last));
  std::erase_if(label, is_small_word);
  return label;
}

std::vector<PlacedNumber> place_numbers(const Lines& lines) {
  std::vector<PlacedNumber> numbers;
  std::map<Place, int> repeats;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const Line& line = lines[index];
    Words before;
    for (auto token = line.begin(); token != line.end() && numbers.size() < most_numbers; ++token) {
      if (token->is_word()) {
        before.push_back(token->text);
      } else if (token->is_number()) {
        const auto next = std::find_if(token, line.end(),
                                       [](const Token& t) { return t.is_word() || t.text == "="; });
        Place place{Words(before.end() - std::min(reach, std::ssize(before)), before.end()),
                    next == line.end() ? "" : next->text, 0};
        std::get<int>(place) = repeats[place]++;
        numbers.push_back({*token, std::move(place), label_of(line, token), index});
      }
    }
  }
  return numbers;
}

ExpectedResult result_in(const Piece& piece, Words frame) {
  ExpectedResult result{piece.texts.front(), std::move(frame), {}};
  result.needs_words = piece.allows(any_words);
  result.is_optional = result.needs_words;
  for (const std::string& text : piece.texts) {
    const Lines lines = text == any_words && !result.spellings.empty() ? Lines() : tokenise(text);
    result.is_optional = result.is_optional || lines.empty();
    for (Line spelling : lines) {
      std::erase_if(spelling, [](const Token& token) { return token.kind == Token::Kind::sign; });
      result.spellings.push_back(std::move(spelling));
    }
  }
  return result;
}

}  // namespace

Sample::Sample(const PlayedGame& game, std::size_t index, RoundCheck& round_check)
    : exchange(index),
      check(&round_check),
      typed(tokenise(fmt::format("{}", fmt::join(game.answers_up_to(exchange), "\n")))),
      text(game.reply(exchange)),
      lines(tokenise(text)),
      numbers(place_numbers(lines)),
      is_shared(game.reads_ahead()) {
  const Step& step = game.script[exchange].reply;
  std::vector<const Piece*> piece_at;  // for each byte of the model's reply
  for (const Piece& piece : step.printed) {
    piece_at.resize(piece_at.size() + piece.texts.front().size(), &piece);
  }
  const auto is_marked = [&](const Token& token) { return piece_at[token.end - 1]->is_result; };

  // Marked words are left out of the wording, so that they do not change the place of a number.
  const Lines model = tokenise(step.text());
  Lines wording = model;
  for (Line& each : wording) {
    std::erase_if(each, [&](const Token& token) { return token.is_word() && is_marked(token); });
  }
  const std::vector<PlacedNumber> placed = place_numbers(wording);
  std::ranges::remove_copy_if(placed, std::back_inserter(unmarked), is_marked,
                              &PlacedNumber::token);

  // A mark with numbers is one result for each of them. Any other is one phrase.
  auto number = placed.begin();
  const Piece* last = nullptr;
  for (std::size_t line = 0; line < model.size(); ++line) {
    for (const Token& token : model[line]) {
      const Piece* const piece = piece_at[token.end - 1];
      const bool has_number = token.is_number() && number != placed.end();
      if (piece->is_result && token.kind != Token::Kind::sign) {
        ExpectedResult result = result_in(*piece, words_of(wording[line]));
        if (has_number) {
          result.spellings.front() = {token};
          result.number = *number;
        }
        if (has_number || (piece != last && numbers_of(result.spellings.front()).empty())) {
          results.push_back(std::move(result));
        }
        last = piece;
      }
      number += has_number ? 1 : 0;
    }
  }
}

void Sample::judge(Outcome outcome, std::optional<std::size_t> line) const {
  check->keep_worse({outcome, exchange, line ? text_of(lines[*line], text) : ""});
}

std::optional<std::size_t> Sample::own_line(std::span<const Sample> all) const {
  const auto own = std::ranges::find_if(lines, [&](const Line& line) {
    return std::ranges::any_of(all, [words = words_of(line)](const Sample& other) {
      return std::ranges::none_of(other.lines, [&](const Line& l) { return words_of(l) == words; });
    });
  });
  return own == lines.end() ? std::nullopt : std::optional<std::size_t>(own - lines.begin());
}

}  // namespace aliquot::proctor
