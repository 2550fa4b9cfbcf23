#include <algorithm>
#include <ranges>

#include "solvers/elastic_net_problem.hpp"
#include "solvers/least_squares.hpp"
#include "sparseye/error.hpp"

namespace sparseye {
namespace {

void checkWeights(const Vector& weights, std::string_view name, Index atoms) {
  if (weights.size() != atoms) {
    throw Error(ErrorCode::InvalidArgument, std::string(name) + " must hold one value for each atom");
  }
  const double sum = weights.sum();
  const double witness = std::isfinite(sum) ? weights.minCoeff() : sum;
  checkOption(witness >= 0, name, witness, "at least 0");
}

// The dual point is the residual of the equivalent lasso, scaled until it is feasible to within the tolerance.
template <class Atoms>
Progress progressOver(const ElasticNetProblem& problem, int iterations, const Vector& x,
                      const Eigen::Ref<const Vector>& gradient, const Atoms& atoms) {
  const auto& [l1, l2, nonNegative] = problem.penalty;
  double scale = 1;
  double unexplained = problem.signal.energy;  // yᵀ(y − Ax)
  double overshoot = 0;                        // (Ax)ᵀ(y − Ax)
  double ridge = 0;
  double lasso = 0;
  for (const Index i : atoms) {
    const double force = problem.pull(gradient[i] - 2 * l2[i] * x[i]);
    if (force * scale > l1[i] + problem.tolerance) scale = l1[i] / force;
    unexplained -= x[i] * problem.signal.correlations[i];
    overshoot += x[i] * gradient[i];
    ridge += l2[i] * x[i] * x[i];
    lasso += l1[i] * std::abs(x[i]);
  }
  const double smooth = std::max(unexplained - overshoot, 0.0) / 2 + ridge;
  const double bound = scale * unexplained - scale * scale * smooth;
  return {iterations, smooth + lasso, std::max(smooth + lasso - bound, 0.0)};
}

}  // namespace

double ElasticNetProblem::violation(const Vector& x, const Vector& gradient) const {
  double worst = 0;
  for (Index i = 0; i < x.size(); ++i) worst = std::max(worst, violation(i, x[i], gradient[i]));
  return worst;
}

Progress ElasticNetProblem::progress(int iterations, const Vector& x, const Eigen::Ref<const Vector>& gradient) const {
  return progressOver(*this, iterations, x, gradient, std::views::iota(Index{0}, x.size()));
}

Progress ElasticNetProblem::progress(int iterations, const Vector& x, const Eigen::Ref<const Vector>& gradient,
                                     std::span<const Index> atoms) const {
  return progressOver(*this, iterations, x, gradient, atoms);
}

Code ElasticNetProblem::iterate(const Vector& x, const Vector& gradient, const std::function<bool()>& step) const {
  int iterations = 0;
  const auto finish = [&](StopReason stop) { return Code{x, {progress(iterations, x, gradient), stop}}; };
  while (violation(x, gradient) > tolerance) {
    if (iterations == maxIterations) return finish(StopReason::IterationLimit);
    if (!step()) return finish(StopReason::Stalled);
    ++iterations;
    if (callback && !callback(progress(iterations, x, gradient), x)) return finish(StopReason::Cancelled);
  }
  return finish(StopReason::Converged);
}

void checkPenalty(const Dictionary& dictionary, const Penalty& penalty) {
  checkWeights(penalty.l1, "l1", dictionary.size());
  checkWeights(penalty.l2, "l2", dictionary.size());
}

Code solveElasticNet(const Dictionary& dictionary, const Signal& signal, const Penalty& penalty,
                     const ElasticNetOptions& options, const Vector& start, const CodeCallback& callback) {
  checkProblem(dictionary, signal, options.tolerance, options.maxIterations);
  checkPenalty(dictionary, penalty);
  if (start.size() != 0 && (start.size() != dictionary.size() || !std::isfinite(start.sum()))) {
    throw Error(ErrorCode::InvalidArgument, "the warm start must hold one finite value for each atom");
  }
  const auto feasible = [&]() -> Vector {
    if (start.size() == 0) return Vector::Zero(dictionary.size());
    return penalty.nonNegative ? Vector(start.cwiseMax(0)) : start;
  };

  const double tolerance = options.tolerance * signal.correlations.lpNorm<Eigen::Infinity>();
  const ElasticNetProblem problem{dictionary, signal, penalty, callback, tolerance, options.maxIterations};
  switch (options.algorithm) {
    case Algorithm::GradientProjection:
      return solveByGradientProjection(problem, feasible());
    case Algorithm::Homotopy:
      return solveByHomotopy(problem);
    case Algorithm::Ista:
    case Algorithm::Fista:
      return solveByProximalGradient(problem, feasible(), options.algorithm == Algorithm::Fista);
    case Algorithm::InteriorPoint:
      return solveByInteriorPoint(problem);
    case Algorithm::ActiveSet:
      break;
  }
  return solveByActiveSet(problem, start);
}

}  // namespace sparseye
