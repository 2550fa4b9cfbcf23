#pragma once

#include "sparseye/solvers/dictionary.hpp"

namespace sparseye {

struct AlbOptions {
  double alpha = 5;         ///< 1 to 10 times the largest coefficient expected.
  double tolerance = 1e-6;  ///< On the gap.
  int maxIterations = 10'000;
  bool accelerated = true;  ///< Without it, this is plain linearised Bregman.
};

/// Accelerated linearised Bregman (Huang, Ma and Goldfarb; TSSR paper, Eq. 6):
///   minimise ‖x‖₁ + ‖x‖² / 2α subject to Ax = y.
/// The gap is ‖y − Ax‖ / ‖y‖; every iterate meets the other optimality condition by construction.
Code solveAlb(const Dictionary& dictionary, const Signal& signal, const AlbOptions& options = {},
              const CodeCallback& callback = {});

}  // namespace sparseye
