#include "aliquot/proctor/judge/sample.hpp"

#include <algorithm>
#include <map>
#include <span>

#include <fmt/ranges.h>

namespace aliquot::proctor {
namespace {

/// The words of a number's clause. In a line such as "min 1 max 5", only those before it.
Words label_of(const Line& line, Line::const_iterator number) {
  const bool labels_lead = line.back().is_number() && line.front().is_word();
  const auto is_border = [&](const Token& token) {
    return token.parts_clauses() || (labels_lead && token.is_number());
  };
  const auto first =
      std::find_if(std::make_reverse_iterator(number), line.rend(), is_border).base();
  Words label = words_of(std::span{first, std::find_if(number, line.end(), is_border)});
  std::erase_if(label, [](const std::string& word) {
    return has_any({word}, {"for", "is", "the", "of"});
  });
  return label;
}

std::vector<PlacedNumber> place_numbers(const Lines& lines) {
  std::vector<PlacedNumber> numbers;
  std::map<Place, int> repeats;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const Line& line = lines[index];
    for (auto token = line.begin(); token != line.end() && numbers.size() < 2000; ++token) {
      if (token->is_number()) {
        const auto next =
            std::find_if(token, line.end(), [](const Token& t) { return t.is_word(); });
        Place place{words_of(std::span{line.begin(), token}), next == line.end() ? "" : next->text};
        place.repeat = repeats[place]++;
        numbers.push_back({*token, std::move(place), label_of(line, token), index});
      }
    }
  }
  return numbers;
}

Line without_signs(std::string_view text) {
  Line tokens;
  for (const Line& line : tokenise(text)) {
    std::ranges::copy_if(line, std::back_inserter(tokens),
                         [](const Token& token) { return token.kind != Token::Kind::sign; });
  }
  return tokens;
}

}  // namespace

Sample::Sample(const PlayedGame& game, std::size_t exchange)
    : question(game.script[exchange].question),
      typed(tokenise(fmt::format("{}", fmt::join(game.answers_up_to(exchange), "\n")))),
      lines(tokenise(game.reply(exchange))),
      numbers(place_numbers(lines)),
      words(words_of(lines)) {
  std::erase_if(words, [typed_words = words_of(typed)](const std::string& word) {
    return has(typed_words, word);
  });

  // Results in words are blanked out, so that they do not change the place of a number.
  const Step& model = game.script[exchange].reply;
  std::string text;
  std::vector<std::pair<const Piece*, std::size_t>> number_pieces;  // with where each starts
  for (const Piece& piece : model.printed) {
    const Line tokens = piece.is_result ? without_signs(piece.texts.front()) : Line();
    const std::size_t count = numbers_of(tokens).size();
    marked.insert(marked.end(), tokens.begin(), tokens.end());
    has_marked_run = has_marked_run || (count > 2 && count == tokens.size());
    if (count > 0) {
      number_pieces.emplace_back(&piece, text.size());
    } else if (!tokens.empty()) {
      WordResult& result = word_results.emplace_back();
      std::ranges::transform(piece.texts, std::back_inserter(result.phrases), without_signs);
      result.is_optional =
          std::erase_if(result.phrases, [](const Line& phrase) { return phrase.empty(); }) > 0;
      continue;
    }
    text += piece.texts.front();
  }

  for (const PlacedNumber& number : place_numbers(tokenise(text))) {
    const auto piece = std::ranges::find_if(number_pieces, [&](const auto& entry) {
      return number.token.end > entry.second &&
             number.token.end <= entry.second + entry.first->texts.front().size();
    });
    if (piece == number_pieces.end()) {
      unmarked.push_back(number);
      continue;
    }
    NumberResult& result = number_results.emplace_back(NumberResult{number});
    for (const std::string& other : std::span(piece->first->texts).subspan(1)) {
      std::ranges::copy(without_signs(other), std::back_inserter(result.others));
    }
  }
}

}  // namespace aliquot::proctor
