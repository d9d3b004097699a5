#include "aliquot/proctor/assignment/script.hpp"

#include <algorithm>
#include <span>

#include "aliquot/io/text.hpp"

namespace aliquot::proctor {
namespace {

std::span<const Step> asking_steps(const Example& example) {
  return std::span(example).first(example.size() - 1);
}

Words words_in(const Step& step) { return words_of(tokenise(step.text())); }

}  // namespace

bool has_bad_answer(const Script& script) { return std::ranges::any_of(script, &Exchange::is_bad); }

Outline::Outline(const std::vector<Rule>& rules) {
  std::vector<const Example*> examples;
  for (const Rule& rule : rules) {
    for (const Example& example : rule.examples) {
      if (rule.id != wording_rule) {
        examples.push_back(&example);
      }
    }
  }
  find_numbered_prompts(examples);
  find_questions(examples);
  find_repeated_questions(rules);
  find_unlisted_choices(examples);
  find_rounds(examples);
}

// Prompts in a row with the same words are different questions if every example has them with the
// same numbers, as in "by 3?", "by 5?". A count from 1, or a running total, is one question.
void Outline::find_numbered_prompts(const std::vector<const Example*>& examples) {
  std::map<Words, std::vector<std::set<std::vector<double>>>> numbers;  // for each example
  for (const Example* example : examples) {
    std::map<Words, std::set<std::vector<double>>> seen;
    Key last;
    for (const Step& step : asking_steps(*example)) {
      const Line& prompt = question_in(step).prompt;
      const Key key{words_of(prompt), numbers_of(prompt)};
      const auto first_change = std::ranges::mismatch(last.second, key.second).in1;
      if (key.first == last.first && first_change != last.second.end() &&
          seen[key.first].size() == 1 && *first_change > 1) {
        numbered_.insert(key.first);
      }
      seen[key.first].insert(key.second);
      last = key;
    }
    for (auto& [words, variants] : seen) {
      numbers[words].push_back(std::move(variants));
    }
  }
  std::erase_if(numbered_, [&](const Words& words) {
    const auto most = std::ranges::max(numbers[words], {}, [](const auto& s) { return s.size(); });
    return !std::ranges::all_of(
        numbers[words], [&](const auto& some) { return std::ranges::includes(most, some); });
  });
}

// A rare prompt that complains, such as "Y or N only:", is the last question again.
void Outline::find_questions(const std::vector<const Example*>& examples) {
  std::map<Key, std::set<const Example*>> users;
  for (const Example* example : examples) {
    for (const Step& step : asking_steps(*example)) {
      users[key_of(step)].insert(example);
    }
  }
  for (const Example* example : examples) {
    Words last_prompt;
    for (const Step& step : asking_steps(*example)) {
      const Key key = key_of(step);
      const bool asks_again =
          &step != &example->front() && !step.has_result() &&
          2 * users[key].size() <= examples.size() &&
          (complains(words_in(step), last_prompt) || has_any(words_in(step), {"try again"}));
      if (!asks_again || index_.contains(key)) {
        if (index_.emplace(key, questions_.size()).second) {
          questions_.push_back(question_in(step));
        }
        last_prompt = key.first;
      }
    }
  }
}

std::vector<Outline::Streak> Outline::streaks_in(const Example& example) const {
  const std::vector<std::size_t> asked = questions_in(example);
  std::vector<Streak> streaks;
  for (std::size_t i = 0; i < asked.size(); ++i) {
    if (i == 0 || asked[i] != asked[i - 1]) {
      streaks.push_back({asked[i], i == 0 ? "" : example[i - 1].answer.front()});
    } else if (!complains(words_in(example[i]), words_of(questions_[asked[i]].prompt))) {
      Streak& streak = streaks.back();
      ++streak.times;
      streak.has_bare_repeat = streak.has_bare_repeat || tokenise(example[i].text()).size() == 1;
    }
  }
  return streaks;
}

// A question shows no bad answer by repeating if most rules that ask it repeat it, as for a list of
// scores, or if the answer before it always says how many times.
void Outline::find_repeated_questions(const std::vector<Rule>& rules) {
  struct Use {
    std::set<std::string_view> askers;
    std::set<std::string_view> repeaters;
    bool is_counted = true;
  };
  std::map<std::size_t, Use> uses;
  for (const Rule& rule : rules) {
    for (const Example& example :
         rule.id == wording_rule ? std::span<const Example>() : rule.examples) {
      for (const Streak& streak : streaks_in(example)) {
        Use& use = uses[streak.question];
        use.askers.insert(rule.id);
        use.is_counted = use.is_counted && streak.answer_before == std::to_string(streak.times);
        if (streak.times > 1) {
          use.repeaters.insert(rule.id);
        }
        if (streak.has_bare_repeat) {
          listed_.insert(streak.question);
        }
      }
    }
  }
  for (const auto& [question, use] : uses) {
    if (2 * use.repeaters.size() > use.askers.size() ||
        (use.is_counted && !use.repeaters.empty())) {
      repeated_.insert(question);
    }
  }
}

// The first question is a menu if the opening names three of its answers or more. The others are
// bad if they all get the same message, whatever its words, and no named one does.
void Outline::find_unlisted_choices(const std::vector<const Example*>& examples) {
  std::set<std::string> named;
  std::set<Words> usual_replies;
  std::set<Words> other_replies;
  for (const Example* example : examples) {
    const std::vector<std::size_t> asked = questions_in(*example);
    const Lines opening = tokenise(example->front().text());
    usual_replies.insert(words_of(opening));
    for (std::size_t i = 0; i < asked.size(); ++i) {
      if (asked[i] != 0) {
        continue;
      }
      const std::string& answer = (*example)[i].answer.front();
      const bool is_named = std::ranges::any_of(opening, [&](const Line& line) {
        return std::ranges::count(line, to_lower(answer), &Token::text) > 0;
      });
      (is_named ? named : unlisted_).insert(answer);
      (is_named ? usual_replies : other_replies).insert(words_in((*example)[i + 1]));
    }
  }
  if (named.size() < 3 || other_replies.size() != 1 ||
      usual_replies.contains(*other_replies.begin())) {
    unlisted_.clear();
  }
}

// The question that offers another round ends a game. Either another answer to it leads back to an
// earlier question, or it comes after a result and gets a plain no. The answers that lead back
// include a yes or else start alike, which wrong passwords do not.
void Outline::find_rounds(const std::vector<const Example*>& examples) {
  std::set<std::string> initials;
  for (const Example* example : examples) {
    const std::vector<std::size_t> asked = questions_in(*example);
    const Step& last = (*example)[asked.size() - 1];
    if (asked.back() == asked.front()) {
      continue;  // a menu
    }
    for (std::size_t i = 0; i + 1 < asked.size(); ++i) {
      const auto earlier = std::span(asked).first(i);
      if (asked[i] == asked.back() && asked[i + 1] != asked[i] &&
          std::ranges::count(earlier, asked[i + 1]) > 0 && (*example)[i].answer != last.answer) {
        initials.insert(to_lower((*example)[i].answer.front().substr(0, 1)));
        if (!round_start_) {
          again_ = asked[i];
          round_start_ = asked[i + 1];
          yes_ = (*example)[i].answer;
        }
      }
    }
    if (!round_start_ && last.has_result() &&
        (is_word(last.answer.front(), "n") || is_word(last.answer.front(), "no"))) {
      again_ = asked.back();
    }
  }
  if (initials.size() > 1 && !initials.contains("y")) {
    again_ = round_start_ = std::nullopt;
  }
}

const Question& Outline::question_in(const Step& step) const {
  std::string wording;
  for (const Piece& piece : step.printed) {
    wording += piece.is_result ? "" : piece.texts.front();
  }
  const auto [entry, is_new] = by_wording_.try_emplace(wording);
  if (is_new) {
    const Line prompt = prompt_line(tokenise(wording));
    entry->second = {prompt, text_of(prompt, wording)};
  }
  return entry->second;
}

Outline::Key Outline::key_of(const Step& step) const {
  const Line& prompt = question_in(step).prompt;
  Words words = words_of(prompt);
  std::vector<double> numbers =
      numbered_.contains(words) ? numbers_of(prompt) : std::vector<double>();
  return {std::move(words), std::move(numbers)};
}

std::vector<std::size_t> Outline::questions_in(const Example& example) const {
  std::vector<std::size_t> asked;
  for (const Step& step : asking_steps(example)) {
    auto known = index_.find(key_of(step));
    if (known == index_.end()) {
      // An example of wording may mark a prompt's alternatives as a result.
      known = index_.find(key_of({{{{step.text()}}}}));
    }
    asked.push_back(known != index_.end() ? known->second : asked.empty() ? 0 : asked.back());
  }
  return asked;
}

Script Outline::script_for(const Example& example) const {
  const std::vector<std::size_t> asked = questions_in(example);
  Script script;
  std::size_t round = 0;
  for (std::size_t i = 0; i < asked.size(); ++i) {
    const Step& reply = example[i + 1];
    const bool is_bad = i + 1 < asked.size() && asked[i + 1] == asked[i] && !reply.has_result() &&
                        (!repeated_.contains(asked[i]) ||
                         (asked[i] == 0 && unlisted_.contains(example[i].answer.front())) ||
                         (listed_.contains(asked[i]) && tokenise(reply.text()).size() > 1) ||
                         complains(words_in(reply), words_of(questions_[asked[i]].prompt)));
    script.push_back({asked[i], example[i].answer, reply, is_bad, round});
    round += is_again(asked[i]) && !is_bad ? 1U : 0U;
  }
  return script;
}

std::vector<Script> Outline::scripts_for(const std::vector<Example>& examples) const {
  std::vector<Script> scripts;
  std::ranges::transform(examples, std::back_inserter(scripts),
                         [&](const Example& example) { return script_for(example); });
  return scripts;
}

Script Outline::round_alone(const Script& script, std::size_t round) const {
  Script alone;
  bool in_opening = round > 0;  // what is asked only once, such as a name
  for (const Exchange& exchange : script) {
    in_opening = in_opening && exchange.round == 0 && exchange.question != round_start_;
    if ((in_opening || exchange.round == round) && !exchange.is_bad) {
      alone.push_back(exchange);
      alone.back().round = 0;
    }
  }
  if (is_again(alone.back().question) && round != script.back().round) {
    alone.back() = {alone.back().question, script.back().answer, {}};
  }
  return alone;
}

bool Outline::can_join(const Script& script) const {
  return round_start_ && script.back().round == 0 && is_again(script.back().question) &&
         !script.back().reply.has_result();
}

void Outline::join(Script& game, const Script& next) const {
  if (game.empty()) {
    game = next;
    return;
  }
  game.back().answer = yes_;
  const std::size_t round = game.back().round + 1;
  const auto start = std::ranges::find(next, round_start_, &Exchange::question);
  for (auto exchange = start == next.end() ? next.begin() : start; exchange != next.end();
       ++exchange) {
    game.push_back(*exchange);
    game.back().round = round;
  }
}

}  // namespace aliquot::proctor
