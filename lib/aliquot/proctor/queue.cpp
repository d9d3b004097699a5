#include "aliquot/proctor/queue.hpp"

#include <sched.h>
#include <sys/resource.h>

#include <algorithm>
#include <atomic>
#include <future>
#include <mutex>
#include <set>
#include <thread>
#include <vector>

#include <fmt/format.h>

#include "aliquot/io/quoting.hpp"
#include "aliquot/proctor/run/process.hpp"

namespace aliquot::proctor {
namespace {

bool is_shortage(const std::error_code& error) {
  return error == std::errc::too_many_files_open ||
         error == std::errc::too_many_files_open_in_system ||
         error == std::errc::resource_unavailable_try_again ||
         error == std::errc::not_enough_memory ||
         error == std::errc::no_space_on_device;  // also of terminals
}

/// Lowers the number of jobs until each has enough descriptors and processes for a usual program.
std::size_t jobs_within_limits(std::size_t jobs) {
  constexpr rlim_t needed_by_a_job = 24;
  for (const auto resource : {RLIMIT_NOFILE, RLIMIT_NPROC}) {
    rlimit limit{};
    ::getrlimit(resource, &limit);
    jobs = std::clamp<std::size_t>(limit.rlim_cur / needed_by_a_job, 1, jobs);
  }
  return jobs;
}

Error too_short_for_one_job(const std::system_error& error) {
  return Error(fmt::format(
      "this machine lacks the resources to grade even one submission at a time ({}); check "
      "ulimit -n, ulimit -u, and the free memory and disk",
      printable(error.what())));
}

/// Threads that grade the indexes, the lowest first. One that meets a shortage puts its index back
/// and retires.
class Workers {
 public:
  Workers(std::size_t count, std::size_t jobs, std::function<void(std::size_t)> grade)
      : grade_(std::move(grade)), outcomes_(count) {
    const std::lock_guard lock(mutex_);
    for (std::size_t index = 0; index < count; ++index) {
      waiting_.insert(index);
    }
    try {
      for (; active_ < jobs; ++active_) {
        threads_.emplace_back([this](const std::stop_token& stop) { work(stop); });
      }
    } catch (const std::system_error& error) {
      if (active_ == 0) {
        throw too_short_for_one_job(error);
      }
    }
  }

  /// Becomes ready when that index is done, or has failed.
  std::future<void> outcome(std::size_t index) { return outcomes_[index].get_future(); }

  [[nodiscard]] std::size_t finished() const { return finished_; }

 private:
  void work(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    for (bool retires = false; !retires && !waiting_.empty() && !stop.stop_requested();) {
      const std::size_t index = waiting_.extract(waiting_.begin()).value();
      const bool is_alone = active_ == 1;
      lock.unlock();
      const bool is_settled = attempt(index, is_alone);
      lock.lock();
      if (!is_settled) {
        waiting_.insert(index);
        retires = active_ > 1;
      }
    }
    --active_;
  }

  /// False after a shortage that other workers may have caused.
  bool attempt(std::size_t index, bool is_alone) {
    try {
      grade_(index);
      ++finished_;
      outcomes_[index].set_value();
    } catch (const std::system_error& error) {
      if (is_shortage(error.code()) && !is_alone) {
        return false;
      }
      outcomes_[index].set_exception(is_shortage(error.code())
                                         ? std::make_exception_ptr(too_short_for_one_job(error))
                                         : std::current_exception());
    } catch (...) {
      outcomes_[index].set_exception(std::current_exception());
    }
    return true;
  }

  std::function<void(std::size_t)> grade_;
  std::vector<std::promise<void>> outcomes_;
  std::atomic<std::size_t> finished_ = 0;
  std::mutex mutex_;  ///< guards the next two
  std::set<std::size_t> waiting_;
  std::size_t active_ = 0;
  std::vector<std::jthread> threads_;  ///< last, so that they end before the rest goes
};

}  // namespace

void grade_in_order(std::size_t count, std::size_t jobs, Streams& streams,
                    const std::function<void(std::size_t)>& grade,
                    const std::function<void(std::size_t)>& report) {
  std::string progress;  // a line on the terminal that rewrites itself
  const auto show = [&](const std::string& text) {
    if (streams.raw().err_is_terminal && count > 1 && std::exchange(progress, text) != text) {
      streams.write_error(text + '\r');
    }
  };
  end_commands_on_signals();
  show(fmt::format("graded 0 of {}", count));
  Workers workers(count, std::min(jobs_within_limits(jobs), count), grade);
  try {
    for (std::size_t index = 0; index < count; ++index) {
      std::future<void> outcome = workers.outcome(index);
      do {
        show(fmt::format("graded {} of {}", workers.finished(), count));
      } while (outcome.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready);
      show(std::string(progress.size(), ' '));
      outcome.get();
      report(index);
    }
  } catch (...) {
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
