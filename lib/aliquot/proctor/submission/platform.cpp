#include "aliquot/proctor/submission/platform.hpp"

#include <regex>

#include "aliquot/io/unicode.hpp"

namespace aliquot::proctor {

std::optional<PlatformName> read_platform_name(const std::string& name) {
  static const std::regex moodle(R"((.*?)_(\d+)_assignsubmission_[a-z]+(?:_(.*))?)");
  static const std::regex blackboard(R"((.+?)_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt))");
  static const std::regex canvas(R"((.+?)_(LATE_|late_)?(\d+)_(?:\d+_(.+)|((?:text|link)\.html)))");
  std::smatch part;
  if (std::regex_match(name, part, moodle)) {
    return {{.platform = Platform::moodle, .id = part[2], .student = part[1], .file = part[3]}};
  }
  if (std::regex_match(name, part, blackboard)) {
    return {{.platform = Platform::blackboard, .id = part[1], .file = part[3], .attempt = part[2]}};
  }
  if (std::regex_match(name, part, canvas)) {
    return {{.platform = Platform::canvas,
             .id = part[3],
             .student = part[1],
             .file = part[4].str() + part[5].str(),
             .is_late = part[2].matched}};
  }
  return std::nullopt;
}

Resubmission read_resubmission(const std::string& file) {
  // A long number is more likely the student's own, such as a year.
  static const std::regex counted(R"((.+)-(\d{1,2})((?:\.[^.]+){1,2}))");
  std::smatch part;
  if (!std::regex_match(file, part, counted)) {
    return {file};
  }
  return {part[1].str() + part[3].str(), std::stoi(part[2])};
}

std::optional<Receipt> read_receipt(std::string_view text) {
  constexpr std::size_t longest_line = 500;
  // The label is in the course's language.
  static const std::regex first_line(R"([^:]*: *(.*?) *\(([^()]+)\)\s*)");
  const std::string line = to_utf8(text.substr(0, std::min(text.find('\n'), longest_line)));
  std::smatch part;
  if (!std::regex_match(line, part, first_line)) {
    return std::nullopt;
  }
  return {{part[1], part[2]}};
}

}  // namespace aliquot::proctor
