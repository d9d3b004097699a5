#pragma once

#include <functional>
#include <map>
#include <sstream>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "aliquot/io/bytes.hpp"
#include "aliquot/proctor/driver.hpp"

// Students' programs as plain functions, so that proctor can be tested without a process.
namespace aliquot::testing {

/// What a made-up program prints to and reads from. It keeps the turns, as a terminal would.
class Screen {
 public:
  /// Leaves the program, which ends in this way.
  struct Exit {
    proctor::Conversation::End end;
  };

  explicit Screen(const proctor::Keyboard& keyboard) : keyboard_(keyboard) {}

  void print(const std::string& line) { turns_.back().printed += line + '\n'; }

  std::string ask(const std::string& prompt) {
    const proctor::Move move = keyboard_(turns_.back().printed += prompt);
    if (move.kind == proctor::Move::Kind::stop) {
      throw Exit{proctor::Conversation::End::stopped};
    }
    if (move.kind == proctor::Move::Kind::end_input) {
      turns_.emplace_back();
      throw Exit{proctor::Conversation::End::exited};
    }
    turns_.back().typed = move.line;
    turns_.emplace_back();
    return move.line;
  }

  /// Crashes on anything else, as Python's int() does.
  int ask_number(const std::string& prompt) { return std::stoi(ask(prompt)); }

  [[noreturn]] static void hang() { throw Exit{proctor::Conversation::End::timed_out}; }

  std::vector<proctor::Turn> turns() && { return std::move(turns_); }

 private:
  const proctor::Keyboard& keyboard_;
  std::vector<proctor::Turn> turns_{1};
};

using Student = std::function<void(Screen&)>;

inline proctor::Runner runner_for(const Student& student) {
  return [student](const proctor::Keyboard& keyboard, const proctor::RunOptions& /*options*/) {
    Screen screen(keyboard);
    proctor::Conversation conversation;
    try {
      student(screen);
    } catch (const Screen::Exit& exit) {
      conversation.end = exit.end;
    } catch (const std::invalid_argument&) {
      screen.print("Traceback (most recent call last):\nValueError: not a number");
      conversation.code = 1;
    }
    conversation.turns = std::move(screen).turns();
    return conversation;
  };
}

inline proctor::Example dialogue(std::string text) {
  LineReader file(string_source(std::move(text)), "file");
  return proctor::read_dialogue(file);
}

/// A rule worth 10 points.
inline proctor::Rule rule_with(std::string id, const std::vector<std::string>& dialogues) {
  proctor::Rule rule{std::move(id), Number(10), ""};
  for (const std::string& text : dialogues) {
    rule.examples.push_back(dialogue(text));
  }
  return rule;
}

inline proctor::Grade grade_of(const proctor::Assignment& assignment, const Student& student,
                               const std::vector<proctor::GivenAnswer>& replies = {},
                               bool partial = false) {
  const proctor::JudgeOptions options{std::chrono::seconds(5), replies};
  return award_points(assignment, assess(assignment, runner_for(student), options), {partial});
}

/// The rules with points that did not pass, as in "fail number, ask again". A rule is asked about
/// if its verdict rests on a question, whichever way that leans.
inline std::string verdicts_in(const proctor::Grade& grade) {
  std::string text;
  for (const proctor::Mark& mark : grade.marks) {
    const bool is_asked =
        mark.finding.rests_on_questions || mark.finding.verdict == proctor::Verdict::review;
    if (mark.finding.verdict != proctor::Verdict::pass && mark.max_score.sign() > 0) {
      text += (text.empty() ? "" : ", ") +
              std::string(is_asked ? "ask" : name_of(mark.finding.verdict)) + ' ';
      text += mark.id;
    }
  }
  return text;
}

/// Whether verdicts are the fair ones, apart from rules that are asked about.
inline bool is_fair_or_asked(const std::string& verdicts, const std::string& fair) {
  const auto by_rule = [](const std::string& text) {
    std::map<std::string, std::string> all;
    std::istringstream items(text);
    for (std::string verdict, rule;
         items >> verdict >> std::ws && std::getline(items, rule, ',');) {
      all[rule] = verdict;
    }
    return all;
  };
  auto given = by_rule(verdicts);
  auto wanted = by_rule(fair);
  std::erase_if(wanted, [&](const auto& rule) {
    return given.contains(rule.first) && given[rule.first] == "ask";
  });
  std::erase_if(given, [](const auto& rule) { return rule.second == "ask"; });
  return given == wanted;
}

}  // namespace aliquot::testing
