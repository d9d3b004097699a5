#include "aliquot/proctor/assignment/outline.hpp"

#include <algorithm>
#include <span>

#include "aliquot/io/text.hpp"

namespace aliquot::proctor {
namespace {

std::span<const Step> asking_steps(const Example& example) {
  return std::span(example.steps).first(example.steps.size() - 1);
}

/// The words of a step's last line, unless it has a number.
Words last_words(const Tokens& tokens) {
  const Line last = tokens.empty() ? Line() : lines_of(tokens).back();
  return numbers_of(last).empty() ? words_of(last) : Words();
}

}  // namespace

Outline::Outline(const std::vector<Rule>& rules) {
  Examples examples;
  for (const Rule& rule : rules) {
    for (const Example& example : rule.examples) {
      examples.push_back(&example);
    }
  }
  find_wording(examples);
  find_numbered_prompts(examples);
  find_questions(examples);
  find_retry_prompts(examples);
  find_repeated_questions(rules);
  find_rounds(examples);
}

void Outline::find_wording(const Examples& examples) {
  std::map<Words, std::set<const Example*>> users;
  for (const Example* example : examples) {
    std::set<std::string> typed;
    for (const Step& step : asking_steps(*example)) {
      const Tokens tokens = tokenise(step.text());
      has_prompts_ = has_prompts_ || (&step == example->steps.data() && !tokens.empty());
      users[last_words(tokens)].insert(example);
      std::ranges::copy_if(words_of(tokens), std::inserter(own_words_, own_words_.end()),
                           [&](const std::string& word) { return !typed.contains(word); });
      std::ranges::copy(words_of(tokenise(step.answer.front())), std::inserter(typed, typed.end()));
    }
  }
  for (const auto& [words, some] : users) {
    if (some.size() == examples.size() && !words.empty()) {
      usual_lines_.insert(words);
    }
  }
}

// Prompts in a row with the same words are different questions if every example has them with the
// same numbers, as in "by 3?", "by 5?". A count from 1, or a running total, is one question.
void Outline::find_numbered_prompts(const Examples& examples) {
  std::map<Words, std::vector<std::set<std::vector<double>>>> numbers;  // for each example
  for (const Example* example : examples) {
    std::map<Words, std::set<std::vector<double>>> seen;
    Key last;
    for (const Step& step : asking_steps(*example)) {
      const Key& key = prompt_in(step).key;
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
    return std::ranges::count(numbers[words], numbers[words].front()) < std::ssize(numbers[words]);
  });
}

void Outline::find_questions(const Examples& examples) {
  for (const Example* example : examples) {
    for (const Step& step : asking_steps(*example)) {
      if (index_.emplace(key_of(step), questions_.size()).second) {
        questions_.push_back(prompt_in(step).text);
      }
    }
  }
}

// A prompt such as "Y or N only:" is the question before it again, if some games do without it, it
// never leads back to that question, and it either repeats itself or has that question's words.
void Outline::find_retry_prompts(const Examples& examples) {
  std::set<std::pair<std::size_t, std::size_t>> moves;
  for (const Example* example : examples) {
    const std::vector<std::size_t> asked = questions_in(*example);
    for (std::size_t i = 0; i + 1 < asked.size(); ++i) {
      moves.emplace(asked[i], asked[i + 1]);
    }
  }
  for (auto& [key, question] : index_) {
    std::set<std::size_t> before;
    std::set<std::size_t> after;
    for (const auto& [from, to] : moves) {
      if (from != to && (from == question || to == question)) {
        (to == question ? before : after).insert(to == question ? from : to);
      }
    }
    const std::size_t base = *before.begin();
    Words words = words_of(tokenise(questions_[base]));
    std::erase_if(words, [](const std::string& word) { return word.size() < 4; });
    const Words& own = key.first;
    const bool has_its_words = !words.empty() && std::ranges::all_of(words, [&](const auto& word) {
      return std::ranges::count(own, word);
    });
    if (base != no_question && !after.contains(base) &&
        (has_its_words || moves.contains({question, question})) &&
        std::ranges::all_of(after, [&](std::size_t next) {
          return moves.contains({base, next});
        })) {
      question = base;
    }
  }
}

// A question shows no bad answer by repeating if most rules that ask it repeat it, as for a list of
// scores, or if the answer before it always says how many times.
void Outline::find_repeated_questions(const std::vector<Rule>& rules) {
  struct Use {
    std::set<const Rule*> askers;
    std::set<const Rule*> repeaters;
    bool is_counted = true;
  };
  std::map<std::size_t, Use> uses;
  for (const Rule& rule : rules) {
    for (const Example& example : rule.examples) {
      const std::vector<std::size_t> asked = questions_in(example);
      for (std::size_t first = 1, end = 1; first + 1 < asked.size(); first = end) {
        while (asked[end] == asked[first]) {
          ++end;
        }
        Use& use = uses[asked[first]];
        use.askers.insert(&rule);
        use.is_counted = use.is_counted && first > 1 &&
                         example.steps[first - 2].answer.front() == std::to_string(end - first);
        if (end > first + 1) {
          use.repeaters.insert(&rule);
        }
      }
    }
  }
  for (const auto& [question, use] : uses) {
    if (2 * use.repeaters.size() > use.askers.size() || use.is_counted || !has_prompts_) {
      repeated_.insert(question);
    }
  }
}

// The question that offers another round ends a game, and another answer to it leads back to an
// earlier question. The answers that lead back start alike, which wrong passwords do not.
void Outline::find_rounds(const Examples& examples) {
  std::set<std::string> initials;
  for (const Example* example : examples) {
    const Script script = script_for(*example);
    const Exchange& last = script.back();
    std::set<std::size_t> earlier;
    // A game that starts with its last question is a menu.
    for (std::size_t i = 1; i + 1 < script.size() && last.question != script[1].question; ++i) {
      if (script[i].question == last.question && script[i + 1].question != last.question &&
          earlier.contains(script[i + 1].question) && script[i].answer != last.answer) {
        initials.insert(to_lower(script[i].answer.front().substr(0, 1)));
        if (round_start_ == no_question) {
          yes_ = script[i];
          round_start_ = script[i + 1].question;
        }
      }
      earlier.insert(script[i].question);
    }
  }
  if (initials.size() == 1 && !repeated_.contains(yes_.question)) {
    again_ = yes_.question;
  }
}

// A prompt is the last sentence of a step, less any name that it repeats. A line that has ended may
// be a result in place of a prompt, so it must look like one or come in every example.
const Outline::Prompt& Outline::prompt_in(const Step& step) const {
  const std::string text = step.text();
  const auto [known, is_new] = prompts_.try_emplace(text);
  const Tokens tokens = is_new && has_prompts_ ? tokenise(text) : Tokens();
  if (!tokens.empty() && (!text.ends_with('\n') || tokens.back().is_one_of("?:>") ||
                          usual_lines_.contains(last_words(tokens)))) {
    const Line sentence = last_clause(lines_of(tokens).back());
    known->second = {text_of(sentence, text), {words_of(sentence), numbers_of(sentence)}};
    std::erase_if(known->second.key.first,
                  [&](const auto& word) { return !own_words_.contains(word); });
  }
  return known->second;
}

Outline::Key Outline::key_of(const Step& step) const {
  const Key& key = prompt_in(step).key;
  return numbered_.contains(key.first) ? key : Key{key.first, {}};
}

/// With `no_question` at either end.
std::vector<std::size_t> Outline::questions_in(const Example& example) const {
  std::vector<std::size_t> asked{no_question};
  for (const Step& step : asking_steps(example)) {
    asked.push_back(index_.at(key_of(step)));
  }
  asked.push_back(no_question);
  return asked;
}

Script Outline::script_for(const Example& example) const {
  const std::vector<std::size_t> asked = questions_in(example);
  Script script{{no_question, example.arguments, false, example.steps.front()}};
  std::size_t round = 0;
  for (std::size_t i = 1; i < example.steps.size(); ++i) {
    const Step& step = example.steps[i - 1];
    const Step& reply = example.steps[i];
    const bool is_bad =
        asked[i + 1] == asked[i] && !reply.has_result() && !repeated_.contains(asked[i]);
    script.push_back({asked[i], step.answer, step.ends_input, reply, is_bad, round});
    round += is_again(asked[i]) && asked[i + 1] != asked[i] ? 1U : 0U;
  }
  return script;
}

Script Outline::round_alone(const Script& script, std::size_t round) const {
  Script alone;
  bool in_opening = true;  // what is asked only once, such as a name
  for (const Exchange& exchange : script) {
    in_opening = in_opening && exchange.round == 0 &&
                 (exchange.question == no_question || exchange.question != round_start_);
    if ((in_opening || exchange.round == round) && !exchange.is_bad) {
      alone.push_back(exchange);
      alone.back().round = 0;
    }
  }
  if (round != script.back().round) {
    alone.back() = {script.back().question, script.back().answer, script.back().ends_input};
  }
  return alone;
}

bool Outline::can_join(const Script& script) const {
  return is_again(script.back().question) && script.back().round == 0 &&
         script[1].question == round_start_ && script.front().answer.empty() &&
         !script.back().reply.has_result() && std::ranges::none_of(script, &Exchange::is_bad);
}

void Outline::join(Script& game, const Script& next) const {
  if (game.empty()) {
    game = next;
    return;
  }
  const std::size_t round = game.back().round;
  game.back() = yes_;
  game.back().round = round;
  for (const Exchange& exchange : std::span(next).subspan(1)) {
    game.push_back(exchange);
    game.back().round = round + 1;
  }
}

}  // namespace aliquot::proctor
