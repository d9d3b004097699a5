#include "aliquot/proctor/assignment/marking.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <set>

#include <range/v3/algorithm/search.hpp>

#include "aliquot/proctor/assignment/outline.hpp"
#include "aliquot/proctor/assignment/split.hpp"

namespace aliquot::proctor {
namespace {

/// One of the model's replies, while it is being marked.
struct Recording {
  Step* step;
  const SplitReply* reply;
  std::set<const Token*> marked{};
  bool is_message = false;  ///< whether any other words will do for it

  void mark(Line tokens) {
    for (const Token& token : tokens) {
      marked.insert(&token);
    }
  }

  /// Whether a token is text that not every game has.
  [[nodiscard]] bool is_own_text(const Token& token) const {
    const Part& part = reply->part_of(token);
    return !part.is_value() && !part.is_common && !part.is_prompt;
  }
};

using Recordings = std::vector<Recording*>;

/// Whether a line only states a limit, as "It must be from 1 to 12" does.
bool states_limit(const SplitReply& reply, Line line) {
  const std::vector<double> numbers = numbers_of(line);
  return reply.wording_of(line).size() > 3 && !numbers.empty() &&
         (numbers.front() == 0 || numbers.front() == 1) &&
         std::ranges::all_of(line, [&](const Token& token) {
           return !reply.part_of(token).is_value() || reply.part_of(token).is_steady;
         });
}

/// Whether a number is joined to another, as in 8:05 or 2021-11-14.
bool is_joined(Line line, const Token& number) {
  const auto joins = [&](std::size_t i) {
    return i > 0 && i + 1 < line.size() && line[i].is_one_of(":-") && line[i - 1].is_number() &&
           line[i + 1].is_number() && line[i - 1].end() + 1 == line[i + 1].begin;
  };
  const auto at = static_cast<std::size_t>(&number - line.data());
  return joins(at + 1) || (at > 0 && joins(at - 1));
}

bool is_result_value(const SplitReply& reply, Line line, const Token& token, bool ends_round) {
  const Part& part = reply.part_of(token);
  if (!part.is_value() || part.is_prompt) {
    return false;
  }
  // A count of tries is a result at the end, and only a heading before that.
  if (part.kind == Part::Kind::counter) {
    return ends_round;
  }
  if (!part.is_steady) {
    return part.kind == Part::Kind::varying ||
           (part.kind == Part::Kind::echo && is_joined(line, token));
  }
  // One case cannot show an echo, so "Remainder: 1" is a result even though 1 was typed.
  return !part.is_common && !reply.answered().is_bad && !states_limit(reply, line) &&
         part.kind != Part::Kind::row_number &&
         (part.kind != Part::Kind::echo ||
          (&token == &line.back() &&
           (token.is_number() || (line.size() > 1 && (&token - 1)->is_one_of(":")))));
}

void mark_values(Recording& recording, bool ends_round) {
  for (const Line line : recording.reply->lines) {
    for (const Token& token : line) {
      if (is_result_value(*recording.reply, line, token, ends_round)) {
        recording.marked.insert(&token);
      }
    }
  }
}

/// A word without its plural.
std::string stem_of(const Token& token) {
  return token.text.size() > 3 && token.text.ends_with('s')
             ? token.text.substr(0, token.text.size() - 1)
             : token.text;
}

/// For each word or sign that is not in every game, the replies that have it, and how often.
using Users = std::map<std::string, std::map<const Recording*, int>>;

Users users_of_text(const Recordings& recordings) {
  Users users;
  for (const Recording* recording : recordings) {
    for (const Token& token : recording->reply->tokens) {
      if (recording->is_own_text(token)) {
        ++users[stem_of(token)][recording];
      }
    }
  }
  return users;
}

/// Whether some answer says which replies have a word, as a menu's choice does for "Area".
bool follows_an_answer(const std::map<const Recording*, int>& users, const Recordings& all) {
  const auto answer = [](const Recording* recording, std::size_t back) {
    const SplitReply& reply = *recording->reply;
    return back < reply.exchange ? (*reply.script)[reply.exchange - back].answer.front() : "";
  };
  for (std::size_t back = 0; back < 4; ++back) {
    const std::string choice = answer(users.begin()->first, back);
    if (std::ranges::all_of(all, [&](const Recording* other) {
          return users.contains(other) == (answer(other, back) == choice);
        })) {
      return true;
    }
  }
  return false;
}

/// Whether a word is in the clause of a marked value and before it, or straight after it.
bool is_label(const Recording& recording, Line line, const Token& word) {
  const Line rest = line.subspan(static_cast<std::size_t>(&word - line.data()));
  const auto end = std::ranges::find_if(rest, [](const Token& t) { return t.is_one_of(",;.!?("); });
  const auto is_marked_value = [&](const Token& token) {
    return recording.marked.contains(&token) && recording.reply->part_of(token).is_value();
  };
  return std::any_of(rest.begin(), end, is_marked_value) ||
         (&word != line.data() && is_marked_value(*(&word - 1)));
}

/// Whether a sign says something, as in "3 < 4", and is not just punctuation.
bool is_telling(const Token& sign, Line line) {
  const bool follows_blank = &sign == line.data() || (&sign - 1)->end() < sign.begin;
  return &sign == &line.back() ? follows_blank : sign.is_one_of("<>");
}

// Marks the words that not all of these replies have. A label is a result only where another takes
// its place and no answer chooses between them, as with "Profit: 20" and "Loss: 20".
void mark_words(const Recordings& recordings) {
  const Users users = users_of_text(recordings);
  std::map<std::string, bool> is_result_label;
  for (const auto& [word, some] : users) {
    const auto is_rival = [&, &mine = some](const auto& other) {
      return std::ranges::none_of(other.second, [&](auto& user) { return mine.count(user.first); });
    };
    is_result_label[word] = some.size() > 1 && !follows_an_answer(some, recordings) &&
                            std::ranges::any_of(users, is_rival);
  }
  for (Recording* recording : recordings) {
    for (const Line line : recording->reply->lines) {
      for (const Token& token : line) {
        if (!recording->is_own_text(token) || (token.is_sign() && !is_telling(token, line))) {
          continue;
        }
        const auto& some = users.at(stem_of(token));
        const bool varies =
            some.size() < recordings.size() || (line.size() == 1 && some.at(recording) > 1);
        if (varies && (!is_label(*recording, line, token) || is_result_label[stem_of(token)])) {
          recording->marked.insert(&token);
        }
      }
    }
  }
}

// Where one reply only adds a word to another, as "is not prime" does to "is prime", the rest of
// the clause joins that word, and is marked in the other reply too.
void mark_negations(const Recordings& recordings) {
  std::map<Words, std::vector<std::pair<Recording*, Line>>> tails;
  Recordings plain;
  for (Recording* recording : recordings) {
    const Tokens& tokens = recording->reply->tokens;
    const auto is_word = [&](const Token& t) { return t.is_word() && recording->is_own_text(t); };
    const auto added = std::ranges::find_if(
        tokens, [&](const Token& t) { return is_word(t) && recording->marked.contains(&t); });
    if (added == tokens.end()) {
      plain.push_back(recording);
    } else {
      const Line tail(added + 1, std::find_if(added, tokens.end(), [&](const Token& t) {
                        return !is_word(t) || t.line != added->line;
                      }));
      tails[words_of(tail)].emplace_back(recording, tail);
    }
  }
  for (Recording* recording : plain) {
    for (const auto& [words, negated] : tails) {
      const auto same = ranges::search(recording->reply->tokens, words, {}, &Token::text);
      recording->mark({same.begin(), same.end()});
      for (const auto& [other, tail] : negated) {
        other->mark(tail.first(same.size()));
      }
    }
  }
}

void mark_own_words(Recording& recording) {
  for (const Token& token : recording.reply->tokens) {
    if (token.is_word() && recording.is_own_text(token)) {
      recording.marked.insert(&token);
    }
  }
}

/// A line that is a whole reply elsewhere is marked as it is there: the last "Too low" of a
/// guessing game, say, which "It was 37" follows.
void copy_marks(const Recordings& from, const Recordings& to) {
  std::map<Words, std::pair<const Recording*, Line>> lines;
  for (const Recording* recording : from) {
    for (const Line line : recording->reply->lines) {
      lines.emplace(words_of(line), std::pair(recording, line));
    }
  }
  for (Recording* recording : to) {
    for (const Line line : recording->reply->lines) {
      const auto same = lines.find(words_of(line));
      for (std::size_t i = 0;
           same != lines.end() && line.size() == same->second.second.size() && i < line.size();
           ++i) {
        if (line[i].is_word() && !same->second.first->marked.contains(&same->second.second[i])) {
          recording->marked.erase(&line[i]);
        }
      }
    }
  }
}

/// Marks the words of the replies to one question. A lone message, among numbers or silence, may be
/// in any words if the assignment `has_values` to tell a right program by.
void mark_text(const Recordings& all, bool has_values) {
  Recordings with_values;
  Recordings in_words;
  std::set<Words> wordings;
  bool has_silent = false;
  for (Recording* recording : all) {
    const Words words = recording->reply->own_wording();
    if (!recording->marked.empty()) {
      with_values.push_back(recording);
    } else if (!words.empty()) {
      in_words.push_back(recording);
      wordings.insert(words);
    } else {
      has_silent = has_silent || !recording->reply->answered().is_bad;
    }
  }
  for (const Recordings& peers : {with_values, in_words}) {
    mark_words(peers);
    mark_negations(peers);
  }
  if (wordings.size() > 1) {
    copy_marks(in_words, with_values);
  }
  for (Recording* recording : in_words) {
    if (recording->marked.empty() && (wordings.size() > 1 || has_silent || !with_values.empty())) {
      mark_own_words(*recording);
      recording->is_message = wordings.size() == 1 && has_values;
    }
  }
}

/// Marks the tokens of a game's last reply that has any such. Says whether there were any.
bool mark_last(const Recordings& game, bool (*is_wanted)(const Token&, const Part&)) {
  return std::any_of(game.rbegin(), game.rend(), [&](Recording* recording) {
    for (const Token& token : recording->reply->tokens) {
      if (const Part& part = recording->reply->part_of(token);
          !part.is_prompt && !recording->reply->answered().is_bad && is_wanted(token, part)) {
        recording->marked.insert(&token);
      }
    }
    return !recording->marked.empty();
  });
}

// Where nothing varies, the result is an echo, as in "Hello, Ann"; or else the numbers; or else
// the whole text, as in "Hello, world".
void mark_what_is_left(const std::map<const Script*, Recordings>& games) {
  const auto has_marks = [](const auto& game) {
    return std::ranges::any_of(game.second, [](const Recording* r) { return !r->marked.empty(); });
  };
  if (std::ranges::any_of(games, has_marks)) {
    return;
  }
  for (const auto& [script, game] : games) {
    if (!mark_last(game,
                   [](const Token&, const Part& p) { return p.kind == Part::Kind::varying; }) &&
        !mark_last(game, [](const Token&, const Part& p) { return p.kind == Part::Kind::echo; })) {
      mark_last(game, [](const Token& token, const Part&) { return !token.is_sign(); });
    }
  }
}

/// Each number is a result. Words are one result from the first to the last that is marked, as long
/// as no number, line end or end of a sentence comes between; nor a comma between typed words.
std::vector<Piece> pieces_of(const Recording& recording) {
  const SplitReply& reply = *recording.reply;
  std::vector<std::pair<std::size_t, std::size_t>> spans;
  for (const Line line : recording.reply->lines) {
    const Token* open = nullptr;
    for (const Token& token : line) {
      const bool is_marked = recording.marked.contains(&token);
      if (is_marked && !token.is_number() && open != nullptr) {
        spans.back().second = token.end();
      } else if (is_marked) {
        spans.emplace_back(token.begin, token.end());
      }
      const bool closes =
          token.is_number() || (!is_marked && reply.part_of(token).is_value()) ||
          (token.is_one_of(";.!?") && !recording.is_message) ||
          (token.is_one_of(",") && open != nullptr && reply.part_of(*open).is_value());
      open = closes ? nullptr : is_marked ? &token : open;
    }
  }
  std::vector<Piece> pieces;
  std::size_t done = 0;
  for (const auto& [begin, end] : spans) {
    pieces.push_back({{reply.text.substr(done, begin - done)}});
    pieces.push_back({{reply.text.substr(begin, end - begin)}, true});
    if (recording.is_message) {
      pieces.back().texts.emplace_back(any_words);
    }
    done = end;
  }
  pieces.push_back({{reply.text.substr(done)}});
  return pieces;
}

}  // namespace

void mark_results(std::vector<Rule>& rules) {
  const Outline outline(rules);
  std::deque<Script> scripts;
  std::vector<SplitReply> replies;
  std::vector<Recording> recordings;
  for (Rule& rule : rules) {
    for (Example& example : rule.examples) {
      const Script& script = scripts.emplace_back(outline.script_for(example));
      for (std::size_t i = 0; i < script.size(); ++i) {
        replies.push_back({&script, i, example.steps[i].text()});
        recordings.push_back({&example.steps[i], nullptr});
      }
    }
  }
  split(replies);

  std::map<std::size_t, Recordings> by_question;
  std::map<std::size_t, Recordings> refusals;  // also by question
  std::map<const Script*, Recordings> by_game;
  for (std::size_t i = 0; i < replies.size(); ++i) {
    const SplitReply& reply = *(recordings[i].reply = &replies[i]);
    const Exchange& exchange = reply.answered();
    const bool is_last = reply.exchange + 1 == reply.script->size();
    if (!is_last && exchange.answer.empty()) {
      continue;  // The opening depends on nothing.
    }
    mark_values(recordings[i], is_last || outline.is_again((&exchange + 1)->question));
    by_game[reply.script].push_back(&recordings[i]);
    // The words that start another round are wording.
    if (is_last || !outline.is_again(exchange.question)) {
      (exchange.is_bad ? refusals : by_question)[exchange.question].push_back(&recordings[i]);
    }
  }
  const bool has_values =
      std::ranges::any_of(recordings, [](const Recording& r) { return !r.marked.empty(); });
  for (const auto& groups : {by_question, refusals}) {
    for (const auto& [question, group] : groups) {
      mark_text(group, has_values);
    }
  }
  mark_what_is_left(by_game);
  for (const Recording& recording : recordings) {
    recording.step->printed = pieces_of(recording);
  }
}

void imply_results(std::vector<Rule>& rules) {
  const Outline outline(rules);
  std::vector<Rule> found = rules;
  std::vector<std::pair<Step*, Step*>> unmarked;
  for (std::size_t r = 0; r < rules.size(); ++r) {
    for (std::size_t e = 0; e < rules[r].examples.size(); ++e) {
      const Script script = outline.script_for(rules[r].examples[e]);
      for (std::size_t i = 0; i < script.size(); ++i) {
        Step& copy = found[r].examples[e].steps[i];
        if (!copy.has_result() && !script[i].is_bad && rules[r].id != wording_rule) {
          unmarked.emplace_back(&rules[r].examples[e].steps[i], &copy);
        }
        copy.printed = {{{copy.text()}}};
      }
    }
  }
  mark_results(found);
  for (const auto& [step, copy] : unmarked) {
    *step = *copy;
    step->is_implied = step->has_result();
  }
}

}  // namespace aliquot::proctor
