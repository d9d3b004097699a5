#include "aliquot/proctor/assignment/split.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <tuple>

namespace aliquot::proctor {

struct Typing {
  Tokens values;                          ///< the words and numbers of all the answers
  std::vector<std::size_t> starts;        ///< for each exchange, where its answer is among them
  std::vector<std::size_t> round_starts;  ///< for each exchange, the first of its round
  std::vector<std::size_t> times;         ///< for each exchange, how often its round has asked that
  std::map<std::string, std::size_t> first_typed;  ///< for each word, the exchange
};

namespace {

/// How far back an echo is looked for, in answers and in the words of one answer.
constexpr std::size_t echo_reach = 12;

/// Up to so many values in one place are columns, each a slot of its own; more are a list.
constexpr std::size_t most_columns = 6;

struct Cell {
  SplitReply* reply;
  std::size_t index;       ///< of the token
  std::size_t place = 0;   ///< in its run of values
  std::size_t length = 1;  ///< of that run

  [[nodiscard]] Token& token() const { return reply->tokens[index]; }
};

/// The values of one slot, reply by reply.
using Slot = std::vector<std::vector<Cell>>;

std::shared_ptr<const Typing> typing_of(const Script& script) {
  auto typing = std::make_shared<Typing>();
  std::map<std::pair<std::size_t, std::size_t>, std::size_t> times;
  for (std::size_t i = 0; i < script.size(); ++i) {
    const Exchange& exchange = script[i];
    const bool starts_round = i <= 1 || exchange.round != script[i - 1].round;
    typing->starts.push_back(typing->values.size());
    typing->round_starts.push_back(starts_round ? i : typing->round_starts.back());
    typing->times.push_back(++times[{exchange.round, exchange.question}]);
    for (const std::string& answer :
         std::span(exchange.answer).first(i == 0 ? exchange.answer.size() : 1)) {
      for (const Token& token : tokenise(answer)) {
        if (token.is_word() || token.is_number()) {
          typing->values.push_back(token);
          typing->first_typed.emplace(token.text, i);
        }
      }
    }
  }
  typing->starts.push_back(typing->values.size());
  return typing;
}

bool was_typed(const SplitReply& reply, const Token& word) {
  const auto first = reply.typing->first_typed.find(word.text);
  return first != reply.typing->first_typed.end() && first->second <= reply.exchange;
}

std::size_t next_question(const SplitReply& reply) {
  return reply.exchange + 1 < reply.script->size() ? (*reply.script)[reply.exchange + 1].question
                                                   : no_question;
}

// A typed word is no value where the program prints it untyped too, beside the same word: the "is"
// of "That is all", after "Gate 4 is open" was typed.
void find_values(std::vector<SplitReply>& replies) {
  const auto pairs_at = [](const Tokens& tokens, std::size_t i) {
    const auto beside = [&](std::size_t j) {
      return j < tokens.size() && tokens[j].line == tokens[i].line ? tokens[j].text : "";
    };
    return std::array{tokens[i].text + " after " + beside(i - 1),
                      tokens[i].text + " before " + beside(i + 1)};
  };
  std::set<std::string> untyped;
  for (const SplitReply& reply : replies) {
    for (std::size_t i = 0; i < reply.tokens.size(); ++i) {
      if (reply.tokens[i].is_word() && !was_typed(reply, reply.tokens[i])) {
        std::ranges::move(pairs_at(reply.tokens, i), std::inserter(untyped, untyped.end()));
      }
    }
  }
  for (SplitReply& reply : replies) {
    for (std::size_t i = 0; i < reply.tokens.size(); ++i) {
      const Token& token = reply.tokens[i];
      const bool is_value =
          token.is_word()
              ? was_typed(reply, token) &&
                    std::ranges::none_of(pairs_at(reply.tokens, i),
                                         [&](const auto& s) { return untyped.contains(s); })
              : !token.is_sign();
      reply.parts[i].kind = is_value ? Part::Kind::varying : Part::Kind::text;
    }
  }
}

/// The last clause of a reply that a question follows, unless it looks like a line of results.
void find_prompt(SplitReply& reply) {
  if (next_question(reply) == no_question || reply.tokens.empty() ||
      (reply.text.ends_with('\n') && !reply.tokens.back().is_one_of("?:>"))) {
    return;
  }
  const Line prompt = last_clause(reply.lines.back(), ",;.!?");
  for (Part& part : std::span(reply.parts).last(prompt.size())) {
    part.is_prompt = true;
  }
}

// A line is common if a game opens with it; or if every game has it, as often in each reply that
// comes between the same two questions. A menu, a label and a farewell are common.
void find_common_lines(std::vector<SplitReply>& replies) {
  using Place = std::pair<std::size_t, std::size_t>;
  struct Use {
    bool opens = false;
    std::set<const Script*> games;
    std::map<Place, std::map<const SplitReply*, int>> counts;
    std::vector<std::pair<Place, std::span<Part>>> lines;
  };
  std::map<std::pair<Words, bool>, Use> uses;  // A menu's "1) Area" is not the result's "Area: 84".
  std::map<Place, std::size_t> replies_at;
  std::set<const Script*> games;
  for (SplitReply& reply : replies) {
    const Place place{reply.answered().question, next_question(reply)};
    ++replies_at[place];
    games.insert(reply.script);
    for (const Line line : reply.lines) {
      Use& use = uses[{reply.wording_of(line), line.front().is_number()}];
      use.opens = use.opens || (reply.answered().answer.empty() && place.second != no_question);
      use.games.insert(reply.script);
      ++use.counts[place][&reply];
      use.lines.emplace_back(
          place, std::span(reply.parts.begin() + (line.data() - reply.tokens.data()), line.size()));
    }
  }
  for (auto& [words, use] : uses) {
    std::erase_if(use.counts, [&](const auto& at) {
      return at.second.size() < replies_at[at.first] ||
             std::ranges::any_of(at.second, [&](const auto& count) {
               return count.second != at.second.begin()->second;
             });
    });
    for (const auto& [place, parts] : use.lines) {
      for (Part& part : parts) {
        part.is_common =
            use.opens || (use.games.size() == games.size() && use.counts.contains(place));
      }
    }
  }
}

/// The question, the two tokens before a run of values, and the one after it.
using Context = std::tuple<std::size_t, std::string, std::string, std::string>;

void add_runs(SplitReply& reply, Line line, std::map<Context, Slot>& slots) {
  std::array<std::string, 2> before;
  std::vector<Cell> run;
  const auto end_run = [&](const std::string& after) {
    if (run.empty()) {
      return;
    }
    const bool is_drawing = run.front().token().kind == Token::Kind::drawing;
    const std::string& row = run.front().token().raw;
    Slot& slot = slots[{reply.answered().question, before[0], before[1],
                        is_drawing ? row.substr(row.size() - 1) + " row" : after}];
    slot.resize(slot.size() + (slot.empty() || slot.back().front().reply != &reply ? 1 : 0));
    for (Cell& cell : run) {
      cell.length = run.size();
      slot.back().push_back(cell);
    }
    run.clear();
  };
  for (const Token& token : line) {
    if (reply.part_of(token).is_value()) {
      run.push_back({&reply, static_cast<std::size_t>(&token - reply.tokens.data()), run.size()});
    } else if (!token.is_one_of(",'\"")) {
      end_run(token.text);
      before = {before[1], token.text};
    }
  }
  end_run("");
}

/// One slot for each column, if every reply has as many values there, or every run has.
std::vector<Slot> columns_of(const Slot& slot) {
  const std::size_t count = slot.front().size();
  const std::size_t length = slot.front().front().length;
  bool by_reply = count <= most_columns && slot.size() > 1;
  bool by_run = length <= most_columns && (slot.size() > 1 || count > length);
  for (const std::vector<Cell>& cells : slot) {
    by_reply = by_reply && cells.size() == count;
    by_run = by_run && std::ranges::count(cells, length, &Cell::length) == std::ssize(cells);
  }
  std::vector<Slot> columns(by_reply ? count : by_run ? length : 1, Slot(slot.size()));
  for (std::size_t row = 0; row < slot.size(); ++row) {
    for (std::size_t i = 0; i < slot[row].size(); ++i) {
      columns[i % columns.size()][row].push_back(slot[row][i]);
    }
  }
  return columns;
}

/// The answers that a reply could repeat, each under a name that means the same in another reply:
/// "the last but one", "the second of the round", "the latest to question 3".
std::map<std::pair<char, std::size_t>, std::size_t> answers_in_reach(const SplitReply& reply) {
  const Script& script = *reply.script;
  std::map<std::pair<char, std::size_t>, std::size_t> answers;
  for (std::size_t i = reply.exchange, back = 0; back < echo_reach && i < script.size(); --i) {
    if (!script[i].is_bad || i == reply.exchange) {
      answers.emplace(std::pair('-', back++), i);
      answers.emplace(std::pair('?', script[i].question), i);
    }
  }
  for (const auto& [name, first] :
       {std::pair{'+', reply.typing->round_starts[reply.exchange]}, {'^', 0}}) {
    for (std::size_t i = first, count = 0; i <= reply.exchange && count < echo_reach; ++i) {
      if (!script[i].is_bad) {
        answers.emplace(std::pair(name, count++), i);
      }
    }
  }
  return answers;
}

/// Whether the cells all repeat one typed value, or repeat those from there on in order.
bool repeats(const std::vector<Cell>& cells, std::size_t start) {
  const SplitReply& reply = *cells.front().reply;
  const auto with_step = [&](std::size_t step) {
    std::size_t at = start - step;
    return std::ranges::all_of(cells, [&](const Cell& cell) {
      return (at += step) < reply.typing->starts[reply.exchange + 1] &&
             is_same_value(cell.token(), reply.typing->values[at]);
    });
  };
  return with_step(0) || with_step(1);
}

bool is_echo(const Slot& slot) {
  std::vector<std::pair<std::pair<char, std::size_t>, std::size_t>> places;  // answer and word
  for (const auto& answer : answers_in_reach(*slot.front().front().reply)) {
    for (std::size_t word = 0; word < echo_reach; ++word) {
      places.emplace_back(answer.first, word);
    }
  }
  for (auto cells = slot.begin(); cells != slot.end() && !places.empty(); ++cells) {
    const SplitReply& reply = *cells->front().reply;
    const auto answers = answers_in_reach(reply);
    std::erase_if(places, [&](const auto& place) {
      const auto answer = answers.find(place.first);
      const std::vector<std::size_t>& starts = reply.typing->starts;
      return answer == answers.end() ||
             starts[answer->second] + place.second >= starts[answer->second + 1] ||
             !repeats(*cells, starts[answer->second] + place.second);
    });
  }
  return !places.empty();
}

/// Whether each value of a slot is some count, or each is one more.
template <typename Count>
bool follows_count(const Slot& slot, const Count& count_for) {
  std::set<double> offsets;
  for (const std::vector<Cell>& cells : slot) {
    for (const Cell& cell : cells) {
      const Token& token = cell.token();
      offsets.insert(token.is_number() ? token.value - static_cast<double>(count_for(cell, cells))
                                       : -1);
    }
  }
  return offsets == std::set{0.0} || offsets == std::set{1.0};
}

/// Whether the slot numbers its lines, as in "Year 1: 105.00".
bool numbers_lines(const Slot& slot) {
  return std::ranges::any_of(slot, [](const auto& cells) { return cells.size() > 1; }) &&
         follows_count(slot, [](const Cell& cell, const std::vector<Cell>& cells) {
           const Tokens& tokens = cell.reply->tokens;
           const bool is_last =
               cell.index + 1 == tokens.size() || tokens[cell.index + 1].line != cell.token().line;
           return cell.place > 0 || is_last ? -2 : &cell - cells.data();
         });
}

/// Whether the slot counts the rounds, or how often a question was asked.
bool is_counter(const Slot& slot) {
  return follows_count(slot, [](const Cell& cell,
                                const auto&) { return cell.reply->answered().round + 1; }) ||
         follows_count(slot, [](const Cell& cell, const auto&) {
           return cell.reply->typing->times[cell.reply->exchange];
         });
}

void classify(const Slot& slot, std::size_t number, std::size_t context) {
  const auto text_of = [](const Cell& cell) { return cell.token().text; };
  const std::vector<Cell>& first = slot.front();
  const bool is_steady = std::ranges::all_of(slot, [&](const std::vector<Cell>& cells) {
    return std::ranges::equal(cells, first, {}, text_of, text_of);
  });
  const bool has_two_cases =
      is_steady && std::ranges::any_of(slot, [&, one = first.front().reply->recent_answers()](
                                                 const std::vector<Cell>& cells) {
        return cells.front().reply->recent_answers() != one;
      });
  const Part::Kind kind = is_echo(slot)                    ? Part::Kind::echo
                          : numbers_lines(slot)            ? Part::Kind::row_number
                          : has_two_cases                  ? Part::Kind::constant
                          : !is_steady && is_counter(slot) ? Part::Kind::counter
                                                           : Part::Kind::varying;
  bool is_typed = true;
  // Python prints 2.50 as 2.5, so such a number is as precise as the others in its slot.
  double finest = 1;
  for (const std::vector<Cell>& cells : slot) {
    for (const Cell& cell : cells) {
      finest = std::min(finest, cell.token().last_place);
      is_typed = is_typed && was_typed(*cell.reply, cell.token());
    }
  }
  for (const std::vector<Cell>& cells : slot) {
    for (const Cell& cell : cells) {
      Part& part = cell.reply->parts[cell.index];
      part = {kind, number, context, is_steady, is_typed, part.is_common, part.is_prompt};
      if (double& place = cell.token().last_place; place > 0.05 && place < 1) {
        place = finest;
      }
    }
  }
}

}  // namespace

bool SplitReply::moves_answers() const {
  return std::ranges::any_of(
      tokens, [&](const Token& token) { return is_varying(token) && part_of(token).is_typed; });
}

std::string SplitReply::recent_answers() const {
  const std::size_t end = typing->starts[exchange + 1];
  std::string answers;
  for (std::size_t i = end - std::min(end, 4 * echo_reach); i < end; ++i) {
    answers +=
        i < typing->starts[typing->round_starts[exchange]] ? "" : typing->values[i].raw + ' ';
  }
  return answers;
}

Words SplitReply::wording_of(Line line) const {
  Words words;
  for (const Token& token : line) {
    if (token.is_word() && !part_of(token).is_value() && !part_of(token).is_prompt) {
      words.push_back(token.text);
    }
  }
  return words;
}

Words SplitReply::own_wording() const {
  Words words;
  for (const Line line : lines) {
    if (!part_of(line.front()).is_common) {
      std::ranges::move(wording_of(line), std::back_inserter(words));
    }
  }
  return words;
}

void split(std::vector<SplitReply>& replies, char decimal_mark) {
  std::map<const Script*, std::shared_ptr<const Typing>> typings;
  for (SplitReply& reply : replies) {
    auto& typing = typings[reply.script];
    reply.typing = typing = typing ? typing : typing_of(*reply.script);
    reply.tokens = tokenise(reply.text, decimal_mark);
    reply.lines = lines_of(reply.tokens);
    reply.parts.resize(reply.tokens.size());
    find_prompt(reply);
  }
  find_values(replies);
  find_common_lines(replies);
  std::map<Context, Slot> slots;
  for (SplitReply& reply : replies) {
    for (const Line line : reply.lines) {
      add_runs(reply, line, slots);
    }
  }
  std::size_t count = 0;
  for (const auto& [context, slot] : slots) {
    const std::size_t first = count;
    for (const Slot& column : columns_of(slot)) {
      classify(column, ++count, first);
    }
  }
}

}  // namespace aliquot::proctor
