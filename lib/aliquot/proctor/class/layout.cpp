#include "aliquot/proctor/class/layout.hpp"

#include <regex>

#include <fmt/format.h>

#include "aliquot/io/unicode.hpp"

namespace aliquot::proctor {
namespace {

std::optional<Label> read_canvas_label(const std::string& text) {
  static const std::regex anonymous(R"((LATE_)?anon_([A-Za-z0-9]+)_(?:\d+_|(?=text|link))(.+))");
  // A short number before an ID and a long number ends a group's name, as in red_1_101_9001_sum.py.
  // But it could be the ID, if the file is 9001_sum.py.
  static const std::regex named(R"((.+?(?:_(\d\d?)(?=_\d+_\d{3,}_|_\d+_(?:text|link)\.html$))?))"
                                R"(_(LATE_|late_)?(\d+)_(?:\d+_|(?=(?:text|link)\.html$))(.+))");
  std::smatch part;
  if (std::regex_match(text, part, anonymous)) {
    return {{.id = part[2], .file = part[3], .is_late = part[1].matched}};
  }
  if (std::regex_match(text, part, named)) {
    return {{.id = part[4],
             .name = part[1],
             .file = part[5],
             .is_late = part[3].matched,
             .other_id = part[2]}};
  }
  return std::nullopt;
}

std::optional<Label> read_d2l_label(const std::string& text) {
  constexpr std::string_view months = "JanFebMarAprMayJunJulAugSepOctNovDec";
  static const std::regex d2l(R"((\d+)-\d+ - (.+?) ?- (\w{3})\w* (\d\d?), (\d{4}) )"
                              R"((\d\d?)[:_]?(\d\d) ([AP]M)(?: - (.+))?)");
  std::smatch part;
  if (!std::regex_match(text, part, d2l) || months.find(part.str(3)) == std::string_view::npos) {
    return std::nullopt;
  }
  const std::string time =
      fmt::format("{} {:02} {:0>2} {} {:02} {}", part.str(5), months.find(part.str(3)), part.str(4),
                  part.str(8), std::stoi(part[6]) % 12, part.str(7));
  return {{.id = part[1], .name = part[2], .file = part[9], .attempt = time}};
}

}  // namespace

std::optional<Label> read_label(Layout layout, const std::string& text) {
  static const std::regex moodle(R"((.*?)_(\d+)_assignsubmission_[a-z]+(?:_(.*))?)");
  static const std::regex blackboard(R"((.+?)_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt))");
  std::smatch part;
  if (layout == Layout::moodle && std::regex_match(text, part, moodle)) {
    return {{.id = part[2], .name = part[1], .file = part[3]}};
  }
  if (layout == Layout::blackboard && std::regex_match(text, part, blackboard)) {
    return {{.id = part[1], .file = part[3], .attempt = part[2]}};
  }
  if (layout == Layout::canvas) {
    return read_canvas_label(text);
  }
  return layout == Layout::d2l ? read_d2l_label(text) : std::nullopt;
}

std::optional<Label> read_receipt(std::string_view text) {
  constexpr std::size_t longest_line = 500;
  // The word before the colon is in the course's language.
  static const std::regex first_line(R"([^:]*: *(.*?) *\(([^()]+)\)\s*)");
  const std::string line = to_utf8(text.substr(0, std::min(text.find('\n'), longest_line)));
  std::smatch part;
  if (!std::regex_match(line, part, first_line)) {
    return std::nullopt;
  }
  return {{.id = part[2], .name = part[1]}};
}

std::string without_canvas_suffix(const std::string& file) {
  // A long number is more likely the student's own, such as a year.
  static const std::regex suffixed(
      R"(^(.+?)-(?:\d\d?|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})((?:\.[^.]+){1,2})$)");
  return std::regex_replace(file, suffixed, "$1$2");
}

}  // namespace aliquot::proctor
