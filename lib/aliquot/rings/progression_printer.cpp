// Formatting each number takes ten times as long as piping it, so text is reused in two ways.
//
// The line for 12 is `0 3 6 9 12` and the line for 18 is `0 3 6 9 12 15 18`, so the first 512 KiB
// of such text are kept in a LineStart, and each line prints as much of them as it needs.
//
// Further on, the last four digits repeat: `170001 170004 ...` comes again as `200001 200004 ...`.
// A Block holds the text for one ten thousand, and only the digits before those four are rewritten.

#include "aliquot/rings/progression_printer.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <string>
#include <string_view>

#include "aliquot/rings/terms.hpp"

namespace aliquot::rings {
namespace {

/// Room for some 80,000 terms. On a longer line, setting up the blocks costs next to nothing.
constexpr std::size_t line_start_bytes = std::size_t{512} * 1024;

/// Four digits measured a quarter quicker than three: a block is then long enough to be written
/// without a copy into the writer's buffer.
constexpr std::size_t block_digits = 4;
constexpr std::int64_t block_span = 10'000;
constexpr std::int64_t block_top = block_span - 1;

/// The text of a progression's first terms, each followed by the separator.
class LineStart {
 public:
  /// Writes as many terms as it has room for, and says how many that was.
  std::int64_t write(Writer& out, const Progression& progression, char separator) {
    const std::int64_t wanted = progression.size();
    if (progression.first != first_ || progression.step != step_ || separator != separator_) {
      *this = LineStart();
      first_ = progression.first;
      step_ = progression.step;
      separator_ = separator;
    }
    for (; terms_ < wanted && (bytes_ < text_.size() || bytes_ < line_start_bytes); ++terms_) {
      if (bytes_ == text_.size()) {
        text_.append(std::to_string(progression[terms_])).push_back(separator);
      }
      bytes_ = text_.find(separator, bytes_) + 1;
    }
    for (; terms_ > wanted; --terms_) {
      bytes_ = text_.rfind(separator, bytes_ - 2) + 1;  // npos + 1 is the start
    }
    out << std::string_view(text_).substr(0, bytes_);
    return terms_;
  }

 private:
  std::int64_t first_ = 0;
  std::int64_t step_ = 0;
  char separator_ = '\0';
  std::string text_;
  // Where the last line ended. The next one usually ends a term or two away.
  std::int64_t terms_ = 0;
  std::size_t bytes_ = 0;
};

/// The text of all the terms within one ten thousand, such as 170001 to 179997 by threes. They
/// share a prefix (17), so they are equally wide.
class Block {
 public:
  /// `lows` are the values of the last four digits.
  std::string_view text(const std::string& prefix, const Progression& lows, char separator) {
    if (prefix.size() != prefix_.size() || lows.first != first_ || lows.step != step_ ||
        separator != text_.back()) {
      rebuild(prefix, lows, separator);
    }
    // Two characters to a store, from the right, since the last two change most often.
    std::size_t end = prefix.size();
    for (; end >= 2; end -= 2) {
      patch<2>(prefix, end - 2);
    }
    if (end == 1) {
      patch<1>(prefix, 0);
    }
    return text_;
  }

  [[nodiscard]] std::size_t width() const { return prefix_.size() + block_digits + 1; }

 private:
  void rebuild(const std::string& prefix, const Progression& lows, char separator) {
    prefix_ = prefix;
    first_ = lows.first;
    step_ = lows.step;
    text_.clear();
    for (const std::int64_t low : terms(lows)) {
      // The leading 1 keeps the zeros of 0007.
      text_.append(prefix).append(std::to_string(block_span + low), 1).push_back(separator);
    }
  }

  template <std::size_t Count>
  void patch(const std::string& prefix, std::size_t column) {
    std::array<char, Count> digits{};
    prefix.copy(digits.data(), Count, column);
    if (std::memcmp(&prefix_[column], digits.data(), Count) == 0) {
      return;
    }
    std::memcpy(&prefix_[column], digits.data(), Count);
    // Locals, or each store through a char* would make the compiler load the members again.
    char* const text = text_.data();
    const std::size_t size = text_.size();
    const std::size_t stride = width();
#pragma GCC unroll 8
    for (std::size_t at = column; at < size; at += stride) {
      std::memcpy(text + at, digits.data(), Count);
    }
  }

  std::string prefix_;
  std::int64_t first_ = 0;
  std::int64_t step_ = 0;
  std::string text_;
};

/// The text that is kept for the lines of evens, or for those of threes.
class LineCache {
 public:
  /// Writes each term followed by the separator.
  void write(Writer& out, Progression rest, char separator) {
    rest.first = rest[start_.write(out, rest, separator)];
    while (rest.size() > 0) {
      rest.first = rest[std::abs(rest.first) < block_span ? write_near_zero(out, rest, separator)
                                                          : write_block(out, rest, separator)];
    }
  }

 private:
  // Each of these writes some terms from the front, and says how many.

  /// These terms are too short to have a prefix.
  std::int64_t write_near_zero(Writer& out, Progression rest, char separator) {
    rest.last = std::clamp(rest.last, -block_top, block_top);
    return near_zero_.write(out, rest, separator);
  }

  std::int64_t write_block(Writer& out, const Progression& rest, char separator) {
    // Below zero, the digits fall as the terms rise.
    const std::int64_t step = rest.first > 0 ? rest.step : -rest.step;
    const std::int64_t low = std::abs(rest.first) % block_span;
    const std::int64_t skipped = (step > 0 ? low : block_top - low) / std::abs(step);
    const Progression lows{low - skipped * step, step > 0 ? block_top : 0, step};
    const std::string prefix = std::to_string(rest.first / block_span);

    Block& block =
        blocks_[step > 0 ? 0 : 1][prefix.size() % 3][static_cast<std::size_t>(lows.first) % 3];
    const std::string_view text = block.text(prefix, lows, separator);
    const std::int64_t taken = std::min(lows.size() - skipped, rest.size());
    out << text.substr(static_cast<std::size_t>(skipped) * block.width(),
                       static_cast<std::size_t>(taken) * block.width());
    return taken;
  }

  LineStart start_;
  LineStart near_zero_;
  // By direction, width and first term (0000, 0001 or 0002), so that the blocks which one line
  // needs are all still there for the next.
  std::array<std::array<std::array<Block, 3>, 3>, 2> blocks_;
};

}  // namespace

/// Lines of evens and lines of threes alternate, and must not evict each other.
struct ProgressionPrinter::Caches {
  LineCache even_steps;
  LineCache odd_steps;
};

ProgressionPrinter::ProgressionPrinter() : caches_(std::make_unique<Caches>()) {}

ProgressionPrinter::~ProgressionPrinter() = default;

void ProgressionPrinter::join(Writer& out, const Progression& progression, char separator) {
  const std::int64_t size = progression.size();
  if (size > 0) {
    LineCache& cache = progression.step % 2 == 0 ? caches_->even_steps : caches_->odd_steps;
    cache.write(out, {progression.first, progression[size - 2], progression.step}, separator);
    out << progression[size - 1];
  }
}

}  // namespace aliquot::rings
