#pragma once

#include "sparseye/solvers/dictionary.hpp"

namespace sparseye {

struct CosampOptions {
  int sparsity = 13;        ///< K
  double tolerance = 1e-7;  ///< On the gap.
  int maxIterations = 30;
};

/// Compressive sampling matching pursuit (Needell and Tropp): seeks the least ½‖y − Ax‖² with at most K atoms.
/// The gap is ‖y − Ax‖ / ‖y‖. It need not fall steadily on correlated atoms, so the best iterate is returned.
Code solveCosamp(const Dictionary& dictionary, const Signal& signal, const CosampOptions& options = {},
                 const CodeCallback& callback = {});

/// A sparsity that suits the dictionary's shape: at most `cap`, a third of the dimension, and sparsityBound().
int suggestSparsity(const Dictionary& dictionary, int cap = CosampOptions{}.sparsity);

}  // namespace sparseye
