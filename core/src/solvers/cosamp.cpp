#include "sparseye/solvers/cosamp.hpp"

#include <algorithm>
#include <cmath>

#include "solvers/least_squares.hpp"
#include "sparseye/error.hpp"

namespace sparseye {
namespace {

// The indices of at most `count` non-zero values, largest magnitude first.
std::vector<Index> largest(const Vector& values, Index count) {
  std::vector<Index> indices = supportOf(values);
  const auto end = indices.begin() + std::min<Index>(count, std::ssize(indices));
  std::ranges::partial_sort(indices, end, {}, [&](Index i) { return std::pair(-std::abs(values[i]), i); });
  indices.erase(end, indices.end());
  return indices;
}

}  // namespace

Code solveCosamp(const Dictionary& dictionary, const Signal& signal, const CosampOptions& options,
                 const CodeCallback& callback) {
  checkProblem(dictionary, signal, options.tolerance, options.maxIterations);
  checkOption(options.sparsity >= 1, "sparsity", options.sparsity, "at least 1");
  const Index sparsity = std::min<Index>(options.sparsity, dictionary.size());
  // Atoms are compared as if they had unit norm.
  const Vector norms = dictionary.squaredNorms().cwiseSqrt();
  const Vector inverseNorms = (norms.array() > 0).select(norms.cwiseInverse(), 0);

  Code best{Vector::Zero(dictionary.size()), {{0, signal.energy / 2, relativeResidual(signal, signal.energy)}}};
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
  const auto n = static_cast<double>(dictionary.size());
  const double coherenceBound = n > m ? std::sqrt(m * (n - 1) / (n - m)) + 1 : n;
  return std::max(1, static_cast<int>(std::min({coherenceBound, m / 3, n, static_cast<double>(cap)})));
}

}  // namespace sparseye
