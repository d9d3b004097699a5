#include "aliquot/proctor/queue.hpp"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <exception>
#include <map>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

#include "aliquot/proctor/run/process.hpp"

namespace aliquot::proctor {
namespace {

/// Where the workers leave their grades for the thread that reports them.
class ResultQueue {
 public:
  void put(std::size_t index, Grade grade) {
    const std::lock_guard lock(mutex_);
    grades_.emplace(index, std::move(grade));
    changed_.notify_one();
  }

  void put(const std::exception_ptr& error) {
    const std::lock_guard lock(mutex_);
    error_ = error;
    changed_.notify_one();
  }

  /// Waits for at least one grade, or throws a worker's error.
  std::map<std::size_t, Grade> take() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return !grades_.empty() || error_; });
    if (grades_.empty()) {
      std::rethrow_exception(error_);
    }
    return std::exchange(grades_, {});
  }

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
  std::map<std::size_t, Grade> grades_;
  std::exception_ptr error_;
};

}  // namespace

void grade_in_order(std::size_t count, std::size_t jobs,
                    const std::function<Grade(std::size_t)>& grade,
                    const std::function<void(const Grade&)>& report,
                    const std::function<void(std::size_t)>& progress) {
  ResultQueue queue;
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    try {
      for (std::size_t index = next++; index < count; index = next++) {
        queue.put(index, grade(index));
      }
    } catch (const Interrupted&) {
      return;
    } catch (...) {
      queue.put(std::current_exception());
    }
  };

  std::vector<std::jthread> workers;
  try {
    while (workers.size() < std::min(jobs, count)) {
      workers.emplace_back(work);
    }
    std::map<std::size_t, Grade> waiting;
    for (std::size_t reported = 0; reported < count;) {
      progress(reported + waiting.size());
      waiting.merge(queue.take());
      while (const auto due = waiting.extract(reported)) {
        report(due.mapped());
        ++reported;
      }
    }
  } catch (...) {
    next = count;
    end_all_commands();
    throw;
  }
}

}  // namespace aliquot::proctor
