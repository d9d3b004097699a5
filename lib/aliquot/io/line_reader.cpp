#include "aliquot/io/line_reader.hpp"

#include <algorithm>
#include <cstring>
#include <system_error>
#include <utility>

#include "aliquot/io/text.hpp"
#include "aliquot/io/trouble.hpp"
#include "aliquot/io/unicode.hpp"

namespace aliquot {
namespace {

/// A comment needs a blank after its `#`, so that a spreadsheet's `#N/A` is not lost as one.
bool is_empty_or_comment(std::string_view line) {
  if (!line.empty() && line.front() > '#' && line.front() <= '~') {
    return false;
  }
  line = trim(line);
  return unwrap(line).empty() || line == "#" ||
         (line.starts_with('#') && leading_blank(line.substr(1)) > 0);
}

}  // namespace

LineReader::LineReader(Source source, std::string name)
    : source_(std::move(source)), name_(std::move(name)) {}

std::optional<std::string_view> LineReader::next() {
  if (std::exchange(put_back_, false)) {
    return line_;
  }
  std::size_t length = 0;  // of the line so far
  while (true) {
    if (after_cr_ && start_ < text_.size()) {
      start_ += text_[start_] == '\n' ? 1U : 0U;
      after_cr_ = false;
    }
    // This stops at a NUL too: the input's own, or the one that ends every std::string.
    length += std::strcspn(text_.c_str() + start_ + length, "\r\n");
    if (start_ + length < text_.size() || length > max_line_bytes || (ended_ && length > 0)) {
      return take_line(start_ + length);
    }
    if (ended_) {
      return std::nullopt;
    }
    read_more();
  }
}

std::optional<std::string_view> LineReader::next_filled() {
  while (const auto line = next()) {
    if (!is_empty_or_comment(*line)) {
      return line;
    }
  }
  return std::nullopt;
}

std::string LineReader::place() const {
  return line_number_ == 0 ? name_ : name_ + ':' + std::to_string(line_number_);
}

void LineReader::read_more() {
  text_.erase(0, std::exchange(start_, 0));
  try {
    const std::size_t count = source_(*chunk_);
    ended_ = count == 0;
    if (ended_) {
      decoder_.finish(text_);
    } else {
      decoder_.decode({chunk_->data(), count}, text_);
    }
  } catch (const std::system_error& error) {
    throw FileTrouble("cannot read: " + error.code().message(), name_);
  }
  text_is_ascii_ = is_ascii(text_);
}

std::string_view LineReader::take_line(std::size_t end) {
  ++line_number_;
  if (end < text_.size() && text_[end] == '\0') {
    throw Trouble(
        "a NUL byte: this is not text, or is UTF-16 without a byte-order mark; "
        "save it as UTF-8 text or CSV",
        place());
  }
  line_ = {text_.data() + start_, end - start_};
  if (!text_is_ascii_ && !is_ascii(line_)) {
    recoded_ = to_utf8(line_);
    line_ = recoded_;
  }
  if (line_.size() > max_line_bytes) {
    throw Trouble("the line is longer than the limit of 64 KiB", place());
  }
  after_cr_ = text_[end] == '\r';
  start_ = std::min(end + 1, text_.size());
  return line_;
}

}  // namespace aliquot
