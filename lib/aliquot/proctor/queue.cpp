#include "aliquot/proctor/queue.hpp"

#include <sched.h>
#include <sys/resource.h>

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <exception>
#include <mutex>
#include <numeric>
#include <set>
#include <thread>
#include <vector>

#include <fmt/format.h>

#include "aliquot/io/quoting.hpp"
#include "aliquot/proctor/run/process.hpp"

namespace aliquot::proctor {
namespace {

/// A line on the terminal that rewrites itself.
class Progress {
 public:
  Progress(Streams& streams, std::size_t total)
      : streams_(streams), total_(total), shown_(streams.raw().err_is_terminal && total > 1) {}

  void show(std::size_t finished) { write(fmt::format("graded {} of {}", finished, total_)); }
  void clear() { write(std::string(width_, ' ')); }

 private:
  void write(const std::string& text) {
    if (shown_) {
      width_ = text.size();
      streams_.write_error(text + '\r');
    }
  }

  Streams& streams_;
  std::size_t total_;
  bool shown_;
  std::size_t width_ = 0;
};

bool is_shortage(const std::error_code& error) {
  return error == std::errc::too_many_files_open ||
         error == std::errc::too_many_files_open_in_system ||
         error == std::errc::resource_unavailable_try_again ||
         error == std::errc::not_enough_memory ||
         error == std::errc::no_space_on_device;  // also of terminals
}

/// So many jobs leave each enough descriptors and processes for a usual program.
std::size_t jobs_within_limits(std::size_t jobs) {
  constexpr rlim_t needed_by_a_job = 24;
  for (const auto resource : {RLIMIT_NOFILE, RLIMIT_NPROC}) {
    rlimit limit{};
    ::getrlimit(resource, &limit);
    jobs = std::clamp<std::size_t>(limit.rlim_cur / needed_by_a_job, 1, jobs);
  }
  return jobs;
}

/// The indexes that wait for a worker, and those that are done.
class WorkQueue {
 public:
  explicit WorkQueue(std::size_t count) : waiting_(count) {
    std::iota(waiting_.begin(), waiting_.end(), 0);
  }

  /// Starts up to `jobs` workers, and no fewer than one.
  void start(std::size_t jobs, const std::function<void(std::size_t)>& grade,
             std::vector<std::jthread>& threads) {
    const std::lock_guard lock(mutex_);
    try {
      for (; workers_ < jobs; ++workers_) {
        threads.emplace_back([this, &grade] { work(grade); });
      }
    } catch (const std::system_error& error) {
      if (workers_ == 0) {
        throw shortage(error);
      }
    }
  }

  /// Waits for at least one index to be done, or throws a worker's error.
  std::set<std::size_t> take_done() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return !done_.empty() || error_; });
    if (done_.empty()) {
      std::rethrow_exception(error_);
    }
    return std::exchange(done_, {});
  }

  void abandon() {
    const std::lock_guard lock(mutex_);
    waiting_.clear();
  }

 private:
  static Error shortage(const std::system_error& error) {
    return Error(fmt::format(
        "this machine lacks the resources to grade even one submission at a time ({}); check "
        "ulimit -n, ulimit -u, and the free memory and disk",
        printable(error.what())));
  }

  void work(const std::function<void(std::size_t)>& grade) {
    std::unique_lock lock(mutex_);
    while (!waiting_.empty()) {
      const std::size_t index = waiting_.front();
      const bool is_alone = workers_ == 1;
      waiting_.pop_front();
      lock.unlock();
      try {
        const bool is_done = attempt(grade, index, is_alone);
        lock.lock();
        if (is_done) {
          done_.insert(index);
        } else {
          waiting_.push_front(index);
        }
        if (!is_done && workers_ > 1) {
          break;
        }
      } catch (...) {
        lock.lock();
        error_ = error_ ? error_ : std::current_exception();
        waiting_.clear();
      }
      changed_.notify_one();
    }
    --workers_;
  }

  /// False after a shortage that other workers may have caused.
  static bool attempt(const std::function<void(std::size_t)>& grade, std::size_t index,
                      bool is_alone) {
    try {
      grade(index);
      return true;
    } catch (const std::system_error& error) {
      if (!is_shortage(error.code())) {
        throw;
      }
      if (is_alone) {
        throw shortage(error);
      }
      return false;
    }
  }

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<std::size_t> waiting_;
  std::set<std::size_t> done_;
  std::size_t workers_ = 0;
  std::exception_ptr error_;
};

}  // namespace

void grade_in_order(std::size_t count, std::size_t jobs, Streams& streams,
                    const std::function<void(std::size_t)>& grade,
                    const std::function<void(std::size_t)>& report) {
  end_commands_on_signals();
  Progress progress(streams, count);
  WorkQueue queue(count);
  std::vector<std::jthread> threads;
  try {
    queue.start(std::min(jobs_within_limits(jobs), count), grade, threads);
    std::set<std::size_t> done;
    for (std::size_t reported = 0; reported < count;) {
      progress.show(reported + done.size());
      done.merge(queue.take_done());
      for (; done.erase(reported) > 0; ++reported) {
        progress.clear();
        report(reported);
      }
    }
  } catch (...) {
    queue.abandon();
    end_all_commands();
    throw;
  }
}

std::size_t default_jobs() {
  cpu_set_t allowed;
  return ::sched_getaffinity(0, sizeof allowed, &allowed) == 0
             ? static_cast<std::size_t>(CPU_COUNT(&allowed))
             : std::max(std::thread::hardware_concurrency(), 1U);
}

}  // namespace aliquot::proctor
