#include "aliquot/proctor/run/feed.hpp"

#include <sys/ioctl.h>
#include <sys/mman.h>

#include <algorithm>
#include <filesystem>
#include <fstream>

#include "aliquot/io/bytes.hpp"
#include "aliquot/number/short_decimal.hpp"

namespace aliquot::proctor {
namespace {

namespace fs = std::filesystem;

/// The entries of a folder under /proc, which may vanish at any moment.
std::vector<fs::path> numbered_entries(const fs::path& folder) {
  std::vector<fs::path> found;
  std::error_code error;
  for (fs::directory_iterator at(folder, error); !error && at != fs::end(at); at.increment(error)) {
    if (is_digit(at->path().filename().native().front())) {
      found.push_back(at->path());
    }
  }
  return found;
}

bool is_running(const fs::path& thread) {
  std::string line;
  std::getline(std::ifstream(thread / "stat"), line);
  // The state follows the name, which is in brackets and may hold anything.
  const std::size_t state = line.rfind(") ");
  return state != std::string::npos && (line[state + 2] == 'R' || line[state + 2] == 'D');
}

/// An empty pipe is not enough to go on: Java looks for more input right after a read. This asks
/// whether any thread still has work to do, which holds however busy the machine is.
bool is_at_work(pid_t group) {
  return std::ranges::any_of(numbered_entries("/proc"), [&](const fs::path& process) {
    return ::getpgid(std::stoi(process.filename())) == group &&
           std::ranges::any_of(numbered_entries(process / "task"), is_running);
  });
}

}  // namespace

std::string as_lines(const Answers& answers) {
  std::string text;
  for (const std::string& answer : answers) {
    text.append(answer).push_back('\n');
  }
  return text;
}

Feed::Feed(const Answers& answers, Pace pace) : answers_(answers) {
  if (pace == Pace::line_by_line) {
    ends_ = Pipe::open();
    return;
  }
  ends_.reading = {::memfd_create("answers", MFD_CLOEXEC), "cannot make a file for the answers"};
  descriptor_sink(descriptor())(as_lines(answers));
  ::lseek(descriptor(), 0, SEEK_SET);
}

void Feed::offer(pid_t group) {
  int unread = 0;
  if (!has_more() || ::ioctl(descriptor(), FIONREAD, &unread) != 0 || unread > 0 ||
      (sent_ > 0 && is_at_work(group))) {
    return;
  }
  if (sent_ < answers_.size()) {
    descriptor_sink(ends_.writing.number())(answers_[sent_++] + '\n');
  } else {
    ends_.writing.close();
  }
}

}  // namespace aliquot::proctor
