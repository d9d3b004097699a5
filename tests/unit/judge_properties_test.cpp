// Two promises of the judge, on seeded, made-up exercises.

#include <algorithm>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <boost/test/unit_test.hpp>

#include "aliquot/proctor/assignment/marking.hpp"
#include "student.hpp"
#include "support.hpp"

namespace aliquot::testing {
BOOST_AUTO_TEST_SUITE(judge_properties_test)

using Numbers = std::vector<int>;

/// One line of a reply: its label in the model's words and in a student's, and what follows.
struct Kind {
  std::string_view label;
  std::string_view own_label;
  std::function<Words(const Numbers& typed)> tokens;
};

Words as_words(const Numbers& numbers) {
  Words words;
  std::ranges::transform(numbers, std::back_inserter(words),
                         [](int n) { return std::to_string(n); });
  return words;
}

const std::array<Kind, 7> kinds{{
    {"You typed", "From", as_words},
    {"Total:", "Altogether", [](Numbers n) { return as_words({n[0] + n[1] + n[2]}); }},
    {"Median:", "Middle",
     [](Numbers n) {
       std::ranges::sort(n);
       return as_words({n[1]});
     }},
    {"Sorted:", "Rising",
     [](Numbers n) {
       std::ranges::sort(n);
       return as_words(n);
     }},
    {"Mean:", "Average",
     [](Numbers n) { return Words{fmt::format("{:.2f}", (n[0] + n[1] + n[2]) / 3.0)}; }},
    {"The first is", "It starts", [](Numbers n) { return Words{n[0] % 2 == 0 ? "even" : "odd"}; }},
    {"", "",
     [](Numbers n) { return Words{std::string(static_cast<std::size_t>(n[1] % 7 + 1), '*')}; }},
}};

/// What a program prints after its labels: for each game, for each line.
using Replies = std::map<std::string, std::vector<Words>>;

struct Exercise {
  std::vector<Kind> lines;
  Words answers;
  Replies replies;

  Exercise(Dice& dice, std::size_t games) {
    while (lines.empty()) {
      std::ranges::copy_if(kinds, std::back_inserter(lines),
                           [&](const Kind&) { return dice.between(0, 2) == 0; });
    }
    while (answers.size() < games) {
      Numbers typed(3);
      std::ranges::generate(typed, [&] { return static_cast<int>(dice.between(1, 40)); });
      if (std::vector<Words>& reply = replies[join(as_words(typed), " ")]; reply.empty()) {
        answers.push_back(join(as_words(typed), " "));
        std::ranges::transform(lines, std::back_inserter(reply),
                               [&](const Kind& kind) { return kind.tokens(typed); });
      }
    }
  }

  [[nodiscard]] std::string text(const std::vector<Words>& reply, bool in_own_words) const {
    Words all;
    for (std::size_t i = 0; i < lines.size(); ++i) {
      const std::string label(in_own_words ? lines[i].own_label : lines[i].label);
      all.push_back(label + (label.empty() ? "" : " ") + join(reply[i], " "));
    }
    return join(all, "\n");
  }

  /// The first games, dealt out among three rules.
  [[nodiscard]] proctor::Assignment assignment(std::size_t games) const {
    proctor::Assignment all{"", {rule_with("a", {}), rule_with("b", {}), rule_with("c", {})}};
    for (std::size_t i = 0; i < games; ++i) {
      all.rules[i % 3].examples.push_back(dialogue(
          fmt::format("Three? <<{}>>\n{}", answers[i], text(replies.at(answers[i]), false))));
    }
    mark_results(all.rules);
    return all;
  }

  /// The model's replies with one token changed, to another reply's or to a new one.
  [[nodiscard]] Replies spoiled(Replies all, Dice& dice) const {
    const auto index = [&](std::size_t size) {
      return static_cast<std::size_t>(dice.between(0, static_cast<std::int64_t>(size) - 1));
    };
    const std::size_t line = index(lines.size());
    Words& tokens = all[answers[index(answers.size())]][line];
    std::string& token = tokens[index(tokens.size())];
    const std::string other = replies.at(answers[index(answers.size())])[line].front();
    token = other != token && dice.between(0, 1) == 0 ? other : token.front() + token;
    return all;
  }

  [[nodiscard]] Student student(const Replies& all, bool in_own_words) const {
    return [=, this](Screen& screen) {
      const auto reply = all.find(screen.ask(in_own_words ? "Numbers: " : "Three? "));
      screen.print(reply == all.end() ? "What?" : text(reply->second, in_own_words));
    };
  }
};

/// Takes away some marks, as a careless teacher or an old recording might.
void unmark_some(proctor::Assignment& assignment, Dice& dice) {
  const auto share = dice.between(0, 2);
  for (proctor::Rule& rule : assignment.rules) {
    for (proctor::Example& example : rule.examples) {
      for (proctor::Piece& piece : example.steps.back().printed) {
        piece.is_result = piece.is_result && dice.between(1, 2) > share;
      }
    }
  }
  imply_results(assignment.rules);
}

BOOST_AUTO_TEST_CASE(one_changed_token_costs_points_or_is_flagged_whatever_is_marked) {
  Dice dice;
  for (int trial = 0; trial < 120; ++trial) {
    const Exercise exercise(dice, static_cast<std::size_t>(dice.between(3, 7)));
    proctor::Assignment assignment = exercise.assignment(exercise.answers.size());
    unmark_some(assignment, dice);
    const Replies spoiled = exercise.spoiled(exercise.replies, dice);
    BOOST_TEST_CONTEXT("trial " << trial) {
      BOOST_TEST(verdicts_in(grade_of(assignment, exercise.student(exercise.replies, false))) ==
                 "");
      BOOST_TEST(verdicts_in(grade_of(assignment, exercise.student(spoiled, false))) != "");
    }
  }
}

BOOST_AUTO_TEST_CASE(one_changed_result_in_other_words_costs_points_or_is_flagged) {
  Dice dice;
  for (int trial = 0; trial < 120; ++trial) {
    const Exercise exercise(dice, 6);
    const proctor::Assignment assignment = exercise.assignment(6);
    const Replies spoiled = exercise.spoiled(exercise.replies, dice);
    const auto varies = [&](std::size_t line) {
      return std::ranges::any_of(exercise.replies, [&](const auto& game) {
        return game.second[line] != exercise.replies.begin()->second[line];
      });
    };
    for (std::size_t line = 0; line < exercise.lines.size(); ++line) {
      const bool is_changed = std::ranges::any_of(spoiled, [&](const auto& game) {
        return game.second[line] != exercise.replies.at(game.first)[line];
      });
      if (is_changed && varies(line) && exercise.lines[line].label != kinds.front().label) {
        BOOST_TEST(verdicts_in(grade_of(assignment, exercise.student(spoiled, true))) != "",
                   "trial " << trial);
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(another_dialogue_never_gives_back_points_that_were_lost_for_certain) {
  Dice dice;
  int proven = 0;
  for (int trial = 0; trial < 60; ++trial) {
    const Exercise exercise(dice, 8);
    const Student student = exercise.student(
        exercise.spoiled(exercise.spoiled(exercise.replies, dice), dice), trial % 2 == 0);
    std::set<std::string> lost;
    for (std::size_t games = 4; games <= 8; ++games) {
      for (const proctor::Mark& mark : grade_of(exercise.assignment(games), student).marks) {
        BOOST_TEST(!(lost.contains(mark.id) && mark.finding.keeps_points()),
                   "trial " << trial << ", " << games << " games: " << mark.finding.message);
        if (!mark.finding.keeps_points() && !mark.finding.rests_on_questions) {
          lost.insert(mark.id);
        }
      }
    }
    proven += lost.empty() ? 0 : 1;
  }
  BOOST_TEST(proven > 30);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace aliquot::testing
