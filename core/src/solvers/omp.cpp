#include "sparseye/solvers/omp.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <span>

#include "kernel.hpp"
#include "solvers/independent_atoms.hpp"
#include "solvers/iterate.hpp"
#include "solvers/least_squares.hpp"
#include "solvers/selection.hpp"

namespace sparseye {
namespace {

// Magnitudes are ordered as their bits are, and a maximum of integers vectorises without any promise about NaN.
std::int64_t magnitudeBits(double value) { return std::bit_cast<std::int64_t>(std::abs(value)); }

// The first index of the largest |value · scale|. Two passes vectorise, where one that tracks the index does not.
SPARSEYE_KERNEL int strongest(const double* values, const double* scales, int length) {
  std::int64_t most = 0;
  for (int i = 0; i < length; ++i) most = std::max(most, magnitudeBits(values[i] * scales[i]));
  int first = length;
  for (int i = 0; i < length; ++i) {
    const int candidate = magnitudeBits(values[i] * scales[i]) == most ? i : length;
    first = candidate < first ? candidate : first;
  }
  return first;
}

}  // namespace

Code solveOmp(const Dictionary& dictionary, const Signal& signal, const OmpOptions& options,
              const CodeCallback& callback) {
  checkProblem(dictionary, signal, options.tolerance, options.maxIterations);
  const Index sparsity = checkedSparsity(dictionary, options.sparsity);
  const Vector& scales = dictionary.inverseNorms();
  const double noise = 1e-12 * std::sqrt(signal.energy);

  Code code = zeroCode(signal);
  IndependentAtoms support(dictionary);
  Vector weights;
  Vector gradient;
  const auto limit = static_cast<int>(std::min<Index>(sparsity, options.maxIterations));
  iterate(code, options.tolerance, limit, callback, [&] {
    gradient = signal.correlations;
    support.addGramTimes(gradient, -1, weights);
    const Index atom = strongest(gradient.data(), scales.data(), static_cast<int>(gradient.size()));
    if (std::abs(gradient[atom] * scales[atom]) <= noise || !support.add(atom)) return false;

    const std::span atoms(support.atoms());
    weights = support.solve(signal.correlations(atoms));
    code.coefficients(atoms) = weights;
    const double residual = std::max(signal.energy - weights.dot(signal.correlations(atoms)), 0.0);
    code.summary.objective = residual / 2;
    code.summary.gap = relativeResidual(signal, residual);
    return true;
  });
  if (code.summary.stop == StopReason::IterationLimit && limit == sparsity) code.summary.stop = StopReason::Converged;
  return code;
}

}  // namespace sparseye
