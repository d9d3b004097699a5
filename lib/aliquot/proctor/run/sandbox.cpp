#include "aliquot/proctor/run/sandbox.hpp"

#include <boost/algorithm/string/replace.hpp>

#include "aliquot/proctor/run/confinement.hpp"
#include "aliquot/proctor/run/terminal.hpp"

namespace aliquot::proctor {
namespace {

std::string without_path(std::string text, const std::string& folder) {
  boost::replace_all(text, folder + "/./", "");
  boost::replace_all(text, folder + '/', "");
  boost::replace_all(text, folder, ".");
  return text;
}

/// Checks that the disk did not fill up, so the folder must still hold what the run wrote.
Conversation finished(Conversation conversation, const std::string& folder) {
  require_scratch_space();
  for (Turn& turn : conversation.turns) {
    turn.printed = without_path(std::move(turn.printed), folder);
  }
  return conversation;
}

}  // namespace

Sandbox::Sandbox(const std::filesystem::path& submission, const Paths& readable)
    : readable_(readable) {
  try {
    size_ = copy_contents(submission, path());
  } catch (const std::filesystem::filesystem_error& error) {
    if (error.code() != std::errc::permission_denied &&
        error.code() != std::errc::filename_too_long) {
      throw;
    }
    throw CannotStart("cannot copy its files: " + error.code().message());
  }
}

Command Sandbox::confined(Command command) const {
  command.folder = path() / command.folder;
  confine(command, path(), size_, readable_);
  return command;
}

Conversation Sandbox::build(Command command, Duration timeout) {
  return finished(run_without_input(confined(std::move(command)), timeout), path());
}

Conversation Sandbox::converse(Command command, const Keyboard& keyboard,
                               const RunOptions& options) const {
  const Sandbox fresh(path(), readable_);
  const auto relay = [&](const std::string& printed) {
    return keyboard(without_path(printed, fresh.path()));
  };
  return finished(proctor::converse(fresh.confined(std::move(command)), relay, options),
                  fresh.path());
}

}  // namespace aliquot::proctor
