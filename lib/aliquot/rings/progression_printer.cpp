// Formatting each number takes ten times as long as piping it, so text is reused in two ways.
// A line starts like its neighbours, and takes that part from an Opening. Past the opening, the
// last three digits run in a cycle, and a Block is patched with the digits before them.
// Both hold text, never numbers, and both are copied by write(2) before they change.

#include "aliquot/rings/progression_printer.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <string_view>

#include "aliquot/rings/terms.hpp"

namespace aliquot::rings {
namespace {

constexpr std::size_t opening_bytes = std::size_t{512} * 1024;
constexpr std::int64_t block_span = 1000;
constexpr std::size_t block_digits = 3;

/// The text of a progression's first terms, each followed by the separator.
class Opening {
 public:
  /// Writes as many of the first `wanted` terms as it has room for, and says how many that was.
  std::int64_t write(Writer& out, const Progression& progression, std::int64_t wanted,
                     char separator) {
    if (progression.first != first_ || progression.step != step_ || separator != separator_) {
      *this = Opening();
      first_ = progression.first;
      step_ = progression.step;
      separator_ = separator;
    }
    for (; terms_ < wanted && (bytes_ < text_.size() || bytes_ < opening_bytes); ++terms_) {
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

/// The text of all the terms within one thousand, such as 17001 to 17997 by threes. They share a
/// prefix (17), so they are equally wide.
class Block {
 public:
  /// `lows` are the values of the last three digits.
  std::string_view text(const std::string& prefix, const Progression& lows, char separator) {
    if (prefix.size() != prefix_.size() || lows.first != first_ || lows.step != step_ ||
        separator != text_.back()) {
      rebuild(prefix, lows, separator);
    }
    for (std::size_t column = 0; column < prefix.size(); ++column) {
      if (prefix[column] != prefix_[column]) {
        patch(column, prefix[column]);
      }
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
      // The leading 1 keeps the zeros of 007.
      text_.append(prefix).append(std::to_string(block_span + low), 1).push_back(separator);
    }
  }

  void patch(std::size_t column, char digit) {
    prefix_[column] = digit;
    // Locals, or each store through a char* would make the compiler load the members again.
    char* const text = text_.data();
    const std::size_t size = text_.size();
    const std::size_t stride = width();
#pragma GCC unroll 8
    for (std::size_t at = column; at < size; at += stride) {
      text[at] = digit;
    }
  }

  std::string prefix_;
  std::int64_t first_ = 0;
  std::int64_t step_ = 0;
  std::string text_;
};

/// All that is kept for lines of one kind.
class Lane {
 public:
  /// Writes the first `wanted` terms, each followed by the separator.
  void write(Writer& out, const Progression& progression, std::int64_t wanted, char separator) {
    std::int64_t done = opening_.write(out, progression, wanted, separator);
    while (done < wanted) {
      const std::int64_t term = progression[done];
      if (std::abs(term) < block_span) {
        out << term << separator;
        ++done;
      } else {
        done += write_block(out, term, progression.step, wanted - done, separator);
      }
    }
  }

 private:
  /// Writes from `term` to the end of its thousand, or `most` terms, and says how many.
  std::int64_t write_block(Writer& out, std::int64_t term, std::int64_t step, std::int64_t most,
                           char separator) {
    // Below zero, the digits fall as the terms rise.
    const std::int64_t low_step = term > 0 ? step : -step;
    const std::int64_t low = std::abs(term) % block_span;
    const std::int64_t top = block_span - 1;
    const std::int64_t skipped = (low_step > 0 ? low : top - low) / std::abs(step);
    const Progression lows{low - skipped * low_step, low_step > 0 ? top : 0, low_step};

    Block& block = blocks_[static_cast<std::size_t>(lows.first) % blocks_.size()];
    const std::string_view text = block.text(std::to_string(term / block_span), lows, separator);
    const std::int64_t taken = std::min(lows.size() - skipped, most);
    out << text.substr(static_cast<std::size_t>(skipped) * block.width(),
                       static_cast<std::size_t>(taken) * block.width());
    return taken;
  }

  Opening opening_;
  std::array<Block, 3> blocks_;  // a thousand by threes starts at 000, 001 or 002
};

}  // namespace

/// Lines of evens and lines of threes alternate, and must not evict each other.
struct ProgressionPrinter::Caches {
  Lane even_steps;
  Lane odd_steps;
};

ProgressionPrinter::ProgressionPrinter() : caches_(std::make_unique<Caches>()) {}

ProgressionPrinter::~ProgressionPrinter() = default;

void ProgressionPrinter::join(Writer& out, const Progression& progression, char separator) {
  const std::int64_t size = progression.size();
  if (size > 0) {
    Lane& lane = progression.step % 2 == 0 ? caches_->even_steps : caches_->odd_steps;
    lane.write(out, progression, size - 1, separator);
    out << progression[size - 1];
  }
}

}  // namespace aliquot::rings
