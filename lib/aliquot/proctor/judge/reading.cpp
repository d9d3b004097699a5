#include "aliquot/proctor/judge/reading.hpp"

#include <algorithm>
#include <deque>
#include <set>
#include <utility>

#include <range/v3/algorithm/search.hpp>

#include "aliquot/proctor/judge/comparison.hpp"
#include "aliquot/proctor/judge/phrases.hpp"
#include "aliquot/proctor/judge/questions.hpp"
#include "aliquot/proctor/judge/values.hpp"

namespace aliquot::proctor {
namespace {

/// A sample, and what the first two steps need to know of it.
struct Pair : Sample {
  bool must_be_exact = false;
  bool is_models_text = false;
};

/// Sorts the marked results into values and phrases. A value with an alternative that the reply
/// meets needs no more checking.
void list_results(Sample& sample) {
  const Tokens& all = sample.model->tokens;
  const auto is_value = [&](const Token& t) { return sample.model->part_of(t).is_value(); };
  std::size_t end = 0;
  for (const Piece& piece : sample.expected.printed) {
    const std::size_t begin = std::exchange(end, end + piece.texts.front().size());
    const Line tokens(std::ranges::upper_bound(all, begin, {}, &Token::end),
                      std::ranges::lower_bound(all, std::max(end, begin + 1), {}, &Token::begin));
    if (!piece.is_result || tokens.empty()) {
      continue;
    }
    const bool is_phrase =
        std::ranges::none_of(tokens, is_value) || std::ranges::any_of(tokens, [&](const Token& t) {
          return t.is_word() && (piece.texts.size() > 1 || !is_value(t));
        });
    const bool is_met = std::any_of(piece.texts.begin() + 1, piece.texts.end(), [&](auto& text) {
      return text.empty() || text == any_words || has_text(sample.reply->tokens, tokenise(text));
    });
    if (is_phrase) {
      sample.phrases.push_back(&piece);
    }
    for (const Token& token : tokens) {
      if (!is_met && (is_phrase ? token.is_number() : is_value(token))) {
        sample.values.push_back(&token);
      }
    }
  }
  sample.reading->results = sample.values.size() + sample.phrases.size();
}

/// A line's words and signs, with a # for each run of values. A drawing gives what it is made of.
std::string skeleton_of(const SplitReply& reply, Line line) {
  if (const std::string& row = line.front().raw; line.front().kind == Token::Kind::drawing) {
    const std::set<char> signs(
        row.begin() + static_cast<std::ptrdiff_t>(row.find_first_not_of(' ')), row.end());
    return {signs.begin(), signs.end()};
  }
  std::string skeleton;
  for (const Token& token : line) {
    skeleton += !reply.part_of(token).is_value() ? token.raw + ' '
                : skeleton.ends_with('#')        ? ""
                                                 : "#";
  }
  return skeleton;
}

/// Whether each result stands in the reply just as in the model's, in order, and not inside a
/// longer word or number.
bool is_spelled_exactly(const Sample& sample) {
  const auto is_edge = [&, &tokens = sample.reply->tokens](std::size_t at) {
    const auto next = std::ranges::upper_bound(tokens, at, {}, &Token::end);
    return next == tokens.end() || next->begin >= at;
  };
  std::size_t done = 0;
  const auto find_next = [&, &text = sample.reply->text](const std::string& result) {
    std::size_t at = text.find(result == any_words ? "" : result, done);
    while (at != std::string::npos && result != any_words &&
           !(is_edge(at) && is_edge(at + result.size()))) {
      at = text.find(result, at + 1);
    }
    done = at == std::string::npos || result == any_words ? done : at + result.size();
    return at != std::string::npos;
  };
  return std::ranges::all_of(sample.expected.printed, [&](const Piece& piece) {
    return !piece.is_result || std::ranges::any_of(piece.texts, find_next);
  });
}

/// Whether the model lays out its values in rows of different lengths, as in a triangle of numbers.
bool is_figure(const SplitReply& model) {
  return words_of(model.tokens).empty() && std::ranges::any_of(model.lines, [&](Line line) {
           return line.size() != model.lines.front().size();
         });
}

/// A reply without its prompt and its count of the rounds.
std::string content_of(const SplitReply& reply) {
  std::string content;
  for (const Token& token : reply.tokens) {
    const Part& part = reply.part_of(token);
    content += part.kind == Part::Kind::counter || (part.is_prompt && part.is_common)
                   ? ""
                   : token.raw + ' ';
  }
  return content;
}

/// Whether every first round gets one reply, whatever is due, and later rounds only recite theirs.
bool ignores_answers(const std::vector<Pair*>& pairs) {
  std::map<std::size_t, std::vector<std::string>> by_round;
  std::set<std::string> due_at_first;
  for (const Pair* pair : pairs) {
    const std::size_t round = pair->model->answered().round;
    if (pair->expected.has_result()) {
      by_round[round].push_back(content_of(*pair->reply));
      if (round == 0) {
        due_at_first.insert(pair->model->text);
      }
    }
  }
  return due_at_first.size() > 1 && std::ranges::all_of(by_round, [&](const auto& round) {
           const std::vector<std::string>& replies = round.second;
           const std::string& usual = (replies.size() > 1 ? replies : by_round.at(0)).front();
           return std::ranges::count(replies, usual) == std::ssize(replies);
         });
}

/// Whether some reply has this sign between two digits.
bool has_between_digits(const std::vector<SplitReply>& replies, char sign) {
  const auto fits = [](char c, char wanted) {
    return wanted == '0' ? c >= '0' && c <= '9' : c == wanted;
  };
  return std::ranges::any_of(replies, [&, pattern = std::array{'0', sign, '0'}](const auto& reply) {
    return !ranges::search(reply.text, pattern, fits).empty();
  });
}

/// Where no value has picked the line to quote, it is the first that not every game has.
void point_at_own_text(const Sample& sample) {
  const auto own = std::ranges::find_if(sample.reply->tokens, [&](const Token& token) {
    const Part& part = sample.reply->part_of(token);
    return !part.is_prompt && (!part.is_common || part.kind == Part::Kind::varying);
  });
  if (sample.reading->line.empty() && own != sample.reply->tokens.end()) {
    sample.point_at(*own);
  }
}

/// How far a program is like the model as a whole.
struct Resemblance {
  bool has_prompts = false;
  bool has_whole_game = false;  ///< whether it prints some whole game just as the model does
};

/// Reads the replies to one question.
class Reader {
 public:
  explicit Reader(Resemblance resemblance) : resemblance_(resemblance) {}

  void read(const std::vector<Pair*>& pairs) && {
    ignores_answers_ = ignores_answers(pairs);
    std::set<std::string> skeletons;
    for (const Pair* pair : pairs) {
      note(*pair);
      for (const Line line : pair->model->lines) {
        skeletons.insert(skeleton_of(*pair->model, line));
      }
    }
    std::vector<Sample*> samples;
    for (Pair* pair : pairs) {
      if (!pair->model->answered().is_bad) {
        samples.push_back(pair);
      }
      pair->reading->is_models_form = std::ranges::all_of(pair->reply->lines, [&](Line line) {
        return skeletons.contains(skeleton_of(*pair->reply, line));
      });
    }
    check_values(samples);
    check_phrases(samples);
    check_messages(samples);
    for (const Pair* pair : pairs) {
      settle(*pair);
    }
  }

 private:
  static bool is_in_words(const Piece& piece) {
    return piece.is_result && piece.texts.size() == 1 &&
           !words_of(tokenise(piece.texts.front())).empty();
  }

  static bool is_spelled_alike(const Sample& sample, const Piece& piece) {
    return sample.reply->text.find(piece.texts.front()) != std::string::npos;
  }

  void note(const Pair& pair) {
    has_models_reply_ = has_models_reply_ || (pair.is_models_text && pair.expected.has_result());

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
    const bool omits_message = pair.expected.is_optional() && reading.values == Outcome::right &&
                               pair.reply->own_wording().empty();
    // "12 is greater than 3" may be as good as "3 is less than 12".
    const bool turns_round =
        pair.reply->moves_answers() && !pair.model->moves_answers() && pair.values.empty();
    const bool must_match_model = !turns_round && reading.is_models_form &&
                                  (has_models_reply_ || resemblance_.has_prompts) && !omits_message;
    for (Outcome* outcome : {&reading.values, &reading.words}) {
      if (pair.is_models_text) {
        *outcome = Outcome::right;
      } else if (*outcome >= Outcome::likely_wrong &&
                 (must_match_model || pair.expected.is_implied)) {
        *outcome = must_match_model ? Outcome::wrong : Outcome::likely_wrong;
      }
    }
    reading.right_results += reading.words <= Outcome::likely_right ? pair.phrases.size() : 0;
    const bool is_in_detail =
        reading.outcome() == Outcome::right && !pair.is_models_text && differs_in_detail(pair);
    reading.words = is_in_detail ? Outcome::likely_right : reading.words;
    if (pair.must_be_exact && !is_spelled_exactly(pair)) {
      reading.values = Outcome::wrong;
    }
    // A reply that never changes shows nothing, even where it happens to fit.
    reading.is_unchanging = reading.results > 0 && ignores_answers_;
    if (reading.is_unchanging) {
      reading.words = std::max(reading.words, Outcome::likely_wrong);
    }
    if (reading.outcome() != Outcome::right) {
      reading.form = form_of(pair, is_in_detail);
      point_at_own_text(pair);
    }
  }

  /// Whether a reply that has the right results differs in something else that may matter. This is
  /// what keeps proctor from being weaker than diff.
  [[nodiscard]] bool differs_in_detail(const Pair& pair) const {
    const std::vector<Piece>& pieces = pair.expected.printed;
    if (std::ranges::any_of(pieces,
                            [&](const Piece& piece) { return is_respelled(pair, piece); }) ||
        (is_figure(*pair.model) &&
         without_trailing_blanks(pair.reply->text)
                 .find(without_trailing_blanks(pair.model->text)) == std::string::npos)) {
      return true;
    }
    const bool is_free = std::ranges::any_of(pieces, [&](const Piece& piece) {
      return piece.texts.size() > 1 && (!piece.allows(any_words) || is_spelled_alike(pair, piece));
    });
    if (is_free || std::ranges::equal(pair.model->tokens, pair.reply->tokens, is_same_value)) {
      return false;
    }
    // A refusal may be in any words, but not in those that the model has for another answer.
    if (pair.model->answered().is_bad) {
      const Words words = pair.reply->own_wording();
      return pair.reading->is_models_form && !words.empty() && words != pair.model->own_wording();
    }
    return resemblance_.has_whole_game && !std::ranges::all_of(pair.model->parts, &Part::is_prompt);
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

  Resemblance resemblance_;
  bool ignores_answers_ = false;
  bool has_models_reply_ = false;
  bool spells_alike_ = false;
  std::map<std::string, std::set<std::string>> cases_;  ///< the answers behind each result in words
};

/// False for an answer that was refused or never typed: the game's fault reports those.
bool has_reply(const PlayedGame& game, std::size_t exchange) {
  return game.is_one_reply ? exchange + 1 == game.script.size()
                           : game.reply_turn[exchange] && !(game.has_fault(Fault::Kind::refused) &&
                                                            game.fault->exchange == exchange);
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

Readings read_replies(const Games& games, bool has_models_prompts) {
  // The start of a flood shows as much as all of it would.
  constexpr std::size_t flood_bytes = std::size_t{16} * 1024;
  Readings readings;
  std::deque<Pair> pairs;
  std::vector<SplitReply> models;
  std::vector<SplitReply> replies;
  Resemblance resemblance{has_models_prompts};
  for (const auto& [game, must_be_exact] : games) {
    std::vector<Reading>& each = readings[game] = std::vector<Reading>(game->script.size());
    const bool is_whole = !compare(example_of(game->script), game->conversation.output());
    resemblance.has_whole_game = resemblance.has_whole_game || is_whole;
    for (std::size_t i = 0; i < each.size(); ++i) {
      if (has_reply(*game, i)) {
        Pair& pair = pairs.emplace_back(Pair{{expected_reply(*game, i), &each[i]}, must_be_exact});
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
  const bool has_decimal_comma = has_between_digits(models, '.') &&
                                 !has_between_digits(models, ',') &&
                                 !has_between_digits(replies, '.');
  split(replies, has_decimal_comma ? ',' : '.');
  std::map<std::size_t, std::vector<Pair*>> by_question;
  for (std::size_t i = 0; i < pairs.size(); ++i) {
    pairs[i].model = &models[i];
    pairs[i].reply = &replies[i];
    list_results(pairs[i]);
    by_question[models[i].answered().question].push_back(&pairs[i]);
  }
  for (const auto& [question, some] : by_question) {
    Reader(resemblance).read(some);
  }
  return readings;
}

}  // namespace aliquot::proctor
