#include "sparseye/solvers/thresholding.hpp"

#include <cmath>

#include "solvers/iterate.hpp"
#include "solvers/least_squares.hpp"
#include "solvers/selection.hpp"
#include "sparseye/error.hpp"

namespace sparseye {
namespace {

struct Thresholding {
  std::function<Vector(const Vector& values, double step)> apply;  // The penalty's proximal map.
  std::function<double(const Vector&)> penalty;
  double tolerance;
  int maxIterations;
};

// The papers' fixed step of 1 / ‖A‖² is so short on correlated atoms that it crawls, or cannot leave zero. This one
// starts from the curvature along the last move (Barzilai and Borwein), and is halved until the objective is below a
// running mean of its past values (Zhang and Hager).
Code descend(const Dictionary& dictionary, const Signal& signal, const Thresholding& rule,
             const CodeCallback& callback) {
  constexpr int kMaxHalvings = 60;
  constexpr double kMemory = 0.95;
  checkProblem(dictionary, signal, rule.tolerance, rule.maxIterations);
  const double strongest = signal.correlations.lpNorm<Eigen::Infinity>();
  Code code{Vector::Zero(dictionary.size()), {{0, signal.energy / 2, strongest > 0 ? 1.0 : 0.0}}};
  Vector& x = code.coefficients;
  Vector gradient = signal.correlations;
  double penalty = 0;
  double headroom = 0;  // That mean, less the objective.
  double step = 1 / dictionary.squaredNorms().maxCoeff();
  iterate(code, rule.tolerance, rule.maxIterations, callback, [&] {
    for (int halvings = 0; halvings < kMaxHalvings; ++halvings, step /= 2) {
      Vector next = rule.apply(x + step * gradient, step);
      const Vector move = next - x;
      const double gap = move.lpNorm<Eigen::Infinity>() / (step * strongest);
      Vector nextGradient = signal.correlations - dictionary.gramTimes(next);
      const double nextPenalty = rule.penalty(next);
      const double fall = move.dot(gradient + nextGradient) / 2 + penalty - nextPenalty;
      const bool acceptable = headroom + fall > 0 || gap <= rule.tolerance;
      if (!acceptable) continue;

      headroom = kMemory * (headroom + fall);
      const double curvature = move.dot(gradient - nextGradient);
      if (curvature > 0) step = move.squaredNorm() / curvature;
      x = std::move(next);
      gradient = std::move(nextGradient);
      penalty = nextPenalty;
      code.summary.objective = squaredResidual(signal, x, gradient) / 2 + penalty;
      code.summary.gap = gap;
      return true;
    }
    return false;
  });
  return code;
}

// Generalised soft thresholding: each x minimises ½(x − value)² + weight·|x|ᵖ.
Vector shrink(const Vector& values, double weight, double p) {
  constexpr int kNewtonSteps = 6;  // The equation is convex, with a slope of at least ½, so these reach full precision.
  const double least = std::pow(2 * weight * (1 - p), 1 / (2 - p));  // The smallest magnitude that survives.
  const double threshold = weight > 0 ? least + weight * p * std::pow(least, p - 1) : 0;
  return values.unaryExpr([&](double value) {
    if (std::abs(value) <= threshold) return 0.0;
    double x = std::abs(value);
    for (int i = 0; i < kNewtonSteps; ++i) {
      const double slope = weight * p * std::pow(x, p - 1);
      x -= (x + slope - std::abs(value)) / (1 + (p - 1) * slope / x);
    }
    return std::copysign(x, value);
  });
}

}  // namespace

Code solveIht(const Dictionary& dictionary, const Signal& signal, const IhtOptions& options,
              const CodeCallback& callback) {
  const Index sparsity = checkedSparsity(dictionary, options.sparsity);
  const auto keepLargest = [&](const Vector& values, double /*step*/) {
    Vector kept = Vector::Zero(values.size());
    for (const Index i : largest(values, sparsity)) kept[i] = values[i];
    return kept;
  };
  const auto none = [](const Vector& /*x*/) { return 0.0; };
  return descend(dictionary, signal, {keepLargest, none, options.tolerance, options.maxIterations}, callback);
}

Code solveGisa(const Dictionary& dictionary, const Signal& signal, const GisaOptions& options,
               const CodeCallback& callback) {
  checkOption(options.l1 >= 0, "l1", options.l1, "at least 0");
  checkOption(options.power >= 0 && options.power <= 1, "power", options.power, "from 0 to 1");
  const auto apply = [&](const Vector& values, double step) {
    return shrink(values, step * options.l1, options.power);
  };
  const auto penalty = [&](const Vector& x) {
    double sum = 0;
    for (const Index i : supportOf(x)) sum += std::pow(std::abs(x[i]), options.power);
    return options.l1 * sum;
  };
  return descend(dictionary, signal, {apply, penalty, options.tolerance, options.maxIterations}, callback);
}

}  // namespace sparseye
