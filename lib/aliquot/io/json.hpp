#pragma once

#include <cstdint>
#include <string_view>
#include <utility>

#include "aliquot/io/writer.hpp"

namespace aliquot {

/// Writes `text` as a JSON string. Bytes that are not UTF-8 become U+FFFD.
void write_json_string(Writer& out, std::string_view text);

/// Streams one JSON object, so that a member may be of any length. Keys are written as given.
class JsonObject {
 public:
  explicit JsonObject(Writer& out) : out_(out) { out_ << '{'; }

  /// Starts a member whose value the caller writes.
  Writer& key(std::string_view name) {
    if (!std::exchange(empty_, false)) {
      out_ << ',';
    }
    return out_ << '"' << name << "\":";
  }

  void string(std::string_view name, std::string_view value) {
    write_json_string(key(name), value);
  }
  void integer(std::string_view name, std::int64_t value) { key(name) << value; }
  void boolean(std::string_view name, bool value) { key(name) << (value ? "true" : "false"); }
  void null(std::string_view name) { key(name) << "null"; }

  /// An array, for which `write(out, item)` writes each item.
  template <class Items, class Write>
  void array(std::string_view name, const Items& items, Write write) {
    key(name) << '[';
    std::string_view separator;
    for (const auto& item : items) {
      write(out_ << std::exchange(separator, ","), item);
    }
    out_ << ']';
  }

  Writer& close() { return out_ << '}'; }

 private:
  Writer& out_;
  bool empty_ = true;
};

}  // namespace aliquot
