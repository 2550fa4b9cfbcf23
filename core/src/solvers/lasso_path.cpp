#include "sparseye/solvers/lasso_path.hpp"

#include <algorithm>

#include "solvers/least_squares.hpp"

namespace sparseye {

LassoPath lassoPath(const Dictionary& dictionary, const Signal& signal, const PathOptions& options) {
  checkSignal(dictionary, signal);
  LassoPath path;
  const auto addKnot = [&](const Progress& /*progress*/, const Vector& x) {
    // A minimiser's l1 is the strongest pull on any coefficient.
    const Vector pulls = signal.correlations - dictionary.gramTimes(x) - 2 * options.l2 * x;
    const double l1 = options.nonNegative ? pulls.maxCoeff() : pulls.lpNorm<Eigen::Infinity>();
    const std::vector<Index> atoms = supportOf(x);
    path.knots.push_back({std::max(l1, options.l1), atoms, x(atoms)});
    return true;
  };
  const Vector ones = Vector::Ones(dictionary.size());
  addKnot({}, Vector::Zero(dictionary.size()));
  path.summary = solveElasticNet(dictionary, signal, {options.l1 * ones, options.l2 * ones, options.nonNegative},
                                 {Algorithm::Homotopy, options.tolerance, options.maxIterations}, {}, addKnot)
                     .summary;
  if (path.summary.stop == StopReason::Converged) path.knots.back().l1 = options.l1;
  return path;
}

}  // namespace sparseye
