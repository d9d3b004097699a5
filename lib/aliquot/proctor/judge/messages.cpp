#include <algorithm>
#include <set>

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

/// The lines that one right reply has, or that all do, among the replies that need no message.
std::set<Words> ordinary_lines(std::span<const Sample> samples) {
  std::set<Words> ordinary{Words()};
  std::map<Words, std::set<const Sample*>> printers;
  std::size_t replies = 0;
  for (const Sample& sample : samples) {
    // The whole output of a program that reads ahead stands for each of its replies.
    const auto shares_text = [&](const Sample& other) {
      return &other == &sample || (sample.is_shared && other.check == sample.check);
    };
    if (std::ranges::any_of(samples, [&](const Sample& other) {
          return shares_text(other) && needs_words(other);
        })) {
      continue;
    }
    ++replies;
    for (const Line& line : sample.lines) {
      printers[message_words(line)].insert(&sample);
    }
  }
  for (const auto& [words, printed_by] : printers) {
    if (printed_by.size() == replies ||
        std::ranges::any_of(printed_by, [](const Sample* s) { return !s->check->is_wrong(); })) {
      ordinary.insert(words);
    }
  }
  return ordinary;
}

}  // namespace

void check_messages(std::span<const Sample> samples) {
  if (std::ranges::none_of(samples, needs_words)) {
    return;
  }
  const std::set<Words> ordinary = ordinary_lines(samples);
  const auto is_ordinary = [&](const Line& line) { return ordinary.contains(message_words(line)); };
  for (const Sample& sample : samples) {
    if (needs_words(sample) && std::ranges::all_of(sample.lines, is_ordinary)) {
      sample.judge(Outcome::wrong, sample.own_line(samples));
    }
  }
}

}  // namespace aliquot::proctor
