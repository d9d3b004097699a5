#include "aliquot/proctor/assignment/marking.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <span>
#include <tuple>

#include <range/v3/algorithm/search.hpp>

#include "aliquot/proctor/assignment/script.hpp"

namespace aliquot::proctor {
namespace {

/// One of the model's replies, while it is being marked.
struct Recording {
  Step* step;
  std::string text;
  Lines lines;                     ///< without the next prompt, and lines that the game opens with
  Lines typed;                     ///< the round's answers, the latest first
  std::vector<std::size_t> asked;  ///< the question for each of those
  bool is_complaint = false;
  bool leads_to_menu = false;  ///< whether the first question comes next, with no offer before it

  std::set<std::size_t> numbers{};  ///< where each marked number begins
  std::set<std::size_t> words{};    ///< the same for words
  /// For a message that may be reworded: `any_words`, or "" if it may be left out too.
  std::optional<std::string_view> alternative{};
};

using Recordings = std::vector<Recording*>;

/// The lines of a reply that may hold results: none that the game opens with and, of a prompt, only
/// the clauses before its last.
Lines body_of(const Step& step, const Lines& opening) {
  const auto is_in_opening = [&](const Line& line) {
    return !words_of(line).empty() && std::ranges::any_of(opening, [&](const Line& old) {
      return std::ranges::equal(line, old, {}, &Token::text, &Token::text);
    });
  };
  Lines lines = tokenise(step.text());
  bool has_prompt = !step.answer.empty() && !prompt_line(opening).empty();
  while (has_prompt && !lines.empty()) {
    Line& line = lines.back();
    const auto word =
        std::find_if(line.rbegin(), line.rend(), [](const Token& t) { return t.is_word(); });
    const auto clause = std::find_if(
        word, line.rend(), [](const Token& t) { return t.text.find_first_of(",;.!") == 0; });
    has_prompt = words_of(line).empty();
    line.erase(is_in_opening(line) ? line.begin() : clause.base(), line.end());
    // "Player 2, your move?" is all prompt.
    if (line.empty() || (line.back().text == "," && !numbers_of(line).empty())) {
      lines.pop_back();
    }
  }
  std::erase_if(lines, is_in_opening);
  return lines;
}

/// Numbers of one kind: those after the same two words of the model's own, and as far after them.
using Column = std::tuple<Words, std::size_t>;

struct Cell {
  Recording* reply;
  const Token* number;
  bool is_last_in_line;
};

bool is_echo(const std::vector<Cell>& cells) {
  const auto echoes = [&](auto answer_in) {
    return std::ranges::all_of(cells, [&](const Cell& cell) {
      const Line* answer = answer_in(cell.reply->typed);
      return answer != nullptr && std::ranges::count(numbers_of(*answer), cell.number->value) > 0;
    });
  };
  for (std::size_t i = 0; i < cells.front().reply->typed.size(); ++i) {
    if (echoes([&](const Lines& typed) { return i < typed.size() ? &typed[i] : nullptr; }) ||
        echoes([&](const Lines& typed) {
          return i < typed.size() ? &typed[typed.size() - 1 - i] : nullptr;
        })) {
      return true;
    }
  }
  return false;
}

/// Whether the column only numbers its lines, as the 1, 2, 3 of "Year 1: 105.00" do.
bool is_counter(const std::vector<Cell>& cells) {
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const bool is_first = i == 0 || cells[i].reply != cells[i - 1].reply;
    if (cells[i].is_last_in_line ||
        (is_first ? cells[i].number->value > 1
                  : cells[i].number->value != cells[i - 1].number->value + 1)) {
      return false;
    }
  }
  return cells.size() > 1 && cells[0].reply == cells[1].reply;
}

void add_to_columns(Recording& reply, const Line& line,
                    std::map<Column, std::vector<Cell>>& columns) {
  // In a row of numbers, all are of one kind.
  const bool is_row = words_of(line).size() < 3 && numbers_of(line).size() > 3 &&
                      std::ranges::count(line, "=", &Token::text) == 0;
  Words before;
  std::size_t distance = 0;
  for (auto token = line.begin(); token != line.end(); ++token) {
    if (token->is_word() && !has(words_of(reply.typed), token->text)) {
      before = {before.empty() ? "" : before.back(), token->text};
      distance = 0;
    } else if (token->is_number()) {
      const bool is_last = numbers_of({token + 1, line.end()}).empty();
      columns[{before, is_row ? 0 : distance++}].push_back({&reply, &*token, is_last || is_row});
    }
  }
}

void mark_numbers(const Recordings& replies) {
  std::map<Column, std::vector<Cell>> columns;
  std::set<const Recording*> with_numbers;
  for (Recording* reply : replies) {
    for (const Line& line : reply->lines) {
      if (!reply->is_complaint && !numbers_of(line).empty()) {
        add_to_columns(*reply, line, columns);
        with_numbers.insert(reply);
      }
    }
  }
  for (const auto& [column, cells] : columns) {
    const bool is_constant =
        cells.size() >= with_numbers.size() && (cells.size() > 1 || replies.size() == 1) &&
        std::ranges::all_of(cells, [first = cells[0].number->value](const Cell& cell) {
          return cell.number->value == first;
        });
    if (!is_constant && !is_echo(cells) && !is_counter(cells) && replies.size() > 1) {
      for (const Cell& cell : cells) {
        cell.reply->numbers.insert(cell.number->begin);
      }
    }
  }
}

/// The words of a reply that could be results. In a reply with a marked number, the words before a
/// number are its label and the word after it is its unit.
std::vector<const Token*> candidates(const Recording& reply, const Words& opening) {
  std::vector<const Token*> found;
  for (const Line& line : reply.lines) {
    for (auto token = line.begin(); token != line.end(); ++token) {
      const auto clause_end =
          std::find_if(token, line.end(), [](const Token& t) { return t.parts_clauses(); });
      const bool is_label = !numbers_of({token, clause_end}).empty() || has(opening, token->text) ||
                            (token != line.begin() && reply.numbers.contains((token - 1)->begin));
      const bool is_small = is_small_word(token->text) &&
                            !(token->text == "a" && token->is_capital && token != line.begin()) &&
                            line.size() > 1;
      if ((token->is_word() && !is_small && (reply.numbers.empty() || !is_label)) ||
          token->kind == Token::Kind::drawing) {
        found.push_back(&*token);
      }
    }
  }
  return found;
}

/// How many rows of a reply are drawn with the same sign as this one, if it is a drawing.
std::ptrdiff_t rows_like(const Token& row, const Recording& reply) {
  return std::ranges::count_if(reply.lines, [&](const Line& line) {
    return row.kind == Token::Kind::drawing && line.front().kind == row.kind &&
           line.front().text.front() == row.text.front();
  });
}

/// How often a reply has this word, with or without an "s".
std::ptrdiff_t count_in(const Recording* reply, const Token& token) {
  std::ptrdiff_t count = 0;
  for (const Line& line : reply->lines) {
    count += std::ranges::count_if(line, [&](const Token& t) {
      return t.text == token.text || t.text == token.text + 's' || t.text + 's' == token.text;
    });
  }
  return count;
}

/// The answer of `other` that corresponds to one of `reply`, or null. In rounds of different
/// lengths, only the answers to a question that each asks once correspond.
const Line* same_answer(const Recording& reply, std::size_t answer, const Recording& other) {
  if (other.typed.size() == reply.typed.size()) {
    return &other.typed[answer];
  }
  const std::size_t question = reply.asked[answer];
  if (std::ranges::count(reply.asked, question) != 1 ||
      std::ranges::count(other.asked, question) != 1) {
    return nullptr;
  }
  const auto place = std::ranges::find(other.asked, question) - other.asked.begin();
  return &other.typed[static_cast<std::size_t>(place)];
}

/// Whether a word only repeats an answer, such as a name: every reply that has the other words of
/// its line repeats the same answer.
bool is_echoed(const Token& token, const Recording& reply, Recordings replies) {
  const Line& line = *std::ranges::find_if(
      reply.lines, [&](const Line& each) { return each.back().end >= token.end; });
  std::erase_if(replies, [&, typed = words_of(reply.typed)](const Recording* other) {
    return std::ranges::any_of(line, [&](const Token& t) {
      return t.is_word() && !has(typed, t.text) && count_in(other, t) == 0;
    });
  });
  for (std::size_t i = 0; i < reply.typed.size(); ++i) {
    if (has(words_of(reply.typed[i]), token.text) &&
        std::ranges::all_of(replies, [&](const Recording* other) {
          const Line* const answer = same_answer(reply, i, *other);
          return answer != nullptr && count_in(other, answer->front()) > 0;
        })) {
      return true;
    }
  }
  return false;
}

/// Marks the words that not all of these replies have.
void mark_words(const Recordings& replies, const Words& opening) {
  for (Recording* reply : replies) {
    for (const Token* token : candidates(*reply, opening)) {
      const bool differs = std::ranges::any_of(replies, [&](const Recording* other) {
        return count_in(other, *token) == 0 ||
               rows_like(*token, *other) != rows_like(*token, *reply) ||
               (count_in(other, *token) != count_in(reply, *token) &&
                std::ranges::any_of(reply->lines, [&](const Line& line) {
                  return line.size() == 1 && line.data() == token;
                }));
      });
      if (differs && !is_echoed(*token, *reply, replies)) {
        reply->words.insert(token->begin);
      }
    }
  }
}

/// "Not" means nothing alone: the rest of its clause joins it, in the replies that lack it too.
void extend_negations(const Recordings& replies) {
  std::set<Words> denied;
  for (const Recording* reply : replies) {
    for (const Line& line : reply->lines) {
      const auto word = std::ranges::find_if(
          line, [&](const Token& t) { return t.text == "not" && reply->words.contains(t.begin); });
      if (word != line.end()) {
        denied.insert(
            words_of(std::span{word + 1, std::find_if(word, line.end(), [](const Token& t) {
                                 return !t.is_word() || t.parts_clauses();
                               })}));
      }
    }
  }
  for (Recording* reply : replies) {
    for (const Line& line : reply->lines) {
      for (const Words& phrase : denied) {
        for (const Token& token : ranges::search(line, phrase, {}, &Token::text)) {
          reply->words.insert(token.begin);
        }
      }
    }
  }
}

bool starts_like(const Line& line, const Line& start) {
  return std::ranges::mismatch(line, start, {}, &Token::text, &Token::text).in2 == start.end();
}

/// A line that is a whole reply elsewhere is marked as it is there: the last "Too low" of a
/// guessing game, say, which "It was 37" follows.
void copy_marks(const Recording& from, Recording& to) {
  const Line& other = from.lines.front();
  for (const Line& line : to.lines) {
    if (!starts_like(line, other)) {
      continue;
    }
    for (std::size_t i = 0; i < other.size(); ++i) {
      to.words.erase(line[i].begin);
      if (from.words.contains(other[i].begin)) {
        to.words.insert(line[i].begin);
      }
    }
  }
}

/// Whether a reply is only good manners: a farewell, or a word before a menu that something was
/// done.
bool is_courtesy(const Recording& reply) {
  const Words words = words_of(reply.lines);
  const bool is_receipt =
      reply.leads_to_menu && !has(words, "not") &&
      has_any(words, {"accepted", "added", "removed", "deleted", "updated", "saved", "recorded",
                      "booked", "reserved", "done", "complete", "successful", "successfully"});
  return reply.lines.size() == 1 && reply.numbers.empty() && !reply.is_complaint &&
         (is_receipt || has_any(words, {"goodbye", "bye", "thanks", "thank you"}));
}

/// Marks a reply's first line as a message that may be reworded.
void mark_message(Recording& reply, std::string_view alternative) {
  reply.alternative = alternative;
  for (const Token& token : reply.lines.front()) {
    if (token.is_number() && !reply.words.empty()) {
      break;
    }
    if (token.is_word()) {
      reply.words.insert(token.begin);
    }
  }
}

void mark_replies(Recordings all, const Words& opening) {
  bool may_be_silent =
      std::erase_if(all, [](const Recording* reply) { return reply->lines.empty(); }) > 0;
  mark_numbers(all);
  if (std::ranges::all_of(all, [](const Recording* reply) { return is_courtesy(*reply); })) {
    return;
  }
  Recordings with_number;
  Recordings in_words;
  Recordings messages;
  for (Recording* reply : all) {
    if (is_courtesy(*reply)) {
      mark_message(*reply, "");
      may_be_silent = true;
    } else {
      (!reply->numbers.empty() ? with_number
       : reply->is_complaint   ? messages
                               : in_words)
          .push_back(reply);
    }
  }
  const bool are_alike = std::ranges::all_of(in_words, [&](const Recording* r) {
    return words_of(r->lines) == words_of(in_words.front()->lines) && !words_of(r->lines).empty();
  });
  // Words that are always the same are a message, where other replies give numbers or nothing.
  // Where there is only a complaint besides, as in "Welcome" or "Invalid password", both are
  // results.
  if (are_alike) {
    const bool is_message = !with_number.empty() || may_be_silent;
    Recordings& from = is_message ? in_words : messages;
    std::ranges::copy(from, std::back_inserter(is_message ? messages : in_words));
    from.clear();
  }
  for (const Recordings& replies : {with_number, in_words}) {
    mark_words(replies, opening);
    extend_negations(replies);
  }
  for (const Recording* from : in_words) {
    for (Recording* to : with_number) {
      copy_marks(*from, *to);
    }
  }
  for (Recording* reply : messages) {
    mark_message(*reply, any_words);
  }
}

/// Each number is a result. Words are one result from the first to the last that is marked, as long
/// as no number, line end or unmarked punctuation comes between.
void apply_marks(const Recording& reply) {
  std::vector<std::pair<std::size_t, std::size_t>> spans;
  for (const Line& line : reply.lines) {
    bool is_open = false;
    for (const Token& token : line) {
      const bool is_word = reply.words.contains(token.begin);
      if (is_word && is_open) {
        spans.back().second = token.end;
      } else if (is_word || reply.numbers.contains(token.begin)) {
        spans.emplace_back(token.begin, token.end);
      }
      const bool is_item = has(words_of(reply.typed), token.text) && line.size() > 1 &&
                           &token != &line.back() && (&token + 1)->text == ",";
      is_open =
          (is_word && !is_item) || (!is_word && is_open && !token.is_number() &&
                                    (reply.alternative || token.text.find_first_of(";.!?") != 0));
    }
  }
  std::vector<Piece> pieces;
  std::size_t done = 0;
  for (const auto& [begin, end] : spans) {
    pieces.push_back({{reply.text.substr(done, begin - done)}});
    pieces.push_back({{reply.text.substr(begin, end - begin)}, true});
    if (reply.alternative) {
      pieces.back().texts.emplace_back(*reply.alternative);
    }
    done = end;
  }
  pieces.push_back({{reply.text.substr(done)}});
  reply.step->printed = std::move(pieces);
}

}  // namespace

void mark_results(std::vector<Rule>& rules) {
  const Outline outline(rules);
  std::map<std::size_t, std::vector<Recording>> by_question;
  Lines opening;
  for (Rule& rule : rules) {
    for (Example& example : rule.examples) {
      opening = tokenise(example.front().text());
      const Script script = outline.script_for(example);
      Lines typed;
      std::vector<std::size_t> asked;
      for (std::size_t i = 0; i < script.size(); ++i) {
        const Exchange& exchange = script[i];
        const bool starts_round = outline.is_again(exchange.question) && i + 1 < script.size();
        if (const Lines answer = tokenise(exchange.answer.front());
            !exchange.is_bad && !answer.empty()) {
          typed.insert(typed.begin(), answer.front());
          asked.insert(asked.begin(), exchange.question);
        }
        Lines lines = body_of(example[i + 1], opening);
        if (!exchange.is_bad && !starts_round) {
          const bool is_complaint =
              complains(words_of(lines), {"positive", "only", "between", "valid"}) &&
              lines.size() == 1;
          by_question[exchange.question].push_back(
              {&example[i + 1], example[i + 1].text(), std::move(lines), typed, asked, is_complaint,
               i + 1 < script.size() && script[i + 1].question == script.front().question});
        }
        typed.resize(starts_round && !exchange.is_bad ? 0 : typed.size());
        asked.resize(typed.size());
      }
    }
  }
  for (auto& [question, replies] : by_question) {
    Recordings all;
    std::ranges::transform(replies, std::back_inserter(all),
                           [](Recording& reply) { return &reply; });
    mark_replies(all, words_of(opening));
    std::ranges::for_each(replies, apply_marks);
  }
}

}  // namespace aliquot::proctor
