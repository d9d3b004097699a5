#include "aliquot/io/writer.hpp"

namespace aliquot {

void Writer::flush() {
  // Emptied first: after a failed write, a last flush on the way out must not repeat it.
  if (const std::size_t size = std::exchange(size_, 0); size > 0) {
    sink_({buffer_->data(), size});
  }
}

void Writer::flush_and_write(std::string_view text) {
  flush();
  if (text.size() >= long_text) {
    sink_(text);
  } else {
    size_ = text.copy(buffer_->data(), capacity);
  }
}

}  // namespace aliquot
