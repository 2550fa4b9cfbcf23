#include "sparseye/solvers/omp.hpp"

#include <algorithm>
#include <cmath>

#include "solvers/independent_atoms.hpp"
#include "solvers/iterate.hpp"
#include "solvers/least_squares.hpp"
#include "solvers/selection.hpp"

namespace sparseye {

Code solveOmp(const Dictionary& dictionary, const Signal& signal, const OmpOptions& options,
              const CodeCallback& callback) {
  checkProblem(dictionary, signal, options.tolerance, options.maxIterations);
  const Index sparsity = checkedSparsity(dictionary, options.sparsity);
  const double noise = 1e-12 * std::sqrt(signal.energy);

  Code code = zeroCode(signal);
  IndependentAtoms support(dictionary);
  const Row correlations(signal.correlations);
  Row gradient(correlations.size());
  const auto strength = [values = gradient.data(), scales = support.rows().inverseNorms().data()](Index atom) {
    return std::abs(values[atom] * scales[atom]);
  };
  const double* weights = nullptr;
  const auto limit = static_cast<int>(std::min<Index>(sparsity, options.maxIterations));
  iterate(code, options.tolerance, limit, callback, [&] {
    support.rows().subtractTimes(correlations, weights, gradient);
    const Index atom = Leaders<Row::kTile>(gradient, strength).overall();
    if (atom < 0 || strength(atom) <= noise || !support.add(atom)) return false;

    weights = support.solve(signal.correlations).data();
    double residual = signal.energy;
    for (std::size_t k = 0; k < support.atoms().size(); ++k) {
      code.coefficients[support.atoms()[k]] = weights[k];
      residual -= weights[k] * correlations[support.atoms()[k]];
    }
    code.summary.objective = std::max(residual, 0.0) / 2;
    code.summary.gap = relativeResidual(signal, 2 * code.summary.objective);
    return true;
  });
  if (code.summary.stop == StopReason::IterationLimit && limit == sparsity) code.summary.stop = StopReason::Converged;
  return code;
}

}  // namespace sparseye
