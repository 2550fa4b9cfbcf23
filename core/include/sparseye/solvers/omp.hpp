#pragma once

#include "sparseye/solvers/cosamp.hpp"

namespace sparseye {

struct OmpOptions {
  int sparsity = CosampOptions{}.sparsity;  ///< K
  double tolerance = 1e-7;                  ///< On the gap.
  int maxIterations = 100'000;
};

/// Orthogonal matching pursuit (TSSR paper, Eq. 1). Each iteration adds the atom at the least angle to the residual and
/// fits all by least squares. The gap is ‖y − Ax‖ / ‖y‖. Having K atoms counts as converged.
Code solveOmp(const Dictionary& dictionary, const Signal& signal, const OmpOptions& options = {},
              const CodeCallback& callback = {});

}  // namespace sparseye
