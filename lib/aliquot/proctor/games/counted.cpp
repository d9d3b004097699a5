#include "aliquot/proctor/games/counted.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <optional>

#include "aliquot/proctor/judge/transcript.hpp"
#include "aliquot/rings/terms.hpp"

namespace aliquot::proctor {
namespace {

bool is_about_rings(const Token& token) {
  return token.is_word() && (token.text.starts_with("gold") || token.text.starts_with("ring"));
}

/// What one line adds to the sequence.
void read_line(Tokens line, Labels labels, Counted& counted) {
  std::size_t start = 0;
  if (labels == Labels::ignored && std::ranges::none_of(line, is_about_rings)) {
    for (std::size_t at = 0; at < line.size(); ++at) {
      start = line[at].is_word() || line[at].text == ":" ? at : start;
    }
  }
  const std::size_t before = counted.size();
  for (std::size_t at = start; at < line.size(); ++at) {
    const Token& token = line[at];
    const bool marked = counted.size() > before && counted.back() == rings_mark;
    // The 5 of "10 5 golden rings" is part of the phrase.
    const bool in_phrase = token.value == 5 && at + 1 < line.size() &&
                           is_about_rings(line[at + 1]) && counted.size() > before && !marked;
    if (token.is_number() && !in_phrase) {
      // No round goes below 1, so a minus is a separator.
      counted.push_back(static_cast<std::int64_t>(std::min(std::abs(token.value), 1e9)));
    } else if (is_about_rings(token) && !marked) {
      counted.push_back(rings_mark);
    }
  }
}

Counted read(Tokens tokens, Labels labels) {
  Counted counted;
  while (!tokens.empty()) {
    const auto end =
        std::ranges::find_if(tokens, [&](const Token& t) { return t.line != tokens.front().line; });
    read_line({tokens.begin(), end}, labels, counted);
    tokens = {end, tokens.end()};
  }
  return counted;
}

/// Reads each sample as far as its play-again question, so that a game that will not stop cannot
/// spoil its first round. The search starts past what all samples open with: the banner.
void read_first_rounds(std::span<Sample> samples, Labels labels) {
  std::vector<Transcript> transcripts;
  std::size_t opening = SIZE_MAX;
  for (const Sample& sample : samples) {
    const Transcript& tokens = transcripts.emplace_back(tokenise(sample.run->out));
    const auto parting =
        std::ranges::mismatch(tokens, transcripts.front(), {}, &Token::text, &Token::text).in1;
    opening = std::min(opening, static_cast<std::size_t>(parting - tokens.begin()));
  }
  for (std::size_t i = 0; i < samples.size(); ++i) {
    const Tokens tokens = transcripts[i];
    const std::size_t end =
        opening + find_phrase(tokens.subspan(opening), {"again", "tired", "here we go"});
    samples[i].counted = read(tokens.first(end), labels);
  }
}

Counted expected_for(const rings::Round& round) {
  Counted all;
  for (const std::int64_t number : rings::terms(rings::numbers(round))) {
    std::ranges::copy(counted_for(number, round.min), std::back_inserter(all));
  }
  return all;
}

/// How many numbers stand before the counted lines, and after them.
struct Frame {
  std::size_t lead = 0;
  std::size_t trail = 0;

  [[nodiscard]] Counted inside(const Counted& all) const {
    if (lead + trail >= all.size()) {
      return {};
    }
    return {all.begin() + static_cast<std::ptrdiff_t>(lead),
            all.end() - static_cast<std::ptrdiff_t>(trail)};
  }
};

/// The frame of numbers that are the same in every sample, or echo its min or max.
Frame frame_of_prompts(std::span<const Sample> samples) {
  const auto is_framing = [&](Frame frame, auto pick) {
    if (std::ranges::any_of(samples,
                            [&](const Sample& s) { return frame.inside(s.counted).empty(); })) {
      return false;
    }
    const auto value = [&](const Sample& sample) { return pick(frame.inside(sample.counted)); };
    return std::ranges::all_of(
               samples, [&](const Sample& s) { return value(s) == value(samples.front()); }) ||
           std::ranges::all_of(samples, [&](const Sample& s) {
             return value(s) == s.round.min || value(s) == s.round.max;
           });
  };
  Frame frame;
  while (is_framing(frame, [](const Counted& rest) { return rest.front(); })) {
    ++frame.lead;
  }
  while (is_framing(frame, [](const Counted& rest) { return rest.back(); })) {
    ++frame.trail;
  }
  return frame;
}

/// A frame inside which every sample is right, whatever the numbers around it mean.
std::optional<Frame> perfect_frame(std::span<const Sample> samples) {
  const Counted& all = samples.back().counted;
  const Counted expected = expected_for(samples.back().round);
  const auto found = std::search(all.begin(), all.end(), expected.begin(), expected.end());
  if (found == all.end()) {
    return std::nullopt;
  }
  const auto lead = static_cast<std::size_t>(found - all.begin());
  const Frame frame{lead, all.size() - lead - expected.size()};
  const bool fits = std::ranges::all_of(
      samples, [&](const Sample& s) { return frame.inside(s.counted) == expected_for(s.round); });
  return fits ? std::optional(frame) : std::nullopt;
}

}  // namespace

Counted counted_for(std::int64_t number, std::int64_t min) {
  const std::optional<rings::Count> count = rings::count(number, min);
  if (!count) {
    return {};
  }
  if (!count->multiples) {
    return {number, rings_mark};
  }
  Counted multiples;
  for (const std::int64_t term : rings::terms(*count->multiples)) {
    multiples.push_back(term);
  }
  return multiples;
}

void find_counted(std::span<Sample> samples, Labels labels) {
  read_first_rounds(samples, labels);
  const std::optional<Frame> perfect = perfect_frame(samples);
  const Frame frame = perfect ? *perfect : frame_of_prompts(samples);
  for (Sample& sample : samples) {
    sample.counted = frame.inside(sample.counted);
  }
}

bool shows_round(std::string_view output, const rings::Round& round) {
  const Counted expected = expected_for(round);
  return std::ranges::any_of(std::array{Labels::counted, Labels::ignored}, [&](Labels labels) {
    const Counted all = read(tokenise(output), labels);
    return std::search(all.begin(), all.end(), expected.begin(), expected.end()) != all.end();
  });
}

}  // namespace aliquot::proctor
