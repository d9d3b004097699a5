#include <array>

#include "aliquot/io/decoder.hpp"
#include "aliquot/proctor/builtin/model.hpp"
#include "aliquot/proctor/command.hpp"
#include "aliquot/proctor/files.hpp"
#include "aliquot/proctor/report/report.hpp"

namespace aliquot::proctor {
namespace {

/// Standard input as UTF-8. Reading stops once it is longer than any dialogue that it could match.
std::string read_output(Streams& streams) {
  std::string text;
  Decoder decoder;
  std::array<char, 16384> bytes{};
  try {
    while (text.size() <= 2 * max_checked_bytes) {
      const std::size_t count = streams.raw().in(bytes);
      if (count == 0) {
        break;
      }
      decoder.decode({bytes.data(), count}, text);
    }
  } catch (const std::system_error& error) {
    throw Error("cannot read: " + error.code().message(), "stdin");
  }
  decoder.finish(text);
  return text;
}

}  // namespace

Status check_command(const BuiltinGame& game, const std::string& path, Streams& streams) {
  if (path == "-") {
    throw Error("the answers must be a file, since stdin holds the output");
  }
  LineReader answers = streams.open(path);
  const auto difference = check_output(game, answers, read_output(streams));
  if (difference) {
    streams.out() << difference->summary << '\n'
                  << labelled("expected", difference->expected)
                  << labelled("came", difference->actual);
  }
  return yes_if(!difference);
}

Status cases_command(const BuiltinGame& game, const std::string& path) {
  for (const Case& each : game.cases()) {
    std::string typed;
    std::string printed;
    for (const Step& step : play_model(*game.model(""), each.answers).steps) {
      typed += step.answer.empty() ? "" : step.answer.front() + '\n';
      printed += step.text();
    }
    replace_file(fs::path(path) / (each.name + ".in"), typed);
    replace_file(fs::path(path) / (each.name + ".ans"), printed);
  }
  return Status::yes;
}

}  // namespace aliquot::proctor
