#pragma once

#include "sparseye/solvers/dictionary.hpp"

namespace sparseye {

/// The weighted elastic net, which holds the lasso and each round of REN:
///   minimise ½‖y − Ax‖² + Σ l1ᵢ|xᵢ| + Σ l2ᵢxᵢ², optionally with x ≥ 0.
/// Its solvers report the duality gap.
struct Penalty {
  Vector l1;
  Vector l2;
  bool nonNegative = false;
};

enum class Algorithm : std::uint8_t {
  ActiveSet,           ///< Exact: adds and drops atoms, and updates a Cholesky factor of their Gram matrix.
  GradientProjection,  ///< The REN paper's: Barzilai-Borwein steps on the split x = x₊ − x₋.
  Homotopy,            ///< Exact: LARS with the lasso's rule for leaving. An iteration is one piece of the path.
  Ista,                ///< A gradient step of 1 / ‖A‖², then soft thresholding.
  Fista,               ///< ISTA with Nesterov's momentum, which is dropped when it points uphill.
  InteriorPoint,       ///< As in ℓ1-magic: primal-dual Newton steps, each found by conjugate gradients.
};

struct ElasticNetOptions {
  Algorithm algorithm = Algorithm::ActiveSet;
  double tolerance = 1e-10;  ///< On the optimality conditions, relative to max|Aᵀy|.
  int maxIterations = 100'000;
};

/// `start` is a warm start, or empty.
Code solveElasticNet(const Dictionary& dictionary, const Signal& signal, const Penalty& penalty,
                     const ElasticNetOptions& options = {}, const Vector& start = {},
                     const CodeCallback& callback = {});

}  // namespace sparseye
