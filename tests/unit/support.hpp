#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <random>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "aliquot/cli/tool.hpp"
#include "aliquot/io/bytes.hpp"
#include "aliquot/io/error.hpp"
#include "aliquot/io/line_reader.hpp"
#include "aliquot/io/writer.hpp"

// What the unit tests and the fuzz targets share.
namespace aliquot::testing {

using Words = std::vector<std::string>;

/// The rows of a test's table.
template <class... Columns>
using Table = std::initializer_list<std::tuple<Columns...>>;

/// The same draws in every run and on every platform, so that a failure can be repeated.
class Dice {
 public:
  std::int64_t between(std::int64_t low, std::int64_t high) {
    return low + static_cast<std::int64_t>(engine_() % static_cast<std::uint64_t>(high - low + 1));
  }

  template <class Items>
  auto pick(const Items& items) {
    return *std::next(std::begin(items), between(0, std::ssize(items) - 1));
  }

 private:
  std::mt19937_64 engine_;
};

inline std::string join(const Words& words, std::string_view separator) {
  std::string text;
  std::string_view before;
  for (const std::string& word : words) {
    text.append(std::exchange(before, separator)).append(word);
  }
  return text;
}

/// Hands `bytes` over in pieces of at most `piece` bytes.
inline Source in_pieces(std::string bytes, std::size_t piece) {
  return [source = string_source(std::move(bytes)), piece](std::span<char> room) {
    return source(room.first(std::min(piece, room.size())));
  };
}

/// Every line, and then the place of the error that stopped the reader, if any did.
inline Words read_lines(Source source) {
  LineReader reader(std::move(source), "file");
  Words lines;
  try {
    while (const auto line = reader.next()) {
      lines.emplace_back(*line);
    }
  } catch (const Error& error) {
    lines.push_back("error at " + error.place());
  }
  return lines;
}

/// All that `write(Writer&)` writes.
template <class Write>
std::string written(Write write) {
  std::string text;
  Writer out(string_sink(text));
  write(out);
  out.flush();
  return text;
}

struct Outcome {
  int status = 0;
  std::string out;
  std::string err;

  bool operator==(const Outcome&) const = default;
};

/// Runs a tool in memory, off a terminal. `outcome` grows as the tool writes.
inline void run_tool(const Tool& tool, const Words& words, Source in, Outcome& outcome) {
  std::vector<const char*> arguments;
  std::ranges::transform(words, std::back_inserter(arguments), &std::string::c_str);
  outcome.status = static_cast<int>(
      run(tool, arguments, {std::move(in), string_sink(outcome.out), string_sink(outcome.err)}));
}

inline Outcome run_tool(const Tool& tool, const Words& words, Source in) {
  Outcome outcome;
  run_tool(tool, words, std::move(in), outcome);
  return outcome;
}

}  // namespace aliquot::testing
