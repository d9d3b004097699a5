#include "aliquot/proctor/judge/reading.hpp"

#include <algorithm>
#include <deque>
#include <set>
#include <utility>

#include <range/v3/algorithm/search.hpp>

#include "aliquot/proctor/judge/comparison.hpp"
#include "aliquot/proctor/judge/forms.hpp"
#include "aliquot/proctor/judge/phrases.hpp"
#include "aliquot/proctor/judge/values.hpp"

namespace aliquot::proctor {
namespace {

/// A sample, and what the first two steps need to know of it.
struct Pair : Sample {
  bool must_be_exact = false;
  bool is_models_text = false;
  bool has_models_prompts = false;
};

bool has_text(const Tokens& tokens, const Tokens& wanted) {
  return !ranges::search(tokens, wanted, {}, &Token::text, &Token::text).empty();
}

/// Sorts the marked results into values and phrases.
void list_results(Sample& sample) {
  auto token = sample.model->tokens.begin();
  std::size_t end = 0;
  for (const Piece& piece : sample.expected.printed) {
    const std::size_t begin = std::exchange(end, end + piece.texts.front().size());
    const auto is_past = [&](const Token& t) { return t.end() > begin; };
    const auto first = token = std::find_if(token, sample.model->tokens.end(), is_past);
    const Line tokens(first, std::find_if(first, sample.model->tokens.end(),
                                          [&](const Token& t) { return t.begin >= end; }));
    if (!piece.is_result || tokens.empty()) {
      continue;
    }
    const auto is_value = [&](const Token& t) { return sample.model->part_of(t).is_value(); };
    const bool is_phrase =
        std::ranges::none_of(tokens, is_value) || std::ranges::any_of(tokens, [&](const Token& t) {
          return t.is_word() && (piece.texts.size() > 1 || !is_value(t));
        });
    const bool is_waived = std::any_of(piece.texts.begin() + 1, piece.texts.end(), [&](auto& text) {
      return text.empty() || text == any_words || has_text(sample.reply->tokens, tokenise(text));
    });
    Phrase phrase{&piece, {}};
    for (const Token& each : tokens) {
      if (is_phrase && !each.is_number()) {
        phrase.tokens.push_back(each);
      } else if (is_value(each) && !is_waived) {
        sample.values.push_back(&each);
      }
    }
    sample.phrases.insert(sample.phrases.end(), is_phrase ? 1 : 0, phrase);
  }
  sample.reading->results = sample.values.size() + sample.phrases.size();
}

/// A line's words and signs, with a # for each run of values. A drawing gives what it is made of.
std::string skeleton_of(const SplitReply& reply, Line line) {
  std::string skeleton;
  for (const Token& token : line) {
    if (token.kind == Token::Kind::drawing) {
      const std::set<char> signs(
          token.raw.begin() + static_cast<std::ptrdiff_t>(token.raw.find_first_not_of(' ')),
          token.raw.end());
      skeleton.append(signs.begin(), signs.end());
    } else if (!reply.part_of(token).is_value()) {
      skeleton += token.raw + ' ';
    } else if (!skeleton.ends_with('#')) {
      skeleton += '#';
    }
  }
  return skeleton;
}

void find_models_form(std::span<Pair* const> pairs) {
  std::set<std::string> skeletons;
  for (const Pair* pair : pairs) {
    for (const Line line : lines_of(pair->model->tokens)) {
      skeletons.insert(skeleton_of(*pair->model, line));
    }
  }
  for (const Pair* pair : pairs) {
    pair->reading->is_models_form = std::ranges::all_of(
        lines_of(pair->reply->tokens),
        [&](Line line) { return skeletons.contains(skeleton_of(*pair->reply, line)); });
  }
}

/// Whether each result stands in the reply just as in the model's, in order.
bool is_spelled_exactly(const Sample& sample) {
  std::set<std::size_t> edges{sample.reply->text.size()};
  for (const Token& token : sample.reply->tokens) {
    edges.insert({token.begin, token.end()});
  }
  const std::string& text = sample.reply->text;
  const auto is_edge = [&](std::size_t at) {
    return edges.contains(at) || at == 0 || text[at] == ' ' || text[at - 1] == ' ' ||
           text[at - 1] == '\n';
  };
  std::size_t done = 0;
  return std::ranges::all_of(sample.expected.printed, [&](const Piece& piece) {
    return !piece.is_result || piece.is_implied ||
           std::ranges::any_of(piece.texts, [&](const std::string& result) {
             std::size_t at = text.find(result, done);
             while (at != std::string::npos && !(is_edge(at) && is_edge(at + result.size()))) {
               at = text.find(result, at + 1);
             }
             done = at == std::string::npos ? done : at + result.size();
             return at != std::string::npos;
           });
  });
}

bool is_in_words(const Piece& piece) {
  return piece.is_result && piece.texts.size() == 1 &&
         !words_of(tokenise(piece.texts.front())).empty();
}

bool is_spelled_alike(const Sample& sample, const Piece& piece) {
  return sample.reply->text.find(piece.texts.front()) != std::string::npos;
}

/// The replies to one question.
class Group {
 public:
  /// `has_models_game` says whether the program printed some whole game just as the model does.
  Group(const std::vector<Pair*>& pairs, bool has_models_game) : has_models_game_(has_models_game) {
    find_models_form(pairs);
    std::vector<Sample*> samples;
    for (Pair* pair : pairs) {
      samples.insert(samples.end(), pair->model->answered().is_bad ? 0 : 1, pair);
      note(*pair);
    }
    check_values(samples);
    check_phrases(samples);
    for (const Pair* pair : pairs) {
      settle(*pair);
    }
  }

 private:
  void note(const Pair& pair) {
    if (pair.expected.has_result()) {
      expected_texts_.insert(pair.model->text);
      reply_texts_.insert(pair.reply->text);
      has_models_reply_ = has_models_reply_ || pair.is_models_text;
    }
    for (const Piece& piece : pair.expected.printed) {
      if (is_in_words(piece)) {
        cases_[piece.texts.front()].insert(pair.model->recent_answers());
        spells_alike_ = spells_alike_ || is_spelled_alike(pair, piece);
      }
    }
  }

  void settle(const Pair& pair) const {
    Reading& reading = *pair.reading;
    // A program may leave out a message that nobody asked it for.
    const bool is_held = reading.is_models_form && (has_models_reply_ || pair.has_models_prompts) &&
                         !(pair.is_message() && reading.values == Outcome::right &&
                           pair.reply->own_wording().empty());
    const bool is_implied = std::ranges::any_of(pair.expected.printed, &Piece::is_implied);
    for (Outcome* outcome : {&reading.values, &reading.words}) {
      if (pair.is_models_text) {
        *outcome = Outcome::right;
      } else if (*outcome >= Outcome::likely_wrong && (is_held || is_implied)) {
        *outcome = is_held ? Outcome::wrong : Outcome::likely_wrong;
      }
    }
    const bool is_in_detail =
        reading.outcome() == Outcome::right && !pair.is_models_text && differs_in_detail(pair);
    reading.words = is_in_detail ? Outcome::likely_right : reading.words;
    if (pair.must_be_exact && !is_spelled_exactly(pair)) {
      reading.values = Outcome::wrong;
    }
    // A reply that never changes shows nothing, even where it happens to fit.
    if (pair.expected.has_result() && reply_texts_.size() == 1 && expected_texts_.size() > 1 &&
        pair.is_models_text) {
      reading.words = Outcome::likely_wrong;
    }
    if (reading.outcome() == Outcome::right) {
      reading.right_results = reading.results;
    } else {
      reading.results = std::max<std::size_t>(reading.results, 1);
      reading.right_results = std::min(reading.right_results, reading.results - 1);
      describe_forms(pair, is_in_detail);
    }
  }

  /// Whether a reply that has the right results differs in something else that may matter. This is
  /// what keeps proctor from being weaker than diff.
  [[nodiscard]] bool differs_in_detail(const Pair& pair) const {
    const std::vector<Piece>& pieces = pair.expected.printed;
    if (std::ranges::any_of(pieces,
                            [&](const Piece& piece) { return is_respelled(pair, piece); })) {
      return true;
    }
    const bool is_free = std::ranges::any_of(pieces, [](const Piece& piece) {
      return piece.texts.size() > 1 && !piece.allows(any_words);
    });
    const bool is_prompt = std::ranges::all_of(pair.model->parts, &Part::is_prompt);
    if (is_free || std::ranges::equal(pair.model->tokens, pair.reply->tokens, is_same_value)) {
      return false;
    }
    if (pair.expected.has_result()) {
      return has_models_game_ && !(pair.is_message() && !pair.phrases.empty() &&
                                   has_text(pair.reply->tokens, pair.phrases.front().tokens));
    }
    // A refusal may be in any words, but not in those that the model has for another answer.
    return pair.model->answered().is_bad
               ? pair.reading->is_models_form && !pair.reply->own_wording().empty() &&
                     pair.reply->own_wording() != pair.model->own_wording()
               : has_models_game_ && !is_prompt;
  }

  /// Whether a result that is new in each game, as a cipher or a slug is, has other letter case or
  /// punctuation. That counts if the program spells another result as the model does, or if the
  /// result is only the typed words with signs between them.
  [[nodiscard]] bool is_respelled(const Sample& sample, const Piece& piece) const {
    return is_in_words(piece) && !is_spelled_alike(sample, piece) &&
           cases_.at(piece.texts.front()).size() == 1 &&
           (spells_alike_ || (sample.phrases.empty() &&
                              std::ranges::any_of(tokenise(piece.texts.front()), &Token::is_sign)));
  }

  bool has_models_game_;
  bool has_models_reply_ = false;
  bool spells_alike_ = false;
  std::set<std::string> expected_texts_;
  std::set<std::string> reply_texts_;
  std::map<std::string, std::set<std::string>> cases_;  ///< the answers behind each result in words
};

/// Whether an exchange has a reply to read. Where the flow broke, the fault is the news.
bool has_reply(const PlayedGame& game, std::size_t exchange) {
  if (game.is_one_reply) {
    return exchange + 1 == game.script.size();
  }
  return game.reply_turn[exchange] &&
         !(game.has_fault(Fault::Kind::refused) && game.fault->exchange == exchange);
}

bool is_models_game(const PlayedGame& game) {
  return !compare(example_of(game.script), game.conversation.output());
}

}  // namespace

Step expected_reply(const PlayedGame& game, std::size_t exchange) {
  if (!game.is_one_reply) {
    return game.script[exchange].reply;
  }
  Step whole;
  for (const Exchange& each : game.script) {
    whole.printed.insert(whole.printed.end(), each.reply.printed.begin(), each.reply.printed.end());
  }
  return whole;
}

Readings read_replies(const std::map<const PlayedGame*, bool>& games, bool has_models_prompts) {
  // The start of a flood shows as much as all of it would.
  constexpr std::size_t flood_bytes = std::size_t{16} * 1024;
  Readings readings;
  std::deque<Pair> pairs;
  std::vector<SplitReply> models;
  std::vector<SplitReply> replies;
  bool has_models_game = false;
  for (const auto& [game, must_be_exact] : games) {
    std::vector<Reading>& each = readings[game];
    each.resize(game->script.size());
    const bool is_whole = is_models_game(*game);
    has_models_game = has_models_game || is_whole;
    for (std::size_t i = 0; i < each.size(); ++i) {
      if (has_reply(*game, i)) {
        Pair& pair = pairs.emplace_back(Pair{{expected_reply(*game, i), {}, {}, &each[i]},
                                             must_be_exact,
                                             false,
                                             has_models_prompts});
        const std::string model = pair.expected.text();
        const std::string reply =
            is_whole ? model : game->reply(i).substr(0, 4 * model.size() + flood_bytes);
        pair.is_models_text = without_trailing_blanks(model) == without_trailing_blanks(reply);
        models.push_back({&game->script, i, model});
        replies.push_back({&game->script, i, reply});
      }
    }
  }
  split(models);
  split(replies);
  std::map<std::size_t, std::vector<Pair*>> by_question;
  for (std::size_t i = 0; i < pairs.size(); ++i) {
    pairs[i].model = &models[i];
    pairs[i].reply = &replies[i];
    list_results(pairs[i]);
    by_question[models[i].answered().question].push_back(&pairs[i]);
  }
  for (const auto& [question, some] : by_question) {
    const Group group(some, has_models_game);
  }
  return readings;
}

}  // namespace aliquot::proctor
