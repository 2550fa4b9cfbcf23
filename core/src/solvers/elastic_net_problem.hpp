#pragma once

#include <span>

#include "sparseye/solvers/elastic_net.hpp"

namespace sparseye {

/// What the elastic net's algorithms share. Their `gradient` is always Aᵀ(y − Ax).
struct ElasticNetProblem {
  const Dictionary& dictionary;
  const Signal& signal;
  const Penalty& penalty;
  const CodeCallback& callback;
  double tolerance;  ///< Absolute.
  int maxIterations;

  /// How hard the data pull on a zero coefficient, in a direction that it may take.
  [[nodiscard]] double pull(double gradient) const { return penalty.nonNegative ? gradient : std::abs(gradient); }

  /// By how much one coefficient breaches the optimality conditions.
  [[nodiscard]] double violation(Index atom, double weight, double gradient) const {
    const double slope = gradient - 2 * penalty.l2[atom] * weight;
    const double l1 = penalty.l1[atom];
    return weight == 0 ? pull(slope) - l1 : std::abs(slope - std::copysign(l1, weight));
  }
  /// The worst breach of them.
  [[nodiscard]] double violation(const Vector& x, const Vector& gradient) const;

  [[nodiscard]] Progress progress(int iterations, const Vector& x, const Eigen::Ref<const Vector>& gradient) const;
  /// The same where all but these `atoms` are known to be zero, and rightly so.
  [[nodiscard]] Progress progress(int iterations, const Vector& x, const Eigen::Ref<const Vector>& gradient,
                                  std::span<const Index> atoms) const;

  /// Calls `step`, which moves `x` and `gradient` on or returns false, until they are optimal or must stop.
  Code iterate(const Vector& x, const Vector& gradient, const std::function<bool()>& step) const;
};

void checkPenalty(const Dictionary& dictionary, const Penalty& penalty);

/// `start` may be empty, or infeasible.
Code solveByActiveSet(const ElasticNetProblem& problem, const Vector& start);
Code solveByGradientProjection(const ElasticNetProblem& problem, const Vector& start);
Code solveByProximalGradient(const ElasticNetProblem& problem, const Vector& start, bool accelerated);
// These two gain nothing from a warm start.
Code solveByHomotopy(const ElasticNetProblem& problem);
Code solveByInteriorPoint(const ElasticNetProblem& problem);

}  // namespace sparseye
