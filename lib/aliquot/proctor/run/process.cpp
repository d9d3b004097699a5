#include "aliquot/proctor/run/process.hpp"

#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <ctime>

#include "aliquot/io/quoting.hpp"

namespace aliquot::proctor {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

/// `streams` become the child's standard input, output and error.
pid_t spawn(const Command& command, const std::array<int, 3>& streams) {
  posix_spawn_file_actions_t actions;
  ::posix_spawn_file_actions_init(&actions);
  for (std::size_t i = 0; i < streams.size(); ++i) {
    ::posix_spawn_file_actions_adddup2(&actions, streams[i], static_cast<int>(i));
  }
  ::posix_spawn_file_actions_addchdir_np(&actions, command.folder.c_str());

  // setsid(2) also takes away the grader's terminal.
  posix_spawnattr_t attributes;
  sigset_t none;
  sigemptyset(&none);
  ::posix_spawnattr_init(&attributes);
  ::posix_spawnattr_setsigmask(&attributes, &none);
  ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK);

  std::vector<std::string> words = command.words;
  std::vector<char*> argv(words.size() + 1);
  std::ranges::transform(words, argv.begin(), [](std::string& word) { return word.data(); });
  pid_t child = 0;
  const int error = ::posix_spawnp(&child, argv[0], &actions, &attributes, argv.data(), environ);
  ::posix_spawnattr_destroy(&attributes);
  ::posix_spawn_file_actions_destroy(&actions);

  const std::string what = "cannot start " + quote(words.front());
  if (error == EAGAIN || error == ENOMEM || error == EMFILE || error == ENFILE) {
    throw std::system_error(error, std::generic_category(), what);
  }
  if (error != 0) {
    throw CannotStart(what + ": " + std::generic_category().message(error));
  }
  return child;
}

bool has_ended(pid_t child) {
  siginfo_t info{};
  return ::waitid(P_PID, static_cast<id_t>(child), &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
         info.si_pid != 0;
}

/// Collects a child's standard output and error.
class Capture {
 public:
  explicit Capture(Run& run) : texts_{&run.out, &run.err} {}

  [[nodiscard]] int writing_end(std::size_t stream) const {
    return pipes_[stream].writing.number();
  }
  [[nodiscard]] bool is_open() const {
    return pipes_[0].reading.is_open() || pipes_[1].reading.is_open();
  }
  [[nodiscard]] bool is_flooded() const { return total_ > output_cap; }

  void close_writing_ends() {
    for (Pipe& pipe : pipes_) {
      pipe.writing.close();
    }
  }

  /// Waits for less than a second, and says whether anything was printed.
  bool collect(std::chrono::nanoseconds patience) {
    std::array<pollfd, 2> polled{
        {{pipes_[0].reading.number(), POLLIN, 0}, {pipes_[1].reading.number(), POLLIN, 0}}};
    const timespec timeout{0, patience.count()};
    const std::size_t before = total_;
    if (::ppoll(polled.data(), polled.size(), &timeout, nullptr) > 0) {
      for (std::size_t i = 0; i < polled.size(); ++i) {
        if (polled[i].revents != 0) {
          read(pipes_[i].reading, *texts_[i]);
        }
      }
    }
    return total_ > before;
  }

 private:
  void read(Descriptor& from, std::string& text) {
    std::array<char, 16384> bytes{};
    const ssize_t count = ::read(from.number(), bytes.data(), bytes.size());
    if (count <= 0) {
      from.close();
      return;
    }
    total_ += static_cast<std::size_t>(count);
    text.append(bytes.data(), std::min(static_cast<std::size_t>(count), output_kept - text.size()));
  }

  std::array<Pipe, 2> pipes_{Pipe::open(), Pipe::open()};
  std::array<std::string*, 2> texts_;
  std::size_t total_ = 0;
};

/// Follows the child until it ends or must be killed. Its end counts, not that of its output,
/// which a process that it left behind may hold open.
void follow(pid_t child, Feed& feed, Capture& capture, Duration limit, Run& run) {
  Clock::time_point last = Clock::now();
  Duration elapsed{};
  std::chrono::nanoseconds nap = 50us;  // once the pipes close, the exit is moments away
  while (true) {
    const bool ended = has_ended(child);
    feed.offer(child);
    std::chrono::nanoseconds patience = feed.has_more() ? 1ms : 10ms;
    if (!capture.is_open()) {
      patience = nap = std::min(nap * 2, patience);
    }
    const bool printed = capture.collect(ended ? 0ns : patience);
    // A long gap means that proctor itself was stopped or starved, which is no fault of the child.
    const Clock::time_point now = Clock::now();
    elapsed += std::min<Duration>(now - std::exchange(last, now), 100ms);
    if (capture.is_flooded()) {
      run.end = Run::End::flooded;
      return;
    }
    if (printed || ended) {
      run.active = elapsed;
    }
    if (ended && (!printed || elapsed > limit)) {
      return;
    }
    if (elapsed > limit) {
      run.end = Run::End::timed_out;
      return;
    }
  }
}

}  // namespace

std::string Run::ending() const {
  switch (end) {
  case End::exited:
    break;
  case End::signalled: {
    const char* name = ::sigdescr_np(code);
    return "crashed (" + (name != nullptr ? name : "signal " + std::to_string(code)) + ")";
  }
  case End::timed_out:
    return "ran past the time limit and was killed";
  case End::flooded:
    return "printed more than 1 MiB and was killed";
  }
  return "exited with status " + std::to_string(code);
}

Run run_process(Supervisor& supervisor, const Command& command, const Answers& answers, Pace pace,
                Duration limit) {
  Run run{answers, pace};
  Feed feed(answers, pace);
  Capture capture(run);
  const pid_t child = supervisor.start([&] {
    return spawn(command, {feed.descriptor(), capture.writing_end(0), capture.writing_end(1)});
  });
  capture.close_writing_ends();
  follow(child, feed, capture, limit, run);

  const int status = supervisor.finish(child);
  if (!run.was_killed()) {
    run.end = WIFSIGNALED(status) ? Run::End::signalled : Run::End::exited;
    run.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
  }
  return run;
}

}  // namespace aliquot::proctor
