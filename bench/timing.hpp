#pragma once

#include <algorithm>
#include <chrono>
#include <functional>

namespace sparseye::bench {

/// The least time of as many runs as fit in a second, and of at least two: the first fills the caches.
inline double bestSeconds(const std::function<void()>& work) {
  using Clock = std::chrono::steady_clock;
  const auto deadline = Clock::now() + std::chrono::seconds(1);
  auto best = std::chrono::duration<double>::max();
  for (int run = 0; run < 2 || Clock::now() < deadline; ++run) {
    const auto start = Clock::now();
    work();
    best = std::min<decltype(best)>(best, Clock::now() - start);
  }
  return best.count();
}

/// Prints how near the main kernels come to what the processor can do.
void printLimits();

}  // namespace sparseye::bench
