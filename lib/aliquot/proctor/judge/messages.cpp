#include <algorithm>

#include "aliquot/proctor/judge/sample.hpp"

// Where the model gives a message, such as "There is no root", the student may use any words. But
// the reply must have a line of its own: one that the program does not print for ordinary answers.
namespace aliquot::proctor {
namespace {

bool needs_words(const Sample& sample) {
  return std::ranges::any_of(sample.results, &ExpectedResult::needs_words);
}

/// What a division by zero prints is no message.
Words message_words(const Line& line) {
  Words words = words_of(line);
  std::erase_if(words, [](const std::string& word) {
    return has_any({word}, {"nan", "inf", "infinity"});
  });
  return words;
}

/// A line is ordinary if one right reply has it, or all the ordinary replies do.
bool is_ordinary(const Words& words, std::span<const Sample> samples) {
  int with = 0;
  int without = 0;
  for (const Sample& other : samples) {
    // The whole output of a program that reads ahead stands for each of its replies.
    const bool holds_message = std::ranges::any_of(samples, [&](const Sample& each) {
      return needs_words(each) &&
             (&each == &other || (other.is_shared && each.check == other.check));
    });
    if (!holds_message) {
      const bool has_line = std::ranges::count(other.lines, words, message_words) > 0;
      if (has_line && !other.check->is_wrong()) {
        return true;
      }
      ++(has_line ? with : without);
    }
  }
  return words.empty() || (with > 0 && without == 0);
}

}  // namespace

void check_messages(std::span<const Sample> samples) {
  for (const Sample& sample : samples) {
    if (needs_words(sample) && std::ranges::all_of(sample.lines, [&](const Line& line) {
          return is_ordinary(message_words(line), samples);
        })) {
      sample.judge(Outcome::wrong, sample.own_line(samples));
    }
  }
}

}  // namespace aliquot::proctor
