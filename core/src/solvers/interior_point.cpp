// A primal-dual method on the split x = x₊ − x₋. Each part has a slack, and Newton steps drive the products of parts
// and slacks to zero together, while both stay positive.
#include <algorithm>
#include <utility>

#include "solvers/elastic_net_problem.hpp"

namespace sparseye {
namespace {

using Array = Eigen::ArrayXd;
using Sides = Eigen::ArrayXXd;  // A column for x₊ and, if it is allowed, one for x₋.

// Solves (AᵀA + diag extra) x = residual by conjugate gradients, until no entry is off by more than `tolerance`.
Vector solveShifted(const Dictionary& dictionary, const Vector& extra, Vector residual, double tolerance) {
  constexpr int kMaxSteps = 2000;
  const Vector preconditioner = (dictionary.squaredNorms() + extra).cwiseInverse();
  Vector x = Vector::Zero(residual.size());
  Vector direction = preconditioner.cwiseProduct(residual);
  double size = residual.dot(direction);
  for (int i = 0; i < kMaxSteps && residual.lpNorm<Eigen::Infinity>() > tolerance; ++i) {
    const Vector image = dictionary.gramTimes(direction) + extra.cwiseProduct(direction);
    const double curvature = direction.dot(image);
    if (!(curvature > 0)) break;
    x += size / curvature * direction;
    residual -= size / curvature * image;
    const double last = std::exchange(size, residual.dot(preconditioner.cwiseProduct(residual)));
    direction = preconditioner.cwiseProduct(residual) + size / last * direction;
  }
  return x;
}

// The longest step, up to 1, that keeps the values well clear of zero.
double safeLength(const Sides& values, const Sides& move) {
  return 1 / std::max(1.0, (-move / values).maxCoeff() / 0.99);
}

class InteriorPoint {
 public:
  explicit InteriorPoint(const ElasticNetProblem& problem)
      : problem_(problem),
        signs_(problem.penalty.nonNegative ? Vector{{1.0}} : Vector{{1.0, -1.0}}),
        x_(Vector::Zero(problem.dictionary.size())),
        gradient_(problem.signal.correlations) {
    const double strongest = gradient_.lpNorm<Eigen::Infinity>();
    scale_ = strongest / problem.dictionary.squaredNorms().maxCoeff();
    parts_ = Sides::Constant(x_.size(), signs_.size(), scale_ / static_cast<double>(x_.size()));
    slacks_ = (problem.penalty.l1.array() + strongest).replicate(1, signs_.size());
  }

  Code solve() {
    constexpr int kMaxSteps = 200;  // It converges in tens of steps, unless rounding prevents it.
    int steps = 0;
    return problem_.iterate(x_, gradient_, [&] { return ++steps <= kMaxSteps && step(); });
  }

 private:
  [[nodiscard]] Vector joined(const Sides& sides) const { return sides.matrix() * signs_; }
  [[nodiscard]] Sides split(const Vector& values) const { return values * signs_.transpose(); }
  [[nodiscard]] Vector gradientAt(const Vector& x) const {
    return problem_.signal.correlations - problem_.dictionary.gramTimes(x);
  }

  bool step() {
    const Penalty& penalty = problem_.penalty;
    const double target = centring_ * (parts_ * slacks_).mean();
    const Vector x = joined(parts_);
    const Sides pulls =
        (split(gradientAt(x) - 2 * penalty.l2.cwiseProduct(x)) + target / parts_).colwise() - penalty.l1.array();

    // With the slacks and the split eliminated, Newton's equations are a system in x alone.
    const Sides ratios = parts_ / slacks_;
    const Array total = ratios.rowwise().sum();
    const Vector move =
        solveShifted(problem_.dictionary, 2 * penalty.l2.array() + 1 / total, joined(ratios * pulls).array() / total,
                     0.1 * std::max(target / scale_, problem_.tolerance));
    Sides partsMove = ratios * split(move);
    if (!penalty.nonNegative) partsMove.colwise() += ratios.rowwise().prod() * pulls.rowwise().sum();
    partsMove.colwise() /= total;
    const Sides slacksMove = target / parts_ - slacks_ - partsMove / ratios;
    if (!std::isfinite(partsMove.matrix().squaredNorm() + slacksMove.sum())) return false;

    const double length = std::min(safeLength(parts_, partsMove), safeLength(slacks_, slacksMove));
    parts_ += length * partsMove;
    slacks_ += length * slacksMove;
    centring_ = std::clamp(1 - length, 0.1, 0.5);
    estimate();
    return true;
  }

  // An interior point has no zeros. Coefficients that would be best at zero are put there, once that is optimal.
  void estimate() {
    const Vector inside = joined(parts_);
    Vector gradient = gradientAt(inside);
    x_ = inside;
    for (Index i = 0; i < x_.size(); ++i) {
      const double pull = problem_.pull(gradient[i] + problem_.dictionary.squaredNorms()[i] * x_[i]);
      if (pull <= problem_.penalty.l1[i]) x_[i] = 0;
    }
    gradient_ = gradientAt(x_);
    if (problem_.violation(x_, gradient_) <= problem_.tolerance) return;
    x_ = inside;
    gradient_ = std::move(gradient);
  }

  const ElasticNetProblem& problem_;
  Vector signs_;
  Vector x_;
  Vector gradient_;
  double scale_;  // Of a large coefficient.
  Sides parts_;
  Sides slacks_;
  double centring_ = 0.5;  // The next step aims at this share of the mean product.
};

}  // namespace

Code solveByInteriorPoint(const ElasticNetProblem& problem) { return InteriorPoint(problem).solve(); }

}  // namespace sparseye
