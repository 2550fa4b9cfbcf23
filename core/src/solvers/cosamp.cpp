#include "sparseye/solvers/cosamp.hpp"

#include <algorithm>

#include "solvers/least_squares.hpp"
#include "solvers/selection.hpp"
#include "sparseye/solvers/coherence.hpp"

namespace sparseye {

Code solveCosamp(const Dictionary& dictionary, const Signal& signal, const CosampOptions& options,
                 const CodeCallback& callback) {
  checkProblem(dictionary, signal, options.tolerance, options.maxIterations);
  const Index sparsity = checkedSparsity(dictionary, options.sparsity);
  // Atoms are compared as if they had unit norm.
  const Vector norms = dictionary.squaredNorms().cwiseSqrt();
  const Vector& inverseNorms = dictionary.inverseNorms();

  Code best = zeroCode(signal);
  Summary& summary = best.summary;
  Vector gradient = signal.correlations;
  while (summary.gap > options.tolerance && summary.stop == StopReason::Converged) {
    std::vector<Index> merged = supportOf(best.coefficients);
    gradient(merged).setZero();
    std::ranges::copy(largest(gradient.cwiseProduct(inverseNorms), 2 * sparsity), std::back_inserter(merged));
    const Vector wide = fitOnSupport(dictionary, signal, merged);
    // Pruning correlated atoms upsets the coefficients of the rest, so they are fitted again.
    std::vector<Index> kept = largest(wide.cwiseProduct(norms), sparsity);
    std::ranges::sort(kept);
    Vector x = fitOnSupport(dictionary, signal, kept);
    gradient = signal.correlations - dictionary.gramTimes(x);
    const double residual = squaredResidual(signal, x, gradient);

    ++summary.iterations;
    if (residual / 2 < summary.objective - 1e-14 * signal.energy) {
      best.coefficients = std::move(x);
      summary.objective = residual / 2;
      summary.gap = relativeResidual(signal, residual);
      const bool unfinished = summary.gap > options.tolerance;
      if (unfinished && summary.iterations == options.maxIterations) summary.stop = StopReason::IterationLimit;
    } else {
      summary.stop = StopReason::Stalled;
    }
    if (callback && !callback(summary, best.coefficients)) summary.stop = StopReason::Cancelled;
  }
  return best;
}

int suggestSparsity(const Dictionary& dictionary, int cap) {
  const auto m = static_cast<double>(dictionary.dimension());
  return std::max(1, static_cast<int>(std::min({sparsityBound(dictionary), m / 3, static_cast<double>(cap)})));
}

}  // namespace sparseye
