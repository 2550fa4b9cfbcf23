#pragma once

#include "sparseye/solvers/dictionary.hpp"

namespace sparseye {

/// Calls `step` until the gap is within the tolerance or the solver must stop. A step brings the objective and the gap
/// up to date, and the coefficients too if there is a callback, or returns false when it can do no more.
template <class Step>
void iterate(Code& code, double tolerance, int maxIterations, const CodeCallback& callback, const Step& step) {
  Summary& summary = code.summary;
  while (summary.gap > tolerance && summary.stop == StopReason::Converged) {
    if (summary.iterations == maxIterations) {
      summary.stop = StopReason::IterationLimit;
    } else if (!step()) {
      summary.stop = StopReason::Stalled;
    } else {
      ++summary.iterations;
      if (callback && !callback(summary, code.coefficients)) summary.stop = StopReason::Cancelled;
    }
  }
}

}  // namespace sparseye
