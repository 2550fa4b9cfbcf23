#include <algorithm>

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

}  // namespace

double ElasticNetProblem::violation(const Vector& x, const Vector& gradient) const {
  double worst = 0;
  for (Index i = 0; i < x.size(); ++i) {
    const double slope = gradient[i] - 2 * penalty.l2[i] * x[i];
    const double l1 = penalty.l1[i];
    worst = std::max(worst, x[i] == 0 ? pull(slope) - l1 : std::abs(slope - std::copysign(l1, x[i])));
  }
  return worst;
}

// The dual point is the residual of the equivalent lasso, scaled until it is feasible to within the tolerance.
Progress ElasticNetProblem::progress(int iterations, const Vector& x, const Vector& gradient) const {
  double scale = 1;
  for (Index i = 0; i < x.size(); ++i) {
    const double force = pull(gradient[i] - 2 * penalty.l2[i] * x[i]);
    if (force * scale > penalty.l1[i] + tolerance) scale = penalty.l1[i] / force;
  }
  const double smooth = squaredResidual(signal, x, gradient) / 2 + penalty.l2.dot(x.cwiseAbs2());
  const double objective = smooth + penalty.l1.dot(x.cwiseAbs());
  const double bound = scale * (signal.energy - signal.correlations.dot(x)) - scale * scale * smooth;
  return {iterations, objective, std::max(objective - bound, 0.0)};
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
  Vector feasible = start.size() == 0 ? Vector::Zero(dictionary.size()) : start;
  if (feasible.size() != dictionary.size() || !std::isfinite(feasible.sum())) {
    throw Error(ErrorCode::InvalidArgument, "the warm start must hold one finite value for each atom");
  }
  if (penalty.nonNegative) feasible = feasible.cwiseMax(0);

  const double tolerance = options.tolerance * signal.correlations.lpNorm<Eigen::Infinity>();
  const ElasticNetProblem problem{dictionary, signal, penalty, callback, tolerance, options.maxIterations};
  switch (options.algorithm) {
    case Algorithm::GradientProjection:
      return solveByGradientProjection(problem, feasible);
    case Algorithm::Homotopy:
      return solveByHomotopy(problem);
    case Algorithm::Ista:
    case Algorithm::Fista:
      return solveByProximalGradient(problem, feasible, options.algorithm == Algorithm::Fista);
    case Algorithm::InteriorPoint:
      return solveByInteriorPoint(problem);
    case Algorithm::ActiveSet:
      break;
  }
  return solveByActiveSet(problem, feasible);
}

}  // namespace sparseye
