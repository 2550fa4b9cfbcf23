#pragma once

#include <algorithm>

#include "stopwatch.hpp"

namespace sparseye::lessons {

/// A browser's clock may tick only once a millisecond, so short work is repeated from one tick until a later one.
double meanMillisecondsOf(const auto& work) {
  constexpr double kEnough = 0.9;
  Stopwatch stopwatch;
  while (stopwatch.lap() == 0) {
  }
  double spent = 0;
  int runs = 0;
  while (spent < kEnough) {
    work();
    spent += stopwatch.lap();
    ++runs;
  }
  return spent / runs;
}

/// Times the work until two tries agree, in case one was interrupted.
double millisecondsOf(const auto& work) {
  constexpr int kMostTries = 5;
  double least = meanMillisecondsOf(work);
  for (int tries = 1; tries < kMostTries; ++tries) {
    const double time = meanMillisecondsOf(work);
    const bool agrees = std::max(time, least) < 1.3 * std::min(time, least);
    least = std::min(least, time);
    if (agrees) break;
  }
  return least;
}

}  // namespace sparseye::lessons
