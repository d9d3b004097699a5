#include "aliquot/io/line_reader.hpp"

#include <algorithm>
#include <cstring>
#include <system_error>
#include <utility>

#include "aliquot/io/error.hpp"
#include "aliquot/io/text.hpp"
#include "aliquot/io/unicode.hpp"

namespace aliquot {

LineReader::LineReader(Source source, std::string name)
    : source_(std::move(source)), name_(std::move(name)) {}

/// The first LF, CR or NUL, or else the size.
inline std::size_t LineReader::find_line_end(std::size_t from) const {
  // The search for one byte takes half the time of strcspn, which also stops at a NUL.
  return text_has_only_lfs_ ? std::min(std::string_view(text_).find('\n', from), text_.size())
                            : from + std::strcspn(text_.c_str() + from, "\r\n");
}

bool LineReader::advance() {
  if (std::exchange(put_back_, false)) {
    return true;
  }
  std::size_t length = 0;  // of the line so far
  while (true) {
    if (after_cr_ && start_ < text_.size()) {
      start_ += text_[start_] == '\n' ? 1U : 0U;
      after_cr_ = false;
    }
    length = find_line_end(start_ + length) - start_;
    if (start_ + length < text_.size() || length > max_line_bytes || (ended_ && length > 0)) {
      take_line(start_ + length);
      return true;
    }
    if (ended_) {
      return false;
    }
    read_more();
  }
}

bool LineReader::advance_to_filled() {
  while (advance()) {
    if (!is_empty_or_comment(line_)) {
      return true;
    }
  }
  return false;
}

void LineReader::read_more() {
  // A line that arrives in many pieces is scanned once, not again with each piece.
  const std::size_t seen = start_ == 0 ? text_.size() : 0;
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
    throw FileError("cannot read: " + error.code().message(), name_);
  }
  const std::string_view unseen = std::string_view(text_).substr(seen);
  text_is_ascii_ = (seen == 0 || text_is_ascii_) && is_ascii(unseen);
  text_has_only_lfs_ = (seen == 0 || text_has_only_lfs_) &&
                       unseen.find('\r') == std::string_view::npos &&
                       unseen.find('\0') == std::string_view::npos;
}

inline void LineReader::take_line(std::size_t end) {
  ++line_number_;
  const char ending = text_[end];
  if (ending == '\0' && end < text_.size()) {
    refuse(
        "a NUL byte: this is not text, or is UTF-16 without a byte-order mark; save it as UTF-8 "
        "text or CSV");
  }
  line_ = {text_.data() + start_, end - start_};
  if (!text_is_ascii_) {
    recode_line();
  }
  if (line_.size() > max_line_bytes) {
    refuse("the line is longer than the limit of 64 KiB");
  }
  after_cr_ = ending == '\r';
  start_ = std::min(end + 1, text_.size());
}

void LineReader::recode_line() {
  if (!is_ascii(line_)) {
    recoded_ = to_utf8(line_);
    line_ = recoded_;
  }
}

void LineReader::refuse(const char* cause) const { throw Error(cause, place()); }

}  // namespace aliquot
