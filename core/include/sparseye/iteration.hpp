#pragma once

#include <cstdint>
#include <functional>

namespace sparseye {

struct Progress {
  int iterations = 0;
  double objective = 0;
  double gap = 0;  ///< Zero at the optimum. Each solver's header says what it measures.
};

enum class StopReason : std::uint8_t {
  Converged,
  IterationLimit,
  Stalled,  ///< No further step improves the answer.
  Cancelled,
};

struct Summary : Progress {
  StopReason stop = StopReason::Converged;
};

/// Called after each iteration with the current estimate. Return false to cancel.
template <class Estimate>
using IterationCallback = std::function<bool(const Progress&, const Estimate&)>;

}  // namespace sparseye
