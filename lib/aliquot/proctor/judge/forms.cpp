#include "aliquot/proctor/judge/forms.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>
#include <boost/crc.hpp>

#include "aliquot/io/quoting.hpp"
#include "aliquot/io/text.hpp"
#include "aliquot/io/unicode.hpp"
#include "aliquot/proctor/judge/comparison.hpp"

namespace aliquot::proctor {
namespace {

/// The number of the result that a value of the reply gives, from 1; or 0.
std::size_t result_given_by(const Token& value, const Sample& sample) {
  const auto found = std::ranges::find(sample.found, &value);
  if (found != sample.found.end()) {
    return static_cast<std::size_t>(found - sample.found.begin()) + 1;
  }
  const auto same = std::ranges::find_if(
      sample.values, [&](const Token* result) { return is_same_value(*result, value); });
  return same == sample.values.end() || sample.reply->part_of(value).kind != Part::Kind::varying
             ? 0
             : static_cast<std::size_t>(same - sample.values.begin()) + 1;
}

/// Whether there are just a few results, and the reply has them all in some order.
bool has_all_values(const Sample& sample) {
  constexpr std::size_t few = 8;
  if (sample.values.size() > few) {
    return false;
  }
  std::set<std::size_t> given{0};
  for (const Token& token : sample.reply->tokens) {
    given.insert(sample.reply->part_of(token).is_value() ? result_given_by(token, sample) : 0);
  }
  return given.size() == sample.values.size() + 1;
}

std::string form_of_line(const Sample& sample, Line line, bool hides_values) {
  std::string form;
  for (const Token& token : line) {
    const Part& part = sample.reply->part_of(token);
    const std::size_t result = hides_values && part.is_value() ? result_given_by(token, sample) : 0;
    form += &token != line.data() && (&token - 1)->end() < token.begin ? " " : "";
    if (result > 0) {
      form += fmt::format("#{}", result);
    } else if (hides_values &&
               (part.kind == Part::Kind::echo || part.kind == Part::Kind::counter)) {
      form += '_';
    } else if (hides_values && part.kind == Part::Kind::varying && token.is_number()) {
      form += '#';
    } else if (!part.is_prompt) {
      form += token.raw;
    }
  }
  return form;
}

}  // namespace

std::string as_form(std::string_view text) {
  constexpr std::size_t longest = 200;
  std::string form;
  for (const char c : without_trailing_blanks(composed(text))) {
    form += c == '\n' ? " / " : std::string(1, c);
  }
  std::string_view rest = trim(form);
  while (!rest.empty() && form.size() - rest.size() < longest) {
    take_character(rest);
  }
  boost::crc_32_type crc;
  crc.process_bytes(form.data(), form.size());
  return rest.empty() ? printable(trim(form))
                      : fmt::format("{}... {:08x}",
                                    printable(trim(form.substr(0, form.size() - rest.size()))),
                                    crc.checksum());
}

void describe_forms(const Sample& sample, bool is_verbatim) {
  if (is_verbatim) {
    sample.reading->expected_form = as_form(sample.model->text);
    sample.reading->reply_form = as_form(sample.reply->text);
    return;
  }
  const bool hides_values = has_all_values(sample);
  std::string expected;
  for (const Line line : lines_of(sample.model->tokens)) {
    std::string text;
    bool has_result = false;
    for (const Token& token : line) {
      const auto value = std::ranges::lower_bound(sample.values, &token);
      const bool is_result = value != sample.values.end() && *value == &token;
      const Part& part = sample.model->part_of(token);
      has_result = has_result || is_result || (!part.is_common && !part.is_prompt);
      text += &token != line.data() && (&token - 1)->end() < token.begin ? " " : "";
      text += is_result && hides_values ? fmt::format("#{}", value - sample.values.begin() + 1)
              : !is_result && part.kind == Part::Kind::echo ? "_"
              : part.is_prompt                              ? ""
                                                            : token.raw;
    }
    expected += has_result ? text + '\n' : "";
  }
  std::string own_lines;
  std::string all_lines;
  for (const Line line : lines_of(sample.reply->tokens)) {
    const std::string form = form_of_line(sample, line, hides_values);
    const bool is_own = !sample.reply->part_of(line.front()).is_common ||
                        std::ranges::any_of(line, [&](const Token& token) {
                          return sample.reply->part_of(token).kind == Part::Kind::varying;
                        });
    own_lines += is_own && !trim(form).empty() ? form + '\n' : "";
    all_lines += trim(form).empty() ? "" : form + '\n';
  }
  sample.reading->expected_form = as_form(expected.empty() ? sample.model->text : expected);
  sample.reading->reply_form = as_form(own_lines.empty() || !hides_values ? all_lines : own_lines);
}

}  // namespace aliquot::proctor
