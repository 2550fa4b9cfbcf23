#pragma once

#include <chrono>
#include <utility>

namespace sparseye {

class Stopwatch {
 public:
  /// Milliseconds since the last lap, or since construction.
  double lap() {
    const auto now = Clock::now();
    return std::chrono::duration<double, std::milli>(now - std::exchange(last_, now)).count();
  }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point last_ = Clock::now();
};

}  // namespace sparseye
