// The REN paper's Section 2.5. With z = (x₊, x₋) ≥ 0 the objective is a quadratic whose Hessian is never formed.
#include <algorithm>

#include "solvers/elastic_net_problem.hpp"

namespace sparseye {

Code solveByGradientProjection(const ElasticNetProblem& problem, const Vector& start) {
  constexpr double kMinStep = 1e-30;
  constexpr double kMaxStep = 1e30;
  const Penalty& penalty = problem.penalty;

  Vector x = start;
  Vector gradient = problem.signal.correlations - problem.dictionary.gramTimes(x);
  double step = 1 / std::max(problem.dictionary.squaredNorms().maxCoeff(), kMinStep);
  return problem.iterate(x, gradient, [&] {
    const Vector descent = gradient - 2 * penalty.l2.cwiseProduct(x);
    // ζ = (z − α∇Q)₊ − z, in a form that does not cancel.
    const Vector up = (step * (descent - penalty.l1)).cwiseMax(-x.cwiseMax(0));
    Vector down = (-step * (descent + penalty.l1)).cwiseMax(x.cwiseMin(0));
    if (penalty.nonNegative) down.setZero();

    const Vector move = up - down;
    const Vector gramMove = problem.dictionary.gramTimes(move);
    const double curvature = move.dot(gramMove) + 2 * penalty.l2.dot(move.cwiseAbs2());
    const double gain = up.dot(descent - penalty.l1) - down.dot(descent + penalty.l1);
    if (gain <= 0) return false;

    const double length = gain < curvature ? gain / curvature : 1;
    x += length * move;
    gradient -= length * gramMove;
    const double squaredMove = up.squaredNorm() + down.squaredNorm();
    step = curvature > 0 ? std::clamp(squaredMove / curvature, kMinStep, kMaxStep) : kMaxStep;
    return true;
  });
}

}  // namespace sparseye
