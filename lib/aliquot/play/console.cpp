#include "aliquot/play/console.hpp"

#include <string>

#include "aliquot/io/error.hpp"
#include "aliquot/io/quoting.hpp"

namespace aliquot {

void Console::print_if_dialogue(std::string_view line) {
  if (settings_.is_dialogue()) {
    print_if_text(line);
  }
}

void Console::print_if_text(std::string_view line) {
  if (settings_.view != View::json && settings_.view != View::totals) {
    out_ << line << '\n';
  }
}

void Console::reject(const Place& place, std::string_view answer, const Rejection& rejection,
                     std::string_view placeholder) {
  ++rejected_count_;
  const std::string reason = rejection.reason();
  if (settings_.is_dialogue()) {
    print_if_dialogue(rejection.what());
  } else if (settings_.view == View::json) {
    JsonObject record = open_record("rejected");
    locate(record, place);
    record.string("answer", answer);
    record.string("reason", reason);
    record.close() << '\n';
  } else if (settings_.view == View::plain && !placeholder.empty()) {
    if (name_) {
      print_name();
    }
    print_if_text(placeholder);
  }

  if (settings_.strict) {
    throw Error(reason, place.to_string());
  }
  if (!settings_.is_dialogue()) {
    warn(place, reason);
  }
}

void Console::warn(const Place& place, std::string_view message) {
  if (streams_.raw().in_is_terminal && place.file == standard_input_name) {
    streams_.write_error(std::string(message) + '\n');
  } else {
    streams_.warn(place.to_string(), message);
  }
}

JsonObject Console::open_record(std::string_view type) {
  JsonObject record(out_);
  record.string("type", type);
  return record;
}

JsonObject Console::open_result(std::string_view type) {
  JsonObject record = open_record(type);
  record.integer("round", round_);
  if (row_ != nullptr) {
    locate(record, *row_);
  }
  return record;
}

void Console::locate(JsonObject& record, const Place& place) const {
  record.string("file", place.file);
  record.integer("line", place.line);
  if (name_) {
    record.string("name", *name_);
  }
}

void Console::print_name() { out_ << printable(name()) << '\t'; }

void describe_marks(JsonObject& record, std::int64_t rounds, std::int64_t wrong_count) {
  record.integer("correct_count", rounds - wrong_count);
  record.integer("wrong_count", wrong_count);
}

}  // namespace aliquot
