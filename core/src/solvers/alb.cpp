#include "sparseye/solvers/alb.hpp"

#include "solvers/iterate.hpp"
#include "solvers/least_squares.hpp"
#include "sparseye/error.hpp"

namespace sparseye {

// Nesterov's method on the dual. The dual variable enters only as v = Aᵀ(multiplier), so Gram products are enough.
Code solveAlb(const Dictionary& dictionary, const Signal& signal, const AlbOptions& options,
              const CodeCallback& callback) {
  checkProblem(dictionary, signal, options.tolerance, options.maxIterations);
  checkOption(options.alpha > 0, "alpha", options.alpha, "above 0");

  Code code{Vector::Zero(dictionary.size()), {{0, 0, relativeResidual(signal, signal.energy)}}};
  Vector& x = code.coefficients;
  Summary& summary = code.summary;
  const double strongest = signal.correlations.lpNorm<Eigen::Infinity>();
  if (strongest == 0) {
    if (summary.gap > options.tolerance) summary.stop = StopReason::Stalled;
    return code;
  }

  const double step = 1 / (options.alpha * dictionary.squaredSpectralNorm());
  // Until some |v| reaches 1, x stays zero and v moves along Aᵀy, so the iteration starts there.
  Vector v = signal.correlations / strongest;
  Vector ahead = v;
  Vector gradient = signal.correlations;
  Vector move(v.size());
  double sinceRestart = 0;
  iterate(code, options.tolerance, options.maxIterations, callback, [&] {
    move = ahead + step * gradient - v;
    // Dropping the momentum once it points uphill ends the oscillation that slows the plain method.
    if (!options.accelerated || gradient.dot(move) < 0) sinceRestart = 0;
    v += move;
    ahead = v + sinceRestart / (sinceRestart + 3) * move;
    ++sinceRestart;

    x = options.alpha * (ahead - ahead.cwiseMin(1).cwiseMax(-1));
    gradient = signal.correlations - dictionary.gramTimes(x);
    summary.objective = x.lpNorm<1>() + x.squaredNorm() / (2 * options.alpha);
    summary.gap = relativeResidual(signal, squaredResidual(signal, x, gradient));
    return true;
  });
  return code;
}

}  // namespace sparseye
