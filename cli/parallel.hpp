#pragma once

#include <condition_variable>
#include <future>
#include <mutex>
#include <thread>
#include <vector>

#include "sparseye/parallel_for.hpp"

namespace sparseye::cli {

/// Runs `work(index)` for each index on `threads` threads, and `consume(index, future)` in order, one call at a time,
/// as results come. The future holds the result or what `work` threw. An exception from `consume` ends the run.
template <class Work, class Consume>
void forEachInOrder(std::size_t count, std::size_t threads, const Work& work, const Consume& consume) {
  using Result = std::invoke_result_t<Work, std::size_t>;
  threads = std::min(threads, count);
  std::vector<std::future<Result>> ready(16 * threads);  // A ring, which bounds how far the work runs ahead.
  std::mutex mutex;
  std::condition_variable advanced;
  std::size_t started = 0;
  std::size_t consumed = 0;
  std::exception_ptr failure;

  // Whichever thread finishes the next result in line consumes it, so one thread never waits.
  const auto drain = [&] {
    try {
      for (; !failure && ready[consumed % ready.size()].valid(); ++consumed) {
        consume(consumed, std::move(ready[consumed % ready.size()]));
      }
    } catch (...) {
      failure = std::current_exception();
    }
    advanced.notify_all();
  };
  const auto serve = [&] {
    std::unique_lock lock(mutex);
    while (true) {
      advanced.wait(lock, [&] { return failure || started < consumed + ready.size(); });
      if (failure || started == count) return;
      const std::size_t index = started++;
      lock.unlock();
      std::future<Result> result = std::async(std::launch::deferred, std::cref(work), index);
      result.wait();
      lock.lock();
      ready[index % ready.size()] = std::move(result);
      drain();
    }
  };

  if (count == 0) return;
  std::vector<std::future<void>> others;
  for (std::size_t i = 1; i < threads; ++i) others.push_back(std::async(std::launch::async, serve));
  serve();
  for (auto& other : others) other.get();
  if (failure) std::rethrow_exception(failure);
}

inline ParallelFor onThreads(std::size_t threads) {
  return [threads](std::size_t count, const std::function<void(std::size_t)>& work) {
    forEachInOrder(count, threads, work, [](std::size_t /*index*/, std::future<void> done) { done.get(); });
  };
}

}  // namespace sparseye::cli
