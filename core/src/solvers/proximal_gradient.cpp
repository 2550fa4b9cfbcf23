#include <utility>

#include "solvers/elastic_net_problem.hpp"

namespace sparseye {

// ISTA and FISTA (Beck and Teboulle). The ridge term is in the proximal step, so it does not shorten the gradient step.
Code solveByProximalGradient(const ElasticNetProblem& problem, const Vector& start, bool accelerated) {
  const Penalty& penalty = problem.penalty;
  const double curvature = problem.dictionary.squaredSpectralNorm();
  const double step = curvature > 0 ? 1 / curvature : 1;
  const Vector threshold = step * penalty.l1;
  const Vector damping = 1 / (1 + 2 * step * penalty.l2.array());

  Vector x = start;
  Vector gradient = problem.signal.correlations - problem.dictionary.gramTimes(x);
  Vector lastX = x;
  Vector lastGradient = gradient;
  double sinceRestart = 0;
  return problem.iterate(x, gradient, [&] {
    const double momentum = sinceRestart / (sinceRestart + 3);
    const Vector ahead = x + momentum * (x - lastX);
    // The gradient is affine in x, so it extrapolates with it, and an iteration takes one product.
    Vector next = ahead + step * (gradient + momentum * (gradient - lastGradient));
    next = (next - next.cwiseMin(threshold).cwiseMax(-threshold)).cwiseProduct(damping);
    if (penalty.nonNegative) next = next.cwiseMax(0);
    if (momentum == 0 && next == x) return false;

    sinceRestart = accelerated && (next - ahead).dot(next - x) > 0 ? sinceRestart + 1 : 0;
    lastX = std::exchange(x, std::move(next));
    lastGradient = std::exchange(gradient, problem.signal.correlations - problem.dictionary.gramTimes(x));
    return true;
  });
}

}  // namespace sparseye
