#include "aliquot/cli/tool.hpp"

#include <cstddef>
#include <exception>
#include <new>
#include <utility>

#include "aliquot/cli/arguments.hpp"
#include "aliquot/cli/parser.hpp"
#include "aliquot/io/error.hpp"
#include "aliquot/io/quoting.hpp"
#include "aliquot/play/rejection.hpp"

namespace aliquot {
namespace {

Status work(const Tool& tool, std::span<const char* const> words, Streams& streams) {
  Arguments arguments = parse_arguments(tool, words);
  if (arguments.has("help")) {
    streams.out() << tool.usage << '\n' << describe_options(tool) << '\n' << tool.examples;
    return Status::yes;
  }
  if (arguments.has("version")) {
    streams.out() << tool.name << " (Aliquot) " ALIQUOT_VERSION "\n";
    return Status::yes;
  }
  return tool.work(arguments, streams);
}

/// Writes an error to standard error. Pending output is flushed first, which may fail as well.
void report(Streams& streams, const Error& error) {
  try {
    streams.warn(error);
  } catch (const Error& failed_write) {
    streams.warn(failed_write);
    streams.warn(error);
  }
}

}  // namespace

Status run(const Tool& tool, std::span<const char* const> words, RawStreams raw) {
  Streams streams(tool.name, std::move(raw));
  try {
    const Status status = work(tool, words, streams);
    streams.out().flush();
    return status;
  } catch (const Error& error) {
    report(streams, error);
  } catch (const Rejection& rejection) {
    report(streams, Error(rejection.reason()));
  } catch (const std::bad_alloc&) {
    report(streams, Error("out of memory"));
  } catch (const std::exception& error) {
    report(streams, Error(printable(error.what())));
  }
  return Status::error;
}

int run_main(const Tool& tool, int argc, const char* const* argv) {
  const std::span all(argv, static_cast<std::size_t>(argc));
  return static_cast<int>(run(tool, all.empty() ? all : all.subspan(1), RawStreams::standard()));
}

}  // namespace aliquot
