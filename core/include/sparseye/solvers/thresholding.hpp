#pragma once

#include "sparseye/solvers/cosamp.hpp"
#include "sparseye/solvers/ren.hpp"

namespace sparseye {

// Two problems that are not convex, so the answer is a local minimiser. Each iteration thresholds a gradient step, and
// the objective falls on the whole. The gap is the largest change per unit step, relative to max|Aᵀy|.

struct IhtOptions {
  int sparsity = CosampOptions{}.sparsity;  ///< K
  double tolerance = 1e-6;                  ///< On the gap.
  int maxIterations = 10'000;
};

/// Iterative hard thresholding (Blumensath and Davies): seeks the least ½‖y − Ax‖² with at most K atoms.
Code solveIht(const Dictionary& dictionary, const Signal& signal, const IhtOptions& options = {},
              const CodeCallback& callback = {});

struct GisaOptions {
  double l1 = RenOptions{}.l1;  ///< λ
  double power = 0.5;           ///< p. At 1 this is the lasso, and at 0 the penalised IHT of the TSSR paper's Eq. 4.
  double tolerance = IhtOptions{}.tolerance;
  int maxIterations = IhtOptions{}.maxIterations;
};

/// Generalised iterated shrinkage (Zuo et al.; TSSR paper, Eq. 5): seeks the least ½‖y − Ax‖² + λ Σ |xᵢ|ᵖ.
Code solveGisa(const Dictionary& dictionary, const Signal& signal, const GisaOptions& options = {},
               const CodeCallback& callback = {});

}  // namespace sparseye
