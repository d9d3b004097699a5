#include "aliquot/cli/tool.hpp"

#include <cstddef>
#include <exception>
#include <new>
#include <utility>

#include "aliquot/cli/arguments.hpp"
#include "aliquot/cli/parser.hpp"
#include "aliquot/io/quoting.hpp"
#include "aliquot/io/trouble.hpp"
#include "aliquot/play/rejection.hpp"

namespace aliquot {
namespace {

Status work(const Tool& tool, std::span<const char* const> words, World& world) {
  switch (find_request(words)) {
  case Request::help:
    world.out() << tool.usage << '\n' << describe_options(tool) << '\n' << tool.examples;
    return Status::yes;
  case Request::version:
    world.out() << tool.name << " (Aliquot) " ALIQUOT_VERSION "\n";
    return Status::yes;
  case Request::work:
    break;
  }
  Arguments arguments = parse_arguments(tool, words);
  return tool.work(arguments, world);
}

/// Tells of a failure. That flushes the output first, which may be a second failure.
void report(World& world, const Trouble& trouble) {
  try {
    world.warn(trouble);
  } catch (const Trouble& failed_write) {
    world.warn(failed_write);
    world.warn(trouble);
  }
}

}  // namespace

Status run(const Tool& tool, std::span<const char* const> words, Streams streams) {
  World world(tool.name, std::move(streams));
  try {
    const Status status = work(tool, words, world);
    world.out().flush();
    return status;
  } catch (const Trouble& trouble) {
    report(world, trouble);
  } catch (const Rejection& rejection) {
    report(world, Trouble(rejection.reason()));
  } catch (const std::bad_alloc&) {
    report(world, Trouble("out of memory"));
  } catch (const std::exception& error) {
    report(world, Trouble(printable(error.what())));
  }
  return Status::trouble;
}

int run_main(const Tool& tool, int argc, const char* const* argv) {
  const std::span all(argv, static_cast<std::size_t>(argc));
  return static_cast<int>(run(tool, all.empty() ? all : all.subspan(1), Streams::standard()));
}

}  // namespace aliquot
