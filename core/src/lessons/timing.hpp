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
  for (; spent < kEnough; spent += stopwatch.lap(), ++runs) work();
  return spent / runs;
}

/// Short work is timed twice, in case the first try was interrupted.
double millisecondsOf(const auto& work) {
  constexpr double kLong = 20;
  const double first = meanMillisecondsOf(work);
  return first > kLong ? first : std::min(first, meanMillisecondsOf(work));
}

}  // namespace sparseye::lessons
