#pragma once

#include "sparseye/solvers/omp.hpp"

namespace sparseye {

struct KsvdOptions {
  int prototypes = 0;  ///< At most the number of signals. 0 is twice their length.
  int sparsity = OmpOptions{}.sparsity;
  int rounds = 10;
};

struct LearntDictionary {
  Matrix prototypes;   ///< D, with columns of unit norm, or zero.
  SparseMatrix codes;  ///< W
};

/// K-SVD (Aharon, Elad and Bruckstein): seeks the least ‖Y − DW‖ with at most K entries in each column of W.
/// It starts from evenly spaced signals, and one power step stands in for each SVD (Rubinstein et al.).
LearntDictionary learnByKsvd(const Matrix& signals, const KsvdOptions& options = {});

}  // namespace sparseye
