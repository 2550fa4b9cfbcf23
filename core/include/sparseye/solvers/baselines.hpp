#pragma once

#include "sparseye/solvers/gram_factor.hpp"
#include "sparseye/solvers/ren.hpp"

namespace sparseye {

// Two coders that seek no sparse code. Each takes one iteration.

/// Ridge coding: minimise ½‖y − Ax‖² + l2‖x‖², by a factorisation that serves every signal. With l2 = 0 it gives the
/// shortest least-squares code. The gap is the largest entry of the gradient.
class Ridge {
 public:
  explicit Ridge(const Dictionary& dictionary, double l2 = RenOptions{}.l2);

  [[nodiscard]] Code solve(const Signal& signal, const CodeCallback& callback = {}) const;

 private:
  Dictionary dictionary_;
  double l2_;
  GramFactor factor_;
  Matrix lower_;  ///< The Cholesky factor of RRᵀ + 2·l2·I.
};

/// The atom at the least angle to the signal, scaled to fit it: for unit vectors, the nearest neighbour. The code is
/// zero if no angle is acute. The objective is ½‖y − Ax‖², and the gap ‖y − Ax‖ / ‖y‖.
Code solveNearest(const Dictionary& dictionary, const Signal& signal, const CodeCallback& callback = {});

}  // namespace sparseye
