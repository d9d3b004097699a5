#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "aliquot/io/json.hpp"
#include "aliquot/io/place.hpp"
#include "aliquot/io/streams.hpp"
#include "aliquot/play/notation.hpp"
#include "aliquot/play/rejection.hpp"

namespace aliquot {

/// How output is shown. The first two are the dialogue views, and the last is from --totals.
enum class View { interactive, transcript, plain, json, totals };

struct Settings {
  View view = View::plain;
  bool strict = false;
  DecimalSign decimal = DecimalSign::unknown;

  [[nodiscard]] bool is_dialogue() const {
    return view == View::interactive || view == View::transcript;
  }
};

/// Something that happened in a round. It prints its result as text and its members as JSON. If
/// the dialogue words it differently, it also has `narrate(Writer&)`.
template <class T>
concept Event = requires(const T& event, Writer& out, JsonObject& record) {
  std::string_view(T::type);
  event.print(out);
  event.describe(record);
};

/// A game's output, in whichever view is chosen. One console serves one round, one whole game or
/// one file of a batch, and counts its rounds and rejections.
class Console {
 public:
  /// In a batch, `row` points to the place of the current row, which JSON records include.
  Console(Streams& streams, Settings settings, const Place* row = nullptr)
      : streams_(streams), out_(streams.out()), settings_(settings), row_(row) {}

  /// Prints a line, such as a welcome, in the interactive and transcript views only.
  void print_if_dialogue(std::string_view line);

  /// Prints a line, such as a farewell, in those two and the plain view.
  void print_if_text(std::string_view line);

  /// Prints a result, in the form that suits the view.
  template <Event E>
  void report(const E& event) {
    if (settings_.view == View::json) {
      JsonObject record = open_result(E::type);
      event.describe(record);
      record.close() << '\n';
      return;
    }
    if (settings_.view == View::totals) {
      return;
    }
    if constexpr (requires { event.narrate(out_); }) {
      if (settings_.is_dialogue()) {
        event.narrate(out_);
        return;
      }
    }
    if (name_) {
      print_name();
    }
    event.print(out_);
  }

  /// Reports a bad answer or row. The plain view prints `placeholder`, if there is one, where the
  /// result would have been. Throws Error under --strict.
  void reject(const Place& place, std::string_view answer, const Rejection& rejection,
              std::string_view placeholder = {});

  /// A line on standard error. A player who is typing needs no place, and gets none.
  void warn(const Place& place, std::string_view message);

  /// Puts a pupil's name on all that follows, until clear_name(). The text must last that long.
  void set_name(std::string_view name) { name_ = name; }
  void clear_name() { name_.reset(); }
  [[nodiscard]] std::string_view name() const { return name_.value_or(""); }

  /// A round is numbered when it begins, but counted only once it is finished.
  void begin_round() { round_ = rounds_ + 1; }
  void finish_round() { rounds_ = round_; }

  /// Writes the closing record, to which `totals(JsonObject&)` adds the game's own members.
  template <class Totals>
  void end(Totals totals) {
    if (settings_.view == View::json) {
      JsonObject record = open_record("end");
      record.integer("rounds", rounds_);
      record.integer("rejected_count", rejected_count_);
      totals(record);
      record.close() << '\n';
    }
  }
  void end() {
    end([](JsonObject& /*record*/) {});
  }

  [[nodiscard]] std::int64_t rounds() const { return rounds_; }
  [[nodiscard]] std::int64_t rejected_count() const { return rejected_count_; }
  [[nodiscard]] const Settings& settings() const { return settings_; }

 protected:
  [[nodiscard]] Streams& streams() const { return streams_; }

 private:
  JsonObject open_record(std::string_view type);
  JsonObject open_result(std::string_view type);
  void locate(JsonObject& record, const Place& place) const;
  void print_name();

  Streams& streams_;
  Writer& out_;
  Settings settings_;
  const Place* row_;
  std::optional<std::string_view> name_;
  std::int64_t round_ = 1;
  std::int64_t rounds_ = 0;
  std::int64_t rejected_count_ = 0;
};

/// Adds the totals of right and wrong guesses to a closing record.
void describe_marks(JsonObject& record, std::int64_t rounds, std::int64_t wrong_count);

}  // namespace aliquot
