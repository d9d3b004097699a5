#include "aliquot/proctor/run/terminal.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <termios.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>
#include <utility>

#include "aliquot/io/text.hpp"
#include "aliquot/proctor/run/activity.hpp"
#include "aliquot/proctor/run/screen.hpp"
#include "aliquot/proctor/run/seccomp.hpp"

// Theory of operation. The program runs on a pseudo-terminal, so it flushes its prompts as it would
// for a person. Its output cannot tell a prompt from a pause, so the kernel is asked instead: a
// program is asking when all that was typed has been read, and /proc shows one of its threads
// blocked on the terminal. No event announces that. So the loop naps, for longer and longer while
// nothing is printed, and looks after each nap.
namespace aliquot::proctor {
namespace {

using namespace std::chrono_literals;
using End = Conversation::End;

constexpr std::size_t output_limit = std::size_t{1024} * 1024;
constexpr std::chrono::milliseconds longest_nap{5};
constexpr int most_reads_past_end = 100;

/// A pseudo-terminal that echoes nothing, so that all its output is the program's.
class Terminal {
 public:
  Terminal() : master_(::posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC | O_NONBLOCK), failure) {
    std::array<char, 64> name{};
    ::unlockpt(master_.number());
    ::ptsname_r(master_.number(), name.data(), name.size());
    slave_ = {::open(name.data(), O_RDWR | O_NOCTTY | O_CLOEXEC), failure};
    termios modes = this->modes();
    modes.c_lflag &= ~tcflag_t{ECHO};
    modes.c_oflag &= ~tcflag_t{OPOST};
    ::tcsetattr(slave(), TCSANOW, &modes);
    const winsize size{.ws_row = 50, .ws_col = 200, .ws_xpixel = 0, .ws_ypixel = 0};
    ::ioctl(slave(), TIOCSWINSZ, &size);
  }

  [[nodiscard]] int master() const { return master_.number(); }
  [[nodiscard]] int slave() const { return slave_.number(); }

  [[nodiscard]] dev_t device() const {
    struct stat file {};
    ::fstat(slave(), &file);
    return file.st_rdev;
  }

  /// A program that edits its own lines, as Node's readline does, also echoes them itself.
  [[nodiscard]] bool is_raw() const { return (modes().c_lflag & ICANON) == 0; }

  [[nodiscard]] bool has_unread_input() const {
    pollfd polled{slave(), POLLIN, 0};
    return ::poll(&polled, 1, 0) > 0;
  }

  /// Appends some of what was printed, and says whether there was any.
  bool read(std::string& text) const {
    std::array<char, 4096> bytes;
    const ssize_t count = ::read(master(), bytes.data(), bytes.size());
    text.append(bytes.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
    return count > 0;
  }

  void type(std::string_view keys) const {
    static_cast<void>(::write(master(), keys.data(), keys.size()) > 0);
  }

 private:
  static constexpr const char* failure = "cannot open a terminal";

  [[nodiscard]] termios modes() const {
    termios modes{};
    ::tcgetattr(slave(), &modes);
    return modes;
  }

  Descriptor master_;
  Descriptor slave_;
};

/// The time that a turn has cost the program: what it spent computing or asleep, but not what it
/// spent waiting for a processor.
class TurnClock {
 public:
  void tick(const Activity& activity) {
    const Clock::time_point now = Clock::now();
    // A long gap means that proctor itself was stopped or starved.
    const Duration step = std::min<Duration>(now - std::exchange(last_, now), 100ms);
    passed_ += step;
    asleep_ += activity.runs ? Duration() : step;
    since_it_ran_ = activity.runs ? Duration() : since_it_ran_ + step;
    const Duration before = processor_time_.value_or(activity.processor_time);
    computing_ += std::max(activity.processor_time - before, Duration());
    processor_time_ = activity.processor_time;
  }

  [[nodiscard]] Duration asleep() const { return asleep_; }
  [[nodiscard]] Duration since_it_ran() const { return since_it_ran_; }
  [[nodiscard]] Duration used() const { return std::min(passed_, computing_ + asleep_); }

 private:
  using Clock = std::chrono::steady_clock;

  Clock::time_point last_ = Clock::now();
  Duration passed_{};
  Duration asleep_{};
  Duration since_it_ran_{};
  Duration computing_{};
  std::optional<Duration> processor_time_;
};

/// One run, from the start of the program to its end.
class Session {
 public:
  Session(const Command& command, const RunOptions& options)
      : limit_(options.timeout), watch_(command.watch), process_(command, terminal_.slave()) {}

  Conversation talk(const Keyboard& keyboard) && {
    std::optional<End> end = wait_for_question();
    while (!end) {
      Turn& turn = close_turn();
      const Move move = keyboard(turn.printed);
      if (move.kind == Move::Kind::stop) {
        return finish(End::stopped);
      }
      turn.typed = move.kind == Move::Kind::type ? std::optional(move.line) : std::nullopt;
      end = turn.typed ? answer(move.line) : end_input(move.line);
    }
    close_turn();
    return finish(*end);
  }

 private:
  /// Types a line, and waits for the next question.
  std::optional<End> answer(const std::string& line) {
    if (!terminal_.is_raw()) {
      terminal_.type(line + '\r');
      return wait_for_question();
    }
    // A line editor may take Enter for part of an escape sequence unless it comes by itself. A
    // program that wanted a single key has left raw mode by then, and gets no Enter.
    own_echo_ = line;
    terminal_.type(line);
    if (const std::optional<End> end = wait_for_question(); end || !terminal_.is_raw()) {
      return end;
    }
    terminal_.type("\r");
    return wait_for_question();
  }

  /// Ctrl-D ends only one read, so each later read gets another.
  End end_input(const std::string& last_line) {
    // A line editor takes only whole lines.
    if (last_line.empty() || !terminal_.is_raw()) {
      terminal_.type(last_line);
    } else if (const std::optional<End> end = answer(last_line)) {
      return *end;
    }
    for (int reads = 0; reads < most_reads_past_end; ++reads) {
      terminal_.type("\x04");
      if (const std::optional<End> end = wait_for_question()) {
        return *end;
      }
    }
    return End::stopped;
  }

  /// Collects output until the program asks, and then returns nothing; or else says how it ended.
  std::optional<End> wait_for_question() {
    TurnClock clock;
    std::chrono::nanoseconds nap = 500us;  // output cuts it short, and a question soon follows that
    while (true) {
      std::array<pollfd, 2> polled{
          {{terminal_.master(), POLLIN, 0}, {process_.end_signal(), POLLIN, 0}}};
      const timespec timeout{0, nap.count()};
      ::ppoll(polled.data(), polled.size(), &timeout, nullptr);
      const bool printed = collect();
      if (total_ > output_limit) {
        return End::over_limit;
      }
      if (polled[1].revents != 0) {
        record_times(clock);
        return End::exited;
      }
      nap = printed ? 20us : std::min<std::chrono::nanoseconds>(nap * 2, longest_nap);
      if (printed && printed_.ends_with('\n')) {
        continue;  // more is likely to come, whereas an open line is likely a prompt
      }

      // Look at the input before the threads, or a read about to return looks like a new question.
      const bool input_is_empty = !terminal_.has_unread_input();
      const Activity activity =
          look_at(process_.keeper(), device_, nap < longest_nap ? Look::brief : Look::full);
      if (std::string limit_message = watch_ ? watch_(activity) : ""; !limit_message.empty()) {
        result_.limit_message = std::move(limit_message);
        return End::over_limit;
      }
      clock.tick(activity);
      result_.called_sleep = result_.called_sleep || activity.calls_sleep;
      if (input_is_empty && is_asking(activity, clock)) {
        collect();
        record_times(clock);
        return std::nullopt;
      }
      if (clock.used() > limit_) {
        return End::timed_out;
      }
    }
  }

  [[nodiscard]] bool is_asking(const Activity& activity, const TurnClock& clock) const {
    if (!activity.reads) {
      // Where the kernel hides what threads wait for, sleep is all that there is to go by.
      return activity.is_hidden && clock.since_it_ran() > 20ms;
    }
    if (activity.has_timer) {
      return clock.used() > limit_;  // the timer is a pause, unless it outlasts the limit
    }
    // The rest of a pipeline may still be passing on what was printed. A second look catches a
    // process that woke while the first was under way.
    const auto is_settled = [](const Activity& seen) { return seen.reads && !seen.others_run; };
    return activity.processes == 1 || clock.used() > std::min<Duration>(limit_, 200ms) ||
           (is_settled(activity) && is_settled(look_at(process_.keeper(), device_, Look::full)));
  }

  void record_times(const TurnClock& clock) {
    result_.longest_turn = std::max(result_.longest_turn, clock.used());
    result_.paused += clock.asleep();
  }

  /// Reads all that was printed, and says whether there was any.
  bool collect() {
    const std::size_t before = printed_.size();
    while (total_ + printed_.size() - before <= output_limit && terminal_.read(printed_)) {
    }
    total_ += printed_.size() - before;
    return printed_.size() > before;
  }

  /// Makes a turn of what was printed, less the program's own echo of the last answer.
  Turn& close_turn() {
    constexpr std::size_t kept_of_a_flood = 8192;
    printed_.resize(total_ > output_limit ? std::min(printed_.size(), kept_of_a_flood)
                                          : printed_.size());
    std::string text = as_on_screen(std::exchange(printed_, {}));
    const std::size_t line_end = text.find('\n');
    if (own_echo_ && line_end != std::string::npos &&
        trim(std::string_view(text).substr(0, line_end)).ends_with(trim(*own_echo_))) {
      text.erase(0, line_end + 1);
    }
    own_echo_.reset();
    return result_.turns.emplace_back(Turn{std::move(text)});
  }

  Conversation finish(End end) {
    const int status = process_.finish();
    result_.end = end;
    if (end == End::exited) {
      result_.end = WIFSIGNALED(status) ? End::signalled : End::exited;
      result_.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
    }
    return std::move(result_);
  }

  Duration limit_;
  decltype(Command::watch) watch_;
  Terminal terminal_;
  dev_t device_ = terminal_.device();
  Process process_;
  Conversation result_;
  std::string printed_;                  ///< in this turn
  std::size_t total_ = 0;                ///< bytes printed in the run
  std::optional<std::string> own_echo_;  ///< the last answer, if the program echoes it itself
};

}  // namespace

Conversation converse(Command command, const Keyboard& keyboard, const RunOptions& options) {
  command.words.insert(command.words.end(), options.arguments.begin(), options.arguments.end());
  command.environment.emplace_back("TERM=xterm");
  if (options.skip_sleep) {
    static const Filter no_sleep = compile_filter(
        {{SCMP_SYS(nanosleep), 0}, {SCMP_SYS(clock_nanosleep), 0}}, ForeignCalls::allowed);
    command.prepare = [rest = command.prepare] {
      load_filter(no_sleep);  // Where the kernel refuses it, pauses merely take their time.
      return rest ? rest() : 0;
    };
  }
  return Session(command, options).talk(keyboard);
}

Conversation run_without_input(Command command, Duration timeout) {
  command.environment.emplace_back("TERM=dumb");
  return Session(command, {timeout}).talk([](const std::string& /*printed*/) {
    return Move{Move::Kind::end_input};
  });
}

}  // namespace aliquot::proctor
