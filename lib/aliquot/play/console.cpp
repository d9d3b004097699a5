#include "aliquot/play/console.hpp"

#include <string>

#include "aliquot/io/error.hpp"
#include "aliquot/io/quoting.hpp"

namespace aliquot {

void Console::say(std::string_view line) {
  if (settings_.is_dialogue()) {
    announce(line);
  }
}

void Console::announce(std::string_view line) {
  if (settings_.view != View::json) {
    out_ << line << '\n';
  }
}

void Console::reject(const LineReader& input, std::string_view answer, const Rejection& rejection,
                     std::string_view stand_in) {
  ++rejected_count_;
  const std::string reason = rejection.reason();
  if (settings_.is_dialogue()) {
    say(rejection.what());
  } else if (settings_.view == View::json) {
    JsonObject record = open_record("rejected");
    locate(record, input);
    record.string("answer", answer);
    record.string("reason", reason);
    record.close() << '\n';
  } else if (!stand_in.empty()) {
    if (name_) {
      print_name();
    }
    announce(stand_in);
  }

  if (settings_.strict) {
    throw Error(reason, input.place());
  }
  if (!settings_.is_dialogue()) {
    streams_.warn(input.place(), reason);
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
  if (rows_ != nullptr) {
    locate(record, *rows_);
  }
  return record;
}

void Console::locate(JsonObject& record, const LineReader& input) const {
  record.string("file", input.name());
  record.integer("line", input.line_number());
  if (name_) {
    record.string("name", *name_);
  }
}

void Console::print_name() { out_ << printable(name_.value_or("")) << '\t'; }

}  // namespace aliquot
