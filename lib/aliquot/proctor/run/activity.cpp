#include "aliquot/proctor/run/activity.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/epoll.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/sysmacros.h>
#include <sys/uio.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <filesystem>
#include <sstream>
#include <string>
#include <system_error>
#include <vector>

#include <fmt/format.h>

#include "aliquot/io/error.hpp"

namespace aliquot::proctor {
namespace {

/// Node's own housekeeping sets a timer of 8 seconds. Shorter ones are the program's.
constexpr int longest_timer_ms = 6000;

/// A program that forks without end would outrun a look at all its processes.
constexpr std::size_t most_processes = 512;

/// Empty if the process has gone, or hides the file.
std::string read_proc(const std::string& path) {
  const int file = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (file < 0) {
    if (errno == EMFILE || errno == ENFILE) {
      throw std::system_error(errno, std::generic_category(), "cannot watch the program");
    }
    return "";
  }
  std::array<char, 4096> bytes;
  const ssize_t count = ::read(file, bytes.data(), bytes.size());
  ::close(file);
  return {bytes.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0))};
}

/// The numbers, in decimal or 0x notation, with which a text starts.
std::vector<std::uint64_t> leading_numbers(const std::string& text) {
  std::vector<std::uint64_t> numbers;
  char* end = nullptr;
  for (const char* at = text.c_str();; at = end) {
    const std::uint64_t number = std::strtoull(at, &end, 0);
    if (end == at) {
      return numbers;
    }
    numbers.push_back(number);
  }
}

struct ProcessState {
  char letter = 'X';  ///< R runs, S sleeps, D waits for a disk, Z and X have ended
  Duration processor_time{};
  int threads = 0;
  std::uint64_t memory = 0;
};

ProcessState read_state(const std::string& folder) {
  const std::string text = read_proc(folder + "/stat");
  // The state follows the name, which is in brackets and may hold anything.
  const std::size_t name_end = text.rfind(") ");
  if (name_end == std::string::npos) {
    return {};
  }
  // proc(5) lists the fields; its fourth is fields[0].
  std::vector<std::uint64_t> fields = leading_numbers(text.substr(name_end + 3));
  fields.resize(21);
  // User and system time, its own and that of its ended children.
  const auto ticks = static_cast<std::int64_t>(fields[10] + fields[11] + fields[12] + fields[13]);
  return {text[name_end + 2], Duration(std::chrono::seconds(ticks)) / ::sysconf(_SC_CLK_TCK),
          static_cast<int>(fields[16]),
          fields[20] * static_cast<std::uint64_t>(::sysconf(_SC_PAGESIZE))};
}

template <class Value>
void read_memory(pid_t process, std::uint64_t address, Value* values, std::size_t count) {
  const iovec here{values, count * sizeof(Value)};
  // NOLINTNEXTLINE(performance-no-int-to-ptr): an address in the other process
  const iovec there{reinterpret_cast<void*>(address), here.iov_len};
  ::process_vm_readv(process, &here, 1, &there, 1, 0);
}

/// The descriptors on which a blocked system call waits for input.
struct Wait {
  std::vector<int> descriptors{};
  bool has_timer = false;
};

Wait wait_in_poll(pid_t process, std::uint64_t address, std::uint64_t count) {
  std::vector<pollfd> polled(std::min<std::uint64_t>(count, 64));
  read_memory(process, address, polled.data(), polled.size());
  Wait wait;
  for (const pollfd& entry : polled) {
    if ((entry.events & POLLIN) != 0) {
      wait.descriptors.push_back(entry.fd);
    }
  }
  return wait;
}

Wait wait_in_select(pid_t process, std::uint64_t address) {
  unsigned long bits = 0;
  read_memory(process, address, &bits, 1);
  Wait wait;
  for (; bits != 0; bits &= bits - 1) {
    wait.descriptors.push_back(std::countr_zero(bits));
  }
  return wait;
}

Wait wait_in_epoll(pid_t process, std::uint64_t epoll, int timeout_ms) {
  Wait wait{.has_timer = timeout_ms >= 0 && timeout_ms <= longest_timer_ms};
  // Each watched descriptor has a line such as "tfd: 17 events: 19 ...".
  std::istringstream info(read_proc(fmt::format("/proc/{}/fdinfo/{}", process, epoll)));
  for (std::string word; info >> word;) {
    int descriptor = 0;
    unsigned events = 0;
    if (word == "tfd:" && info >> std::dec >> descriptor >> word >> std::hex >> events &&
        (events & EPOLLIN) != 0) {
      wait.descriptors.push_back(descriptor);
    }
  }
  return wait;
}

/// `call` is the number of a system call, and then its six arguments.
Wait wait_in(pid_t process, const std::vector<std::uint64_t>& call) {
  switch (call[0]) {
  case SYS_read:
  case SYS_readv:
  case SYS_splice:
    return {{static_cast<int>(call[1])}};
#ifdef SYS_poll  // newer architectures lack the three older calls
  case SYS_poll:
#endif
  case SYS_ppoll:
    return wait_in_poll(process, call[1], call[2]);
#ifdef SYS_select
  case SYS_select:
#endif
  case SYS_pselect6:
    return wait_in_select(process, call[2]);
#ifdef SYS_epoll_wait
  case SYS_epoll_wait:
#endif
  case SYS_epoll_pwait:
    return wait_in_epoll(process, call[1], static_cast<int>(call[4]));
  default:
    return {};
  }
}

bool is_terminal(pid_t process, int descriptor, dev_t terminal) {
  const dev_t dev_tty = makedev(5, 0);
  struct stat file {};
  return ::stat(fmt::format("/proc/{}/fd/{}", process, descriptor).c_str(), &file) == 0 &&
         S_ISCHR(file.st_mode) && (file.st_rdev == terminal || file.st_rdev == dev_tty);
}

/// Sets what the thread does in `activity`, and clears nothing.
void look_at_thread(pid_t process, const std::string& folder, dev_t terminal, Activity& activity) {
  const std::string text = read_proc(folder + "/syscall");
  const std::vector<std::uint64_t> call = leading_numbers(text);
  if (call.size() < 7) {
    const char state = text.empty() ? read_state(folder).letter : '?';
    activity.runs = activity.runs || text.starts_with("running") || state == 'R';
    activity.is_hidden = activity.is_hidden || state == 'S';
    return;
  }
  activity.calls_sleep =
      activity.calls_sleep || call[0] == SYS_nanosleep || call[0] == SYS_clock_nanosleep;
  const Wait wait = wait_in(process, call);
  // In any state but S, it is still finishing its read of the last answer.
  if (std::ranges::any_of(wait.descriptors,
                          [&](int number) { return is_terminal(process, number, terminal); }) &&
      read_state(folder).letter == 'S') {
    activity.reads = true;
    activity.has_timer = wait.has_timer;
  }
}

void add_children(const std::string& thread_folder, std::vector<pid_t>& processes) {
  for (const std::uint64_t child : leading_numbers(read_proc(thread_folder + "/children"))) {
    processes.push_back(static_cast<pid_t>(child));
  }
}

std::string main_thread(pid_t process) { return fmt::format("/proc/{0}/task/{0}", process); }

/// Their folders in /proc, the oldest first.
std::vector<std::string> threads_of(pid_t process, int count) {
  if (count <= 1) {
    return {main_thread(process)};
  }
  std::vector<std::string> folders;
  std::error_code gone;
  for (std::filesystem::directory_iterator at(fmt::format("/proc/{}/task", process), gone);
       !gone && at != end(at); at.increment(gone)) {
    folders.push_back(at->path());
  }
  return folders;
}

}  // namespace

void require_process_lists() {
  static const std::string file = main_thread(::getpid()) + "/children";
  if (::access(file.c_str(), F_OK) != 0) {
    throw Error("cannot watch programs without this file; the kernel needs CONFIG_PROC_CHILDREN",
                file);
  }
}

Activity look_at(pid_t keeper, dev_t terminal, Look look) {
  Activity activity;
  std::vector<pid_t> processes;
  add_children(main_thread(keeper), processes);
  bool any_runs = processes.empty();  // the keeper is starting the command, or ending it
  for (std::size_t i = 0; i < std::min(processes.size(), most_processes); ++i) {
    const pid_t process = processes[i];
    const ProcessState state = read_state(fmt::format("/proc/{}", process));
    ++activity.processes;
    activity.threads += state.threads;
    activity.processor_time += state.processor_time;
    activity.memory += state.memory;
    const bool had_reader = activity.reads;
    activity.runs = state.letter == 'R';  // one that is being woken still shows its old call
    for (const std::string& thread : threads_of(process, state.threads)) {
      look_at_thread(process, thread, terminal, activity);
      add_children(thread, processes);
      if (activity.reads != had_reader || (look == Look::brief && activity.runs)) {
        break;
      }
    }
    const bool is_busy = activity.runs || state.letter == 'D';
    activity.others_run = activity.others_run || (is_busy && activity.reads == had_reader);
    any_runs = any_runs || activity.runs;
  }
  activity.runs = any_runs;
  return activity;
}

}  // namespace aliquot::proctor
